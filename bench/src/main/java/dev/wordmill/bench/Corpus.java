package dev.wordmill.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * The input of a contender.
 *
 * @param paths the files and folders as named
 * @param files what {@code wordcount} reads of them, for peers that do not walk folders its way
 * @param bytes the size of those files as stored
 */
record Corpus(List<Path> paths, List<Path> files, long bytes) {
  /** Lists the files and reads them once, so that no contender pays for a cold disk. */
  static Corpus load(List<Path> named) throws IOException {
    List<Path> paths = named.stream().map(Path::toAbsolutePath).toList();
    List<Path> files = new ArrayList<>();
    for (Path path : paths) {
      collect(path, files);
    }
    long bytes = 0;
    for (Path file : files) {
      try (InputStream in = Files.newInputStream(file)) {
        bytes += in.transferTo(OutputStream.nullOutputStream());
      }
    }
    return new Corpus(paths, files, bytes);
  }

  private static void collect(Path path, List<Path> files) throws IOException {
    if (Files.isRegularFile(path)) {
      files.add(path);
      return;
    }
    if (!Files.isDirectory(path)) {
      throw new IOException(path + " is not a file or folder. Name one that can be read again.");
    }
    try (Stream<Path> children = Files.list(path)) {
      for (Path child : children.sorted().toList()) {
        String name = child.getFileName().toString();
        if (!name.startsWith(".") && !name.startsWith("_")) {
          collect(child, files);
        }
      }
    }
  }

  /** Every path named {@code times} times. */
  Corpus times(int times) {
    return new Corpus(repeat(paths, times), repeat(files, times), bytes * times);
  }

  private static List<Path> repeat(List<Path> paths, int times) {
    return Collections.nCopies(times, paths).stream().flatMap(List::stream).toList();
  }

  List<String> arguments() {
    return paths.stream().map(Path::toString).toList();
  }

  boolean hasGzip() {
    return files.stream().anyMatch(file -> file.toString().endsWith(".gz"));
  }

  /** Writes the files' paths, with a NUL after each: there may be too many for a command line. */
  Path writeListing(Path listing) throws IOException {
    return Files.writeString(listing, files.stream().map(file -> file + "\0").collect(joining()));
  }

  /** Names the input without its folders, which mean nothing on another machine. */
  String description() {
    return paths.stream().map(path -> "" + path.normalize().getFileName()).collect(joining(", "))
        + " ("
        + Report.grouped(bytes)
        + " bytes"
        + (files.size() == 1 ? ")" : " in " + Report.grouped(files.size()) + " files)");
  }
}
