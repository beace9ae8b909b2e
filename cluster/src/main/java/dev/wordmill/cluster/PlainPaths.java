package dev.wordmill.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The three folders that jobs need, by paths that neither a shell nor a URI must escape.
 *
 * <p>YARN pastes paths into the scripts that launch containers without quoting them, and a reducer
 * in local mode looks for its input under the escaped name. A folder with a space or the like in
 * its path is therefore reached through a link in a private temporary folder, which lasts as long
 * as the layer that it was made for.
 */
record PlainPaths(SandboxFolder folder, HadoopHome home, Path java) {
  private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9/._+-]+");
  private static final String SANDBOX = "sandbox";
  private static final String HADOOP = "hadoop";
  private static final String JAVA = "java";

  static PlainPaths create(Layer layer, SandboxFolder folder, HadoopHome home, Path java)
      throws IOException {
    if (isPlain(folder.root()) && isPlain(home.root()) && isPlain(java)) {
      return new PlainPaths(folder, home, java);
    }
    Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
    Path links =
        Files.createTempDirectory(isPlain(temporary) ? temporary : Path.of("/tmp"), "wordmill-");
    Files.createSymbolicLink(pointer(layer, folder), links);
    return new PlainPaths(
        folder.through(Files.createSymbolicLink(links.resolve(SANDBOX), folder.root())),
        new HadoopHome(Files.createSymbolicLink(links.resolve(HADOOP), home.root())),
        Files.createSymbolicLink(links.resolve(JAVA), java));
  }

  /** Removes the links that {@link #create} made, if it made any. */
  static void remove(Layer layer, SandboxFolder folder) throws IOException {
    Path pointer = pointer(layer, folder);
    Path sandbox = pointer.resolve(SANDBOX);
    // A copy of a sandbox's folder points at links that the original may be using.
    if (Files.exists(sandbox) && Files.isSameFile(sandbox, folder.root())) {
      Path links = Files.readSymbolicLink(pointer);
      for (String name : List.of(HADOOP, JAVA, SANDBOX)) {
        Files.deleteIfExists(links.resolve(name));
      }
      Files.delete(links);
    }
    Files.deleteIfExists(pointer);
  }

  private static Path pointer(Layer layer, SandboxFolder folder) {
    return folder.runFile(layer, ".links");
  }

  private static boolean isPlain(Path path) {
    return PLAIN.matcher(path.toString()).matches();
  }
}
