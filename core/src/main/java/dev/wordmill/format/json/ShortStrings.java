package dev.wordmill.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Decodes strings, and remembers short ones. Record after record has the same names, and often the
 * same values in the fields that choose and group it.
 */
final class ShortStrings {
  private static final int LONGEST = 15;
  private static final int SLOT_BITS = 7;

  /** Each string's bytes 0 to 7, and then bytes 8 to 14 below its length. */
  private final long[] keys = new long[2 << SLOT_BITS];

  private final @Nullable String[] strings = new String[1 << SLOT_BITS];

  /** The UTF-8 is in a little-endian buffer that has room to read 16 bytes from its start. */
  String of(ByteBuffer utf8, int start, int length) {
    if (length > LONGEST) {
      return new String(utf8.array(), start, length, UTF_8);
    }
    long mask = (1L << (Byte.SIZE * (length % Long.BYTES))) - 1;
    long first = utf8.getLong(start) & (length < Long.BYTES ? mask : -1);
    long rest = length < Long.BYTES ? 0 : utf8.getLong(start + Long.BYTES) & mask;
    long second = rest | (long) length << 56;
    int slot = (int) (((first + 31 * second) * 0x9E3779B97F4A7C15L) >>> -SLOT_BITS);
    String known = strings[slot];
    if (known == null || keys[2 * slot] != first || keys[2 * slot + 1] != second) {
      known = new String(utf8.array(), start, length, UTF_8);
      strings[slot] = known;
      keys[2 * slot] = first;
      keys[2 * slot + 1] = second;
    }
    return known;
  }
}
