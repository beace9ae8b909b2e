package dev.wordmill.context;

import dev.wordmill.input.Chunk;
import dev.wordmill.words.Search;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Finds the places at which a match may start, eight bytes at a time: where the text holds the
 * search's required literal, in any case, or a byte beyond ASCII, which spelling could turn into
 * it.
 */
final class Prefilter {
  private static final long ONES = 0x0101010101010101L;
  private static final int CASE_BIT = 0x20;

  /** The test reads this far ahead, which a chunk's padding must allow. */
  private static final int LONGEST = 64;

  private final byte[] literal;

  /** See {@link Search#requiredLiteral}. */
  Prefilter(byte[] literal) {
    this.literal = Arrays.copyOf(literal, Math.min(LONGEST, literal.length));
  }

  /** The first such place from {@code from} on, or else {@code to}. */
  int next(Chunk text, int from, int to) {
    if (literal.length == 0) {
      return from;
    }
    ByteBuffer longs = text.longs();
    int toLast = literal.length - 1;
    long first = ((literal[0] & 0xFF) | CASE_BIT) * ONES;
    long last = ((literal[toLast] & 0xFF) | CASE_BIT) * ONES;
    for (int at = from; at < to; at += Long.BYTES) {
      long bytes = longs.getLong(at);
      long differences =
          ((bytes | CASE_BIT * ONES) ^ first)
              | ((longs.getLong(at + toLast) | CASE_BIT * ONES) ^ last);
      // Subtracting sets the top bit of each zero byte, and of a few others.
      long marks = (((differences - ONES) & ~differences) | bytes) & ONES << 7;
      for (; marks != 0; marks &= marks - 1) {
        int place = at + Long.numberOfTrailingZeros(marks) / 8;
        if (text.bytes()[place] < 0 || holdsLiteral(text.bytes(), place)) {
          return Math.min(place, to);
        }
      }
    }
    return to;
  }

  private boolean holdsLiteral(byte[] text, int place) {
    for (int i = 0; i < literal.length; i++) {
      if ((text[place + i] | CASE_BIT) != (literal[i] | CASE_BIT)) {
        return false;
      }
    }
    return true;
  }
}
