package dev.wordmill.table;

import java.nio.ByteBuffer;

/**
 * A word of up to 12 bytes, with its count, in two longs.
 *
 * <p>The first holds bytes 0 to 7. The second holds, from its lowest bit, bytes 8 to 11, four bits
 * of length and 28 of count. "Hadoop" seen three times is {@code 0x0000706F6F646148,
 * 0x0000003_6_00000000}. The second is never zero, which leaves zero to mean "no word".
 */
final class ShortWord {
  static final int LONGEST = 12;
  static final int BYTES = 16;

  /** A count stops growing here, at its top bit. Larger ones are kept with the long words. */
  static final long COUNT_LIMIT = 1L << 27;

  static final int COUNT_SHIFT = 36;
  static final long KEY_BITS = (1L << COUNT_SHIFT) - 1;

  private static final int LENGTH_SHIFT = 32;

  // By length. An index masked with 15 needs no bounds check.
  private static final long[] FIRST_MASKS = new long[16];
  private static final long[] SECOND_MASKS = new long[16];

  static {
    for (int length = 1; length <= LONGEST; length++) {
      FIRST_MASKS[length] = Packing.lowBytes(Math.min(8, length));
      SECOND_MASKS[length] = length <= 8 ? 0 : Packing.lowBytes(length - 8);
    }
  }

  private ShortWord() {}

  /** Masks take the place of a branch on the length, which cannot be predicted. */
  static long first(ByteBuffer text, int start, int length) {
    return text.getLong(start) & FIRST_MASKS[length & 15];
  }

  /** With a count of 0. A length of 13 gives a key that no real word has. */
  static long second(ByteBuffer text, int start, int length) {
    return (text.getLong(start + 8) & SECOND_MASKS[length & 15]) | (long) length << LENGTH_SHIFT;
  }

  /** Bytes 8 to 11. */
  private static long rest(long second) {
    return second & 0xFFFFFFFFL;
  }

  static int length(long second) {
    return (int) (second >>> LENGTH_SHIFT) & 15;
  }

  static long count(long second) {
    return second >>> COUNT_SHIFT;
  }

  /** Writes the word, then zeros, as 16 bytes of a little-endian buffer. */
  static void unpack(long first, long second, ByteBuffer buffer, int offset) {
    buffer.putLong(offset, first);
    buffer.putLong(offset + 8, rest(second));
  }
}
