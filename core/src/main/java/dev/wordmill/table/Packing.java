package dev.wordmill.table;

import java.nio.ByteBuffer;

/** Reads a word as little-endian longs, with zeros past its end, without branching on length. */
final class Packing {
  /** Words up to this long take two longs and no loop. */
  static final int SHORT = 16;

  // Twice as long as needed, so that an index masked with 31 needs no bounds check.
  private static final long[] FIRST_MASKS = new long[32];
  private static final long[] SECOND_MASKS = new long[32];

  static {
    for (int length = 1; length <= SHORT; length++) {
      FIRST_MASKS[length] = length >= 8 ? -1 : lowBytes(length);
      SECOND_MASKS[length] = length <= 8 ? 0 : lowBytes(length - 8);
    }
  }

  private Packing() {}

  /** Bytes 0 to 7 of a word whose length, capped at {@link #SHORT}, is {@code capped}. */
  static long first(ByteBuffer text, int start, int capped) {
    return text.getLong(start) & FIRST_MASKS[capped & 31];
  }

  /** Bytes 8 to 15. */
  static long second(ByteBuffer text, int start, int capped) {
    return text.getLong(start + 8) & SECOND_MASKS[capped & 31];
  }

  /** The eight bytes from {@code offset} on, which is less than {@code length}. */
  static long at(ByteBuffer text, int start, int length, int offset) {
    return text.getLong(start + offset) & lowBytes(Math.min(8, length - offset));
  }

  /** A mask of one to eight bytes. */
  private static long lowBytes(int count) {
    return -1L >>> (-8 * count);
  }
}
