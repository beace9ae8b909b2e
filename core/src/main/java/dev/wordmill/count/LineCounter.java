package dev.wordmill.count;

import dev.wordmill.input.Chunk;
import dev.wordmill.input.ChunkReader;
import java.io.IOException;

/** A stage for formats that have one record a line. */
abstract class LineCounter implements ChunkCounter {
  private static final String LONE_RETURN =
      "holds a carriage return without a line feed; save the file with LF or CRLF line ends";

  private final TextCheck check;

  LineCounter(TextCheck check) {
    this.check = check;
  }

  /** Counts a line of valid UTF-8, without white space at its end. A blank line is empty. */
  abstract void countLine(byte[] bytes, int start, int end, ChunkReader origin)
      throws IOException, BadLine;

  @Override
  public final void count(Chunk chunk, ChunkReader origin) throws IOException {
    byte[] bytes = chunk.bytes();
    int start = 0;
    while (start < chunk.length()) {
      int lineEnd = start;
      while (lineEnd < chunk.length() && bytes[lineEnd] != '\n') {
        lineEnd++;
      }
      int end = lineEnd;
      while (end > start && ChunkReader.isSeparator(bytes[end - 1])) {
        end--;
      }
      byte[] repaired = check.repair(chunk, start, end - start, origin);
      try {
        if (repaired == null) {
          countLine(bytes, start, end, origin);
        } else {
          countLine(repaired, 0, repaired.length, origin);
        }
      } catch (BadLine e) {
        throw origin.badLine(
            chunk, start, holdsReturn(bytes, start, end) ? LONE_RETURN : e.problem);
      }
      start = lineEnd + 1;
    }
  }

  private static boolean holdsReturn(byte[] bytes, int start, int end) {
    for (int i = start; i < end; i++) {
      if (bytes[i] == '\r') {
        return true;
      }
    }
    return false;
  }

  /** What is wrong with a line. The file and the line number are added here. */
  static final class BadLine extends Exception {
    private static final long serialVersionUID = 1L;

    final String problem;

    BadLine(String problem) {
      this.problem = problem;
    }
  }
}
