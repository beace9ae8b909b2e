package dev.wordmill.tokenize;

import dev.wordmill.input.ChunkReader;
import java.nio.ByteBuffer;

/**
 * Finds the tokens that the {@link TokenScanner} must not cut at punctuation: those that may hold
 * an address, and those with NUL or a byte beyond ASCII. Most English has a curly quote or a dash
 * every few lines, and should be as fast as plain ASCII for all that.
 */
final class WholeTokens {
  private static final long ONES = 0x0101010101010101L;

  // Beyond the first few, marking more than one token in so many bytes costs more than it saves.
  private static final int ALWAYS_MARKED = 8;
  private static final int BYTES_PER_TOKEN = 32;

  private WholeTokens() {}

  /**
   * Sets a bit for each byte of such tokens in a stretch. Returns false, with only some of them
   * marked, if they are too many.
   *
   * @param origin the place of bit 0
   */
  static boolean mark(ByteBuffer text, int from, int to, int origin, long[] bits) {
    byte[] bytes = text.array();
    int marked = 0;
    for (int at = next(text, from, to); at < to; at = next(text, at, to)) {
      if (++marked > ALWAYS_MARKED + (at - from) / BYTES_PER_TOKEN) {
        return false;
      }
      while (at > from && !ChunkReader.isSeparator(bytes[at - 1])) {
        at--;
      }
      for (; at < to && !ChunkReader.isSeparator(bytes[at]); at++) {
        bits[(at - origin) / Long.SIZE] |= 1L << (at - origin);
      }
    }
    return true;
  }

  /** The next NUL, byte beyond ASCII or {@code :/}, or else a place that is not before the end. */
  private static int next(ByteBuffer text, int from, int to) {
    for (int at = from; at < to; at += Long.BYTES) {
      long bytes = text.getLong(at);
      long pairs = (bytes ^ (':' * ONES)) | (text.getLong(at + 1) ^ ('/' * ONES));
      // Subtracting sets the top bit of the first byte that is zero.
      long found = (bytes | (bytes - ONES) | ((pairs - ONES) & ~pairs)) & ONES << 7;
      if (found != 0) {
        return at + Long.numberOfTrailingZeros(found) / Byte.SIZE;
      }
    }
    return to;
  }
}
