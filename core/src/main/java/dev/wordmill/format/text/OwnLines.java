package dev.wordmill.format.text;

import dev.wordmill.input.Chunk;
import dev.wordmill.input.ChunkReader;
import java.io.IOException;
import java.util.Arrays;

/**
 * The chunks of the lines that start in a split, of any length. A line that is a document then
 * comes whole to one sink.
 */
final class OwnLines {
  private final ChunkReader raw;
  private boolean isInForeignLine;
  private boolean isDone;
  private long lines;

  OwnLines(ChunkReader raw) {
    this.raw = raw;
    this.isInForeignLine = !isLineEnd(raw.lastByte());
  }

  /** Fills the chunk, with an end for each line, or returns false. */
  boolean next(Chunk chunk, String group) throws IOException {
    byte before = raw.lastByte();
    if (isDone) {
      return false;
    }
    if (raw.next(chunk)) {
      blankForeignLine(chunk);
    } else if (!isInForeignLine && !isLineEnd(before) && raw.nextPastEnd(chunk)) {
      int end = lineEnd(chunk);
      isDone = end < chunk.length();
      chunk.setLength(isDone ? end + 1 : end);
    } else {
      return false;
    }
    markLines(chunk, before, group);
    return true;
  }

  /** How many lines have started. */
  long count() {
    return lines;
  }

  private void blankForeignLine(Chunk chunk) {
    if (isInForeignLine) {
      int end = lineEnd(chunk);
      Arrays.fill(chunk.bytes(), 0, end, (byte) ' ');
      isInForeignLine = end == chunk.length();
    }
  }

  private void markLines(Chunk chunk, byte before, String group) {
    byte previous = before;
    for (int i = 0; i < chunk.length(); i++) {
      byte next = chunk.bytes()[i];
      lines += previous == '\n' || (previous == '\r' && next != '\n') ? 1 : 0;
      if (isLineEnd(next)) {
        chunk.addEnd(i + 1);
        chunk.endDocument(group);
      }
      previous = next;
    }
  }

  private static int lineEnd(Chunk chunk) {
    int end = 0;
    while (end < chunk.length() && !isLineEnd(chunk.bytes()[end])) {
      end++;
    }
    return end;
  }

  private static boolean isLineEnd(byte b) {
    return b == '\n' || b == '\r';
  }
}
