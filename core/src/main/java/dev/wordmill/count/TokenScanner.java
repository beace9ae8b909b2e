package dev.wordmill.count;

import dev.wordmill.input.Chunk;
import dev.wordmill.table.WordBatch;
import java.nio.ByteBuffer;

/**
 * Finds the tokens of a chunk, a batch at a time.
 *
 * <p>Each 64 bytes become one long with a bit for every separator. A token starts or ends wherever
 * a bit differs from the one before it, so the edges are listed without a branch on any byte.
 */
final class TokenScanner {
  private static final int BLOCK = 64;
  private static final long ONES = 0x0101010101010101L;
  private static final long LOW_SEVEN = 0x7F * ONES;
  private static final long TOP_BITS = ONES << 7;

  /** Multiplying by this gathers the top bits of all eight bytes in the top byte. */
  private static final long GATHER = 0x0002040810204081L;

  /** Token i of the batch starts at {@code edges[2 * i]} and ends before the next edge. */
  final int[] edges = new int[2 * WordBatch.CAPACITY + BLOCK];

  private ByteBuffer text = ByteBuffer.allocate(0);
  private int length;
  private int position;
  private int openStart;

  /** 1 if the byte before {@link #position} is a separator, else 0. */
  private long afterSeparator;

  void reset(Chunk chunk) {
    text = chunk.longs();
    length = chunk.length();
    position = 0;
    afterSeparator = 1;
  }

  /** Fills {@link #edges} and returns the number of tokens, which is 0 only at the end. */
  int next() {
    int[] edges = this.edges;
    long carry = afterSeparator;
    edges[0] = openStart;
    int count = 1 - (int) carry;
    int at = position;
    for (; at <= length && count <= 2 * WordBatch.CAPACITY - BLOCK; at += BLOCK) {
      long separators = separators(text, at);
      if (length - at < BLOCK) {
        separators |= -1L << (length - at);
      }
      count = list(separators ^ (separators << 1 | carry), at, edges, count);
      carry = separators >>> 63;
    }
    position = at;
    afterSeparator = carry;
    openStart = edges[count & ~1];
    return count >>> 1;
  }

  private static long separators(ByteBuffer text, int at) {
    return separatorBits(text.getLong(at))
        | separatorBits(text.getLong(at + 8)) << 8
        | separatorBits(text.getLong(at + 16)) << 16
        | separatorBits(text.getLong(at + 24)) << 24
        | separatorBits(text.getLong(at + 32)) << 32
        | separatorBits(text.getLong(at + 40)) << 40
        | separatorBits(text.getLong(at + 48)) << 48
        | separatorBits(text.getLong(at + 56)) << 56;
  }

  /** One bit for each of eight bytes that is 9, 10, 12, 13 or 32. */
  private static long separatorBits(long bytes) {
    // With the top bits cleared, no sum carries into the next byte; each answers in its top bit.
    long low = bytes & LOW_SEVEN;
    long below9 = (TOP_BITS | (8 * ONES)) - low;
    long from14 = low + (0x80 - 14) * ONES;
    long not11 = (low ^ (11 * ONES)) + LOW_SEVEN;
    long not32 = (low ^ (32 * ONES)) + LOW_SEVEN;
    long other = bytes | (not32 & (below9 | from14 | ~not11));
    return ((~other & TOP_BITS) * GATHER) >>> 56;
  }

  /** Appends the places of the set bits. Writing too many costs less than a branch on each. */
  private static int list(long changes, int at, int[] edges, int count) {
    int end = count + Long.bitCount(changes);
    long bits = changes;
    int i = count;
    do {
      edges[i] = at + Long.numberOfTrailingZeros(bits);
      bits &= bits - 1;
      edges[i + 1] = at + Long.numberOfTrailingZeros(bits);
      bits &= bits - 1;
      edges[i + 2] = at + Long.numberOfTrailingZeros(bits);
      bits &= bits - 1;
      edges[i + 3] = at + Long.numberOfTrailingZeros(bits);
      bits &= bits - 1;
      edges[i + 4] = at + Long.numberOfTrailingZeros(bits);
      bits &= bits - 1;
      edges[i + 5] = at + Long.numberOfTrailingZeros(bits);
      bits &= bits - 1;
      edges[i + 6] = at + Long.numberOfTrailingZeros(bits);
      bits &= bits - 1;
      edges[i + 7] = at + Long.numberOfTrailingZeros(bits);
      bits &= bits - 1;
      i += 8;
    } while (bits != 0);
    return end;
  }
}
