package dev.wordmill.cluster;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The folder that holds one sandbox. Only {@code hdfs/} and the format file outlast a start; see
 * docs/sandbox.md for the layout.
 */
public final class SandboxFolder {
  /** Raise this only together with code that upgrades folders of every earlier format. */
  private static final String FORMAT = "1";

  private static final String FORMAT_FILE = "wordmill-sandbox-format";
  private static final String LOCK_FILE = "lock";

  /** Hadoop reads these as list separators, variables, escapes, globs or shell quotes. */
  private static final Pattern UNUSABLE = Pattern.compile("[':,$%*?\\[\\]{}\\\\\\p{Cntrl}]");

  private final Path named;
  private final Path root;

  private SandboxFolder(Path named, Path root) {
    this.named = named;
    this.root = root;
  }

  /** The folder that {@code WORDMILL_CLUSTER_DIR} names, or the default. It need not exist. */
  public static SandboxFolder fromEnvironment() throws IOException {
    return at(locate(System.getenv()));
  }

  /** The sandbox in the given folder. It need not exist. */
  public static SandboxFolder at(Path folder) throws IOException {
    return new SandboxFolder(folder, folder.toFile().getCanonicalFile().toPath());
  }

  static Path locate(Map<String, String> environment) {
    String named = environment.getOrDefault("WORDMILL_CLUSTER_DIR", "");
    return named.isEmpty() ? userData(environment).resolve("cluster") : Path.of(named);
  }

  /** Where wordmill keeps what belongs to the user and must outlast an installation. */
  static Path userData(Map<String, String> environment) {
    String data = environment.getOrDefault("XDG_DATA_HOME", "");
    String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
    return (data.isEmpty() ? Path.of(home, ".local/share") : Path.of(data)).resolve("wordmill");
  }

  /**
   * The folder with {@code core-site.xml} and its kin, if the sandbox is up. This reads one small
   * file and looks at one process.
   */
  public Optional<Path> runningConfiguration() throws IOException {
    try {
      String pid = Files.readAllLines(pidFile()).stream().findFirst().orElse("");
      boolean up =
          pid.matches("[0-9]{1,18}")
              && new Processes(root).isRunning(Daemon.NAMENODE, Long.parseLong(pid));
      return up ? Optional.of(conf()) : Optional.empty();
    } catch (NoSuchFileException neverStarted) {
      return Optional.empty();
    }
  }

  /** Tells clients that HDFS is ready. libexec/client.sh reads the same three lines. */
  void publish(long nameNodePid) throws IOException {
    String tag = new Processes(root).tag(Daemon.NAMENODE);
    FileTrees.replace(pidFile(), nameNodePid + "\n" + tag + "\n" + root + "\n");
  }

  void withdraw() throws IOException {
    Files.deleteIfExists(pidFile());
  }

  boolean exists() {
    return Files.isRegularFile(root.resolve(FORMAT_FILE));
  }

  /** Makes the folder a sandbox if it is new or empty, and refuses one that holds anything else. */
  void createIfAbsent() throws IOException {
    Matcher unusable = UNUSABLE.matcher(root.toString());
    if (unusable.find()) {
      String character = unusable.group().replaceAll("\\p{Cntrl}", "a control character");
      throw refusal("Hadoop cannot use a folder with " + character + " in its path");
    }
    if (Files.exists(root) && !Files.isDirectory(root)) {
      throw refusal("this is a file, not a folder");
    }
    try {
      Files.createDirectories(root);
      // In this order, because a start that races this one makes the format file first.
      if (!FileTrees.isEmpty(root) && !exists()) {
        throw refusal("this folder holds other files, and is not a sandbox");
      }
      Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwx------"));
      checkFormat();
    } catch (FileSystemException e) {
      throw refusal("cannot use this folder (" + FileTrees.reason(e) + ")");
    }
  }

  private void checkFormat() throws IOException {
    Path formatFile = root.resolve(FORMAT_FILE);
    String format = exists() ? Files.readString(formatFile).strip() : "";
    if (format.isEmpty()) {
      Files.writeString(formatFile, FORMAT + "\n");
    } else if (!format.equals(FORMAT)) {
      throw new IOException(root + ": a later wordmill made this sandbox. Start it with that one.");
    }
  }

  /** Waits until no other command is starting or stopping this sandbox. */
  Closeable lock() throws IOException {
    FileChannel channel =
        FileChannel.open(
            root.resolve(LOCK_FILE), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    try {
      channel.lock();
      return channel;
    } catch (IOException e) {
      channel.close();
      throw e;
    }
  }

  /** Removes what the sandbox made, and the folder too unless someone has another use for it. */
  void delete() throws IOException {
    for (Path made : List.of(root.resolve("hdfs"), conf(), logs(), run(), tmp(), yarn())) {
      FileTrees.delete(made);
    }
    Files.deleteIfExists(root.resolve(LOCK_FILE));
    Files.delete(root.resolve(FORMAT_FILE));
    if (!Files.isSymbolicLink(named)) {
      // This fails, as it should, for a mount point and for a folder that holds other files.
      root.toFile().delete();
    }
  }

  /** The same folder, reached by another path. */
  SandboxFolder through(Path link) {
    return new SandboxFolder(link, link);
  }

  Path root() {
    return root;
  }

  Path conf() {
    return root.resolve("conf");
  }

  Path hdfsNames() {
    return root.resolve("hdfs/name");
  }

  Path hdfsBlocks() {
    return root.resolve("hdfs/data");
  }

  Path logs() {
    return root.resolve("logs");
  }

  Path run() {
    return root.resolve("run");
  }

  /** A file that tells of a layer's last start. */
  Path runFile(Layer layer, String suffix) {
    return run().resolve(layer.name().toLowerCase(Locale.ROOT) + suffix);
  }

  Path tmp() {
    return root.resolve("tmp");
  }

  Path yarn() {
    return root.resolve("yarn");
  }

  private Path pidFile() {
    return run().resolve("namenode.pid");
  }

  private IOException refusal(String cause) {
    return new IOException(root + ": " + cause + ". Set WORDMILL_CLUSTER_DIR to another folder.");
  }
}
