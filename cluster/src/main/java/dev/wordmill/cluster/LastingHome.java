package dev.wordmill.cluster;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Set;
import java.util.UUID;

/**
 * What {@code HADOOP_HOME} names. Tutorials have people save their work there, so it is a folder of
 * the user's own that only looks like a {@link HadoopHome}: it has the same folders, and a link for
 * each file. Nothing that the user has made or edited is ever replaced or removed.
 */
final class LastingHome {
  /** The link to the installed Hadoop, through which all others lead. client.sh knows it too. */
  private static final String INSTALLED = ".installed";

  /** Digests of the four site files of 0.2, which tell their reader that edits change nothing. */
  private static final Set<String> OUTDATED =
      Set.of(
          "02373976-1fbd-3d96-b6a8-fa5d1c9215fb",
          "43c4065b-f9d6-3024-8e24-9f8aeb171ba3",
          "5cc63dd7-0f04-3597-ae34-7c8c69e4b881",
          "20508eca-58ce-3057-8eac-537d3a52e80f");

  private final Path root;

  private LastingHome(Path root) {
    this.root = root.toAbsolutePath().normalize();
  }

  /** cluster/src/build/rescue-work finds the same folder. */
  static LastingHome fromEnvironment() {
    return new LastingHome(SandboxFolder.userData(System.getenv()).resolve("hadoop"));
  }

  static boolean isAt(Path folder) {
    return Files.isSymbolicLink(folder.resolve(INSTALLED));
  }

  Path root() {
    return root;
  }

  /** Makes the folder, or brings its links up to date. Several shells may do so at once. */
  void mirror(HadoopHome home) throws IOException {
    Files.createDirectories(root);
    Path installed = root.resolve(INSTALLED);
    if (!isAt(root) || !Files.readSymbolicLink(installed).equals(home.root())) {
      Path draft = root.resolve(INSTALLED + "-" + UUID.randomUUID());
      Files.createSymbolicLink(draft, home.root());
      Files.move(draft, installed, StandardCopyOption.ATOMIC_MOVE);
    }
    mirror(installed, root);
  }

  private void mirror(Path shipped, Path folder) throws IOException {
    removeDeadLinks(shipped, folder);
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(shipped)) {
      for (Path entry : entries) {
        Path twin = folder.resolve(entry.getFileName());
        if (isOutdated(twin)) {
          Files.deleteIfExists(twin);
        }
        if (!Files.exists(twin, NOFOLLOW_LINKS)) {
          create(entry, twin, folder);
        }
        if (Files.isDirectory(entry) && Files.isDirectory(twin, NOFOLLOW_LINKS)) {
          mirror(entry, twin);
        }
      }
    }
  }

  private static boolean isOutdated(Path file) throws IOException {
    try {
      return file.toString().endsWith("-site.xml")
          && Files.isRegularFile(file, NOFOLLOW_LINKS)
          && OUTDATED.contains(UUID.nameUUIDFromBytes(Files.readAllBytes(file)).toString());
    } catch (NoSuchFileException e) {
      // Another shell was faster.
      return false;
    }
  }

  private void create(Path entry, Path twin, Path folder) throws IOException {
    try {
      if (Files.isDirectory(entry)) {
        Files.createDirectory(twin);
      } else if (twin.startsWith(root.resolve("etc"))) {
        // People edit these, and an edit through a link would go with the installation.
        Files.copy(entry, twin);
        twin.toFile().setWritable(true);
      } else {
        Files.createSymbolicLink(twin, folder.relativize(entry));
      }
    } catch (FileAlreadyExistsException e) {
      // Another shell was faster.
    }
  }

  /** Those to files that the installation no longer has, such as an older Hadoop's jars. */
  private static void removeDeadLinks(Path shipped, Path folder) throws IOException {
    try (DirectoryStream<Path> links = Files.newDirectoryStream(folder, Files::isSymbolicLink)) {
      for (Path link : links) {
        Path ours = folder.relativize(shipped.resolve(link.getFileName()));
        try {
          if (!Files.exists(link) && Files.readSymbolicLink(link).equals(ours)) {
            Files.delete(link);
          }
        } catch (NoSuchFileException e) {
          // Another shell was faster.
        }
      }
    }
  }
}
