package dev.wordmill.format.counts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.fault.Remedy;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.Spaces;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Reads the cells of a row, which are views of their reader's bytes. No method moves a view. */
final class Cells {
  /** A cell longer than this cannot be a column's name. */
  private static final int LONGEST_NAME = 1000;

  private static final ByteBuffer EMPTY = ByteBuffer.allocate(0);

  private Cells() {}

  /** The cell, or an empty one if the row ends before it. */
  static ByteBuffer at(List<ByteBuffer> row, int column) {
    return column < row.size() ? row.get(column) : EMPTY;
  }

  static String text(ByteBuffer cell) {
    return new String(cell.array(), cell.arrayOffset() + cell.position(), cell.remaining(), UTF_8);
  }

  /** The cell as a heading, which is empty if it is too long to be one. */
  static String name(ByteBuffer cell) {
    return cell.remaining() > LONGEST_NAME ? "" : Spaces.trimmed(text(cell));
  }

  static List<String> names(List<ByteBuffer> row) {
    List<String> names = new ArrayList<>();
    row.forEach(cell -> names.add(name(cell)));
    return names;
  }

  static ByteBuffer trimmed(ByteBuffer cell) {
    byte[] bytes = cell.array();
    int start = cell.arrayOffset() + cell.position();
    int end = start + cell.remaining();
    while (start < end && ChunkReader.isSeparator(bytes[start])) {
      start++;
    }
    while (start < end && ChunkReader.isSeparator(bytes[end - 1])) {
      end--;
    }
    return end - start == cell.remaining() ? cell : ByteBuffer.wrap(bytes, start, end - start);
  }

  /** The count in the cell, or -1 if it is not plain digits. */
  static long number(ByteBuffer cell) throws BadRecord {
    ByteBuffer digits = trimmed(cell);
    int start = digits.arrayOffset() + digits.position();
    return number(digits.array(), start, start + digits.remaining());
  }

  /** The count, or -1 if the bytes are not plain digits. */
  static long number(byte[] bytes, int from, int to) throws BadRecord {
    if (to - from > 1 && bytes[from] == '-') {
      throw new BadRecord(
          "the count is negative; Hadoop's own counts wrap around past 2147483647", Remedy.NONE);
    }
    long count = from < to ? 0 : -1;
    for (int i = from; i < to; i++) {
      int digit = bytes[i] - '0';
      if (digit < 0 || digit > 9) {
        return -1;
      }
      if (count > (Long.MAX_VALUE - digit) / 10) {
        throw new BadRecord("the count would overflow 64 bits", Remedy.NONE);
      }
      count = 10 * count + digit;
    }
    return count;
  }
}
