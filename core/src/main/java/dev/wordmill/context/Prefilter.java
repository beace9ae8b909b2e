package dev.wordmill.context;

import dev.wordmill.block.Block;
import dev.wordmill.input.Chunk;
import dev.wordmill.tokenize.StoredWords;
import dev.wordmill.words.Search;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the places at which a match may start, eight bytes at a time: where the text holds one of
 * the search's required literals, in any case, or a byte beyond ASCII, which spelling could turn
 * into it. A block of a stored corpus knows such places by itself.
 */
final class Prefilter {
  private static final long ONES = 0x0101010101010101L;
  private static final int CASE_BIT = 0x20;

  /** The test reads this far ahead, which a chunk's padding must allow. */
  private static final int LONGEST = 64;

  /** With more literals, cutting all of the text is as fast as searching it for each. */
  private static final int MOST_LITERALS = 8;

  /** Each of several literals is looked for in so much text at a time, to keep the time linear. */
  private static final int WINDOW_BYTES = 256;

  private final List<byte[]> literals = new ArrayList<>();

  /** See {@link Search#requiredLiterals}. */
  Prefilter(List<byte[]> required) {
    if (required.size() <= MOST_LITERALS) {
      required.forEach(
          bytes -> literals.add(Arrays.copyOf(bytes, Math.min(LONGEST, bytes.length))));
    }
  }

  /** The first such place from {@code from} on, or else {@code to}. */
  int next(Block text, int from, int to) {
    StoredWords stored = text.storedWords();
    if (stored != null) {
      return stored.nextCandidate(from, to);
    }
    if (literals.size() <= 1) {
      return literals.isEmpty() ? from : next(literals.get(0), text, from, to);
    }
    for (int start = from; start < to; start += WINDOW_BYTES) {
      int end = Math.min(to, start + WINDOW_BYTES);
      int nearest = end;
      for (byte[] literal : literals) {
        nearest = next(literal, text, start, nearest);
      }
      if (nearest < end) {
        return nearest;
      }
    }
    return to;
  }

  private static int next(byte[] literal, Chunk text, int from, int to) {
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
        if (text.bytes()[place] < 0 || holds(literal, text.bytes(), place)) {
          return Math.min(place, to);
        }
      }
    }
    return to;
  }

  private static boolean holds(byte[] literal, byte[] text, int place) {
    for (int i = 0; i < literal.length; i++) {
      if ((text[place + i] | CASE_BIT) != (literal[i] | CASE_BIT)) {
        return false;
      }
    }
    return true;
  }
}
