package dev.wordmill.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.table.CountCursor;
import java.util.Arrays;

/** Formats {@code word<TAB>count} lines. */
final class LineBuffer {
  private static final int LONGEST_COUNT = 19;

  private final byte[] separator;
  private final int prefixLength;
  private byte[] bytes = new byte[1 << 12];
  private int length;

  /** The first {@code prefixLength} bytes of each key are not part of its word. */
  LineBuffer(String separator, int prefixLength) {
    this.separator = separator.getBytes(UTF_8);
    this.prefixLength = prefixLength;
  }

  void add(CountCursor record) {
    int wordLength = record.length() - prefixLength;
    int needed = length + wordLength + separator.length + LONGEST_COUNT + 1;
    if (bytes.length < needed) {
      bytes = Arrays.copyOf(bytes, needed + bytes.length / 2);
    }
    byte[] out = bytes;
    System.arraycopy(record.key(), prefixLength, out, length, wordLength);
    int end = length + wordLength;
    for (byte b : separator) {
      out[end++] = b;
    }
    long count = record.count();
    for (long rest = count; rest >= 10; rest /= 10) {
      end++;
    }
    int digit = end;
    do {
      out[digit--] = (byte) ('0' + count % 10);
      count /= 10;
    } while (count > 0);
    out[end + 1] = '\n';
    length = end + 2;
  }

  byte[] bytes() {
    return bytes;
  }

  int length() {
    return length;
  }

  void clear() {
    length = 0;
  }
}
