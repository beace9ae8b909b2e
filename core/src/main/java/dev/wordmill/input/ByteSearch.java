package dev.wordmill.input;

import java.nio.ByteBuffer;

/** Finds a byte that is far away, eight bytes at a time. The buffers are little-endian. */
public final class ByteSearch {
  /** A search may read so many bytes past its end, so that it needs no loop for the tail. */
  public static final int PADDING = 4 * Long.BYTES;

  private static final long ONES = 0x0101010101010101L;
  private static final long TOP_BITS = ONES << 7;

  private ByteSearch() {}

  /** Where the byte first occurs from {@code from} on, or else {@code to}. */
  public static int indexOf(ByteBuffer text, byte sought, int from, int to) {
    long pattern = (sought & 0xFF) * ONES;
    for (int at = from; at < to; at += 4 * Long.BYTES) {
      long first = zeros(text.getLong(at) ^ pattern);
      long second = zeros(text.getLong(at + 8) ^ pattern);
      long third = zeros(text.getLong(at + 16) ^ pattern);
      long fourth = zeros(text.getLong(at + 24) ^ pattern);
      if (((first | second | third | fourth) & TOP_BITS) != 0) {
        // Which of the four has the match cannot be predicted, so no branch asks.
        int late = bytesBefore(third, bytesBefore(fourth, 0));
        return Math.min(to, at + bytesBefore(first, bytesBefore(second, late)));
      }
    }
    return to;
  }

  /** Where one of two bytes first occurs from {@code from} on, or else {@code to}. */
  static int indexOfEither(ByteBuffer text, byte one, byte other, int from, int to) {
    for (int at = from; at < to; at += Long.BYTES) {
      long bytes = text.getLong(at);
      long matches = zeros(bytes ^ ((one & 0xFF) * ONES)) | zeros(bytes ^ ((other & 0xFF) * ONES));
      if ((matches & TOP_BITS) != 0) {
        return Math.min(to, at + bytesBefore(matches, 0));
      }
    }
    return to;
  }

  /** Where the byte last occurs before {@code to}, or else -1. */
  static int lastIndexOf(ByteBuffer text, byte sought, int to) {
    long pattern = (sought & 0xFF) * ONES;
    int end = to;
    while (end >= Long.BYTES && (zeros(text.getLong(end - Long.BYTES) ^ pattern) & TOP_BITS) == 0) {
      end -= Long.BYTES;
    }
    while (end > 0 && text.get(end - 1) != sought) {
      end--;
    }
    return end - 1;
  }

  /** Sets the top bit of the first zero byte, and of none before it. Other bits mean nothing. */
  private static long zeros(long bytes) {
    return (bytes - ONES) & ~bytes;
  }

  /**
   * The number of bytes before the first zero byte of this long. If it has none, that is its eight
   * bytes and the {@code further} ones that the following longs have before their first.
   */
  private static int bytesBefore(long zeros, int further) {
    int here = Long.numberOfTrailingZeros(zeros & TOP_BITS) >>> 3;
    return here + (further & -(here >>> 3));
  }
}
