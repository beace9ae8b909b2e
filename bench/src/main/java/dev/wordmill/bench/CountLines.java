package dev.wordmill.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A cursor over {@code word<TAB>count} lines. It reads one char per byte, so that any bytes will do
 * and words compare in Hadoop's order.
 */
final class CountLines implements AutoCloseable {
  private final BufferedReader lines;
  private long lineNumber;
  private String word = "";
  private long count;

  CountLines(Path file) throws IOException {
    lines = Files.newBufferedReader(file, ISO_8859_1);
  }

  /** Moves to the next line, and returns false when there is none. */
  boolean advance() throws IOException {
    String line = lines.readLine();
    if (line == null) {
      return false;
    }
    lineNumber++;
    int tab = line.lastIndexOf('\t');
    try {
      word = line.substring(0, tab);
      count = Long.parseLong(line, tab + 1, line.length(), 10);
    } catch (IndexOutOfBoundsException | NumberFormatException e) {
      throw new IOException("line " + lineNumber + " is not a word, a tab and a count", e);
    }
    return true;
  }

  String word() {
    return word;
  }

  long count() {
    return count;
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
