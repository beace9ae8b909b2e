package dev.wordmill.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.List;
import java.util.stream.Stream;

/** Reads files in the jars of the libraries whose data is converted. */
final class Sources {
  private Sources() {}

  static URL find(String name) throws IOException {
    URL file = Sources.class.getResource("/" + name);
    if (file == null) {
      throw new FileNotFoundException(name + " is missing from the class path");
    }
    return file;
  }

  static byte[] bytes(String name) throws IOException {
    try (InputStream in = find(name).openStream()) {
      return in.readAllBytes();
    }
  }

  /** The words of one of our own lists, which has comments, and many words a line. */
  static List<String> words(String name) throws IOException {
    return lines(name).stream()
        .filter(line -> !line.startsWith("#"))
        .flatMap(line -> Stream.of(line.split(" ", -1)))
        .toList();
  }

  static List<String> lines(String name) throws IOException {
    return new String(bytes(name), UTF_8).replace("\uFEFF", "").lines().toList();
  }
}
