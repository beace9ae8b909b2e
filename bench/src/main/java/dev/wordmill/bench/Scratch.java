package dev.wordmill.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.stream.Stream;

/** A private folder for everything that a race writes. Closing removes it. */
final class Scratch implements AutoCloseable {
  private static final Duration CHORE_TIMEOUT = Duration.ofHours(1);

  private final Path root;

  Scratch(Path parent) throws IOException {
    root = Files.createTempDirectory(parent, "wordmill-bench-").toAbsolutePath();
  }

  Path resolve(String name) {
    return root.resolve(name);
  }

  Path newFolder() throws IOException {
    return Files.createTempDirectory(root, "run-");
  }

  /** Runs a command that is not timed, and returns what it printed. */
  String ask(Command command) throws IOException, InterruptedException {
    Path folder = newFolder();
    try {
      command.run(folder, CHORE_TIMEOUT);
    } catch (IOException e) {
      throw new IOException(String.join(" ", command.words()) + ": " + e.getMessage(), e);
    }
    return Command.text(folder.resolve(Command.STDOUT)).strip();
  }

  static void delete(Path folder) throws IOException {
    try (Stream<Path> tree = Files.walk(folder)) {
      for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }

  @Override
  public void close() throws IOException {
    delete(root);
  }
}
