package dev.wordmill.records;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.Chunk;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.input.TextCheck;
import java.io.IOException;

/** Takes a chunk apart for a format that has one record a line. */
public abstract class Lines {
  private static final String LONE_RETURN =
      "holds a carriage return without a line feed; save the file with LF or CRLF line ends";

  /** Reads a line of valid UTF-8, without white space at its end. A blank line is empty. */
  protected abstract void readLine(byte[] bytes, int start, int end, boolean hasLineEnd)
      throws IOException, BadRecord;

  public final void read(Chunk chunk, Reading reading) throws IOException {
    TextCheck check = new TextCheck(reading.settings());
    byte[] bytes = chunk.bytes();
    for (int next = 0; next < chunk.length(); ) {
      int start = next;
      int plainEnd = chunk.endOfPlainLine(start);
      int end = chunk.indexOf((byte) '\n', plainEnd);
      boolean hasLineEnd = end < chunk.length();
      next = end + 1;
      while (end > start && ChunkReader.isSeparator(bytes[end - 1])) {
        end--;
      }
      byte[] repaired;
      try {
        repaired = plainEnd >= end ? null : check.repair(chunk, start, end - start);
      } catch (BadInputException notText) {
        reading.skipRecord(chunk.file(), chunk.offset() + start, () -> notText);
        continue;
      }
      try {
        if (repaired == null) {
          readLine(bytes, start, end, hasLineEnd);
        } else {
          readLine(repaired, 0, repaired.length, hasLineEnd);
        }
      } catch (BadRecord e) {
        BadRecord fault =
            holdsReturn(bytes, start, end) ? new BadRecord(LONE_RETURN, Remedy.NONE) : e;
        reading.skipRecord(
            chunk.file(),
            chunk.offset() + start,
            () -> fault.at(chunk.file(), chunk.lineAt(start)));
      }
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
}
