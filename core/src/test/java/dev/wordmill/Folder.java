package dev.wordmill;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A temporary folder to put a test's files in. */
final class Folder implements Closeable {
  private final Path root;

  Folder() throws IOException {
    root = Files.createTempDirectory("wordmill-test").toRealPath();
  }

  Path path(String name) {
    return root.resolve(name);
  }

  /** The absolute path, as a user would write it. It may be a glob. */
  String at(String name) {
    return root + "/" + name;
  }

  Path make(String name) throws IOException {
    return Files.createDirectories(path(name));
  }

  /** Writes a file, and any folders above it. Returns its path. */
  String write(String name, byte[] content) throws IOException {
    Files.createDirectories(path(name).getParent());
    return Files.write(path(name), content).toString();
  }

  String write(String name, String text) throws IOException {
    return write(name, text.getBytes(UTF_8));
  }

  void link(String name, String target) throws IOException {
    Files.createDirectories(path(name).getParent());
    Files.createSymbolicLink(path(name), Path.of(target));
  }

  /** The sorted names in a subfolder, hidden ones included. */
  List<String> names(String name) throws IOException {
    try (Stream<Path> entries = Files.list(path(name))) {
      return entries.map(entry -> entry.getFileName().toString()).sorted().toList();
    }
  }

  /** All below a subfolder: files with their text, and folders with a slash. */
  SortedMap<String, String> contents(String name) throws IOException {
    SortedMap<String, String> contents = new TreeMap<>();
    Path top = path(name);
    try (Stream<Path> entries = Files.walk(top)) {
      for (Path entry : entries.skip(1).toList()) {
        String text =
            Files.isRegularFile(entry) ? new String(Files.readAllBytes(entry), UTF_8) : "/";
        contents.put(top.relativize(entry).toString(), text);
      }
    }
    return contents;
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> entries = Files.walk(root)) {
      for (Path entry : entries.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(entry);
      }
    }
  }
}
