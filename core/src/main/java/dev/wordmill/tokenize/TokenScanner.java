package dev.wordmill.tokenize;

import dev.wordmill.input.Chunk;
import dev.wordmill.table.WordBatch;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;

/**
 * Finds the tokens of a chunk, one window of text at a time.
 *
 * <p>The window is copied into longs, and its separators are marked in a loop that the JIT turns
 * into vector instructions. Each 64 marks then become one long. A token starts or ends wherever a
 * bit differs from the one before it, so the edges are listed without a branch on any byte.
 */
public final class TokenScanner {
  private static final int BLOCK = 64;

  /** At most every other byte ends a token, so a window's tokens fit in a batch. */
  private static final int WINDOW = 2 * WordBatch.CAPACITY;

  private static final long ONES = 0x0101010101010101L;
  private static final long LOW_SEVEN = 0x7F * ONES;
  private static final long TOP_BITS = ONES << 7;

  /** Multiplying by this gathers the top bits of all eight bytes in the top byte. */
  private static final long GATHER = 0x0002040810204081L;

  private static final ByteBuffer NO_TEXT = ByteBuffer.allocate(0);
  private static final LongBuffer NO_LONGS = NO_TEXT.asLongBuffer();

  /** The tokens that {@link #next} has found. */
  public final WordBatch batch = new WordBatch(WordBatch.CAPACITY);

  private final boolean findsLines;
  private final long[] window = new long[WINDOW / Long.BYTES];
  private ByteBuffer text = NO_TEXT;
  private LongBuffer longs = NO_LONGS;
  private int start;
  private int length;
  private int position;
  private int openStart;

  /** 1 if the byte before {@link #position} is a separator, else 0. */
  private long afterSeparator;

  /** Where the last window ends that had more than plain ASCII. */
  private int plainFrom;

  /** With {@code findsLines}, only line ends separate. */
  public TokenScanner(boolean findsLines) {
    this.findsLines = findsLines;
  }

  /** Starts on a stretch of a chunk, as if separators stood before and after it. */
  public void reset(Chunk chunk, int from, int to) {
    text = chunk.longs();
    longs = text.asLongBuffer();
    start = from;
    length = to;
    position = from & -Long.BYTES;
    ((Buffer) longs).position(from / Long.BYTES);
    afterSeparator = 1;
    plainFrom = 0;
  }

  /** Fills the {@link #batch} and returns the number of tokens, which is 0 only at the end. */
  public int next() {
    int tokens = 0;
    // The place just past the text counts as a separator, so that the last token ends.
    while (tokens == 0 && position <= length) {
      int blocks = Math.min(WINDOW / BLOCK, (length - position) / BLOCK + 1);
      longs.get(window, 0, 8 * blocks);
      padWithLineEnds(length - position, 8 * blocks);
      if (position < start) {
        long before = (1L << (8 * (start - position))) - 1;
        window[0] = (window[0] & ~before) | ('\n' * ONES & before);
      }
      if (!isPlainAscii(window, 8 * blocks)) {
        plainFrom = position + BLOCK * blocks;
      }
      if (findsLines) {
        markLineEnds(window, 8 * blocks);
      } else {
        markSeparators(window, 8 * blocks);
      }
      tokens = listTokens(blocks);
    }
    if (tokens == 0) {
      // The chunk may have grown for one long word, and must be free to shrink.
      text = NO_TEXT;
      longs = NO_LONGS;
    }
    batch.set(text, tokens);
    return tokens;
  }

  /** Whether what is in the batch is sure to be ASCII without NUL, and needs no further check. */
  public boolean isPlainAscii() {
    return batch.start(0) >= plainFrom;
  }

  private static boolean isPlainAscii(long[] window, int count) {
    long suspects = 0;
    for (int i = 0; i < count; i++) {
      // Subtracting sets the top bit of a zero byte.
      suspects |= window[i] | (window[i] - ONES);
    }
    return (suspects & TOP_BITS) == 0;
  }

  private void padWithLineEnds(int textBytes, int count) {
    long kept = (1L << (8 * textBytes)) - 1;
    for (int i = textBytes / 8; i < count; i++) {
      window[i] = (window[i] & kept) | ('\n' * ONES & ~kept);
      kept = 0;
    }
  }

  /** Leaves only the top bit of each byte that is 9, 10, 12, 13 or 32. */
  private static void markSeparators(long[] window, int count) {
    for (int i = 0; i < count; i++) {
      // With the top bits cleared, no sum carries into the next byte; each answers in its top bit.
      long bytes = window[i];
      long low = bytes & LOW_SEVEN;
      long from9 = low + (0x80 - 9) * ONES;
      long from14 = low + (0x80 - 14) * ONES;
      long not11 = (low ^ (11 * ONES)) + LOW_SEVEN;
      long not32 = (low ^ (32 * ONES)) + LOW_SEVEN;
      window[i] = (((from9 ^ from14) & not11) | ~not32) & ~bytes & TOP_BITS;
    }
  }

  private static void markLineEnds(long[] window, int count) {
    for (int i = 0; i < count; i++) {
      long low = window[i] & LOW_SEVEN;
      long not10 = (low ^ (10 * ONES)) + LOW_SEVEN;
      long not13 = (low ^ (13 * ONES)) + LOW_SEVEN;
      window[i] = ~(not10 & not13) & ~window[i] & TOP_BITS;
    }
  }

  private int listTokens(int blocks) {
    int[] edges = batch.edges;
    long[] marks = window;
    long carry = afterSeparator;
    edges[0] = openStart;
    int count = 1 - (int) carry;
    int at = position;
    for (int i = 0; i < 8 * blocks; i += 8) {
      long separators =
          gather(marks[i])
              | gather(marks[i + 1]) << 8
              | gather(marks[i + 2]) << 16
              | gather(marks[i + 3]) << 24
              | gather(marks[i + 4]) << 32
              | gather(marks[i + 5]) << 40
              | gather(marks[i + 6]) << 48
              | gather(marks[i + 7]) << 56;
      count = list(separators ^ (separators << 1 | carry), at, edges, count);
      carry = separators >>> 63;
      at += BLOCK;
    }
    position = at;
    afterSeparator = carry;
    openStart = edges[count & ~1];
    return count >>> 1;
  }

  private static long gather(long marks) {
    return (marks * GATHER) >>> 56;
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
