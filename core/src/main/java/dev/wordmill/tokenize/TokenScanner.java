package dev.wordmill.tokenize;

import dev.wordmill.input.Chunk;
import dev.wordmill.table.WordBatch;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;

/**
 * Finds the tokens of a chunk, one window of text at a time.
 *
 * <p>The window is copied into longs, and its separators are marked in a loop that the JIT turns
 * into vector instructions. Each 64 marks then become one long. A token starts or ends wherever a
 * bit differs from the one before it, so the edges are listed without a branch on any byte.
 *
 * <p>Where the analyzer {@linkplain Analyzer#endsWordsAtPunctuation allows} it, punctuation
 * separates too, so that {@code tea}, {@code tea,} and {@code (tea)} are one token to count or to
 * look up. What holds an address or more than ASCII stays {@linkplain WholeTokens whole}. This is
 * done for one segment at a time: a few kilobytes that end at white space, and fit one window.
 */
public final class TokenScanner {
  private static final int MASK_BYTES = 64;

  /** At most every other byte ends a token, so a window's tokens fit in a batch. */
  private static final int WINDOW = 2 * WordBatch.CAPACITY;

  private static final int SEGMENT = 4 << 10;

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
  private final boolean cutsAtPunctuation;
  private final long[] window = new long[WINDOW / Long.BYTES];

  /** The marks of the characters that may join two others in a word. */
  private final long[] joiners;

  /** A bit for each byte of the window. */
  private final long[] inWholeTokens = new long[WINDOW / MASK_BYTES];

  private ByteBuffer text = NO_TEXT;
  private LongBuffer longs = NO_LONGS;
  // The segment in hand, and the end of all the text.
  private int segmentStart;
  private int segmentEnd;
  private int limit;
  private int position;
  private int openStart;

  /** 1 if the byte before {@link #position} is a separator, else 0. */
  private long afterSeparator;

  /** Where the last window ends that had more than plain ASCII. */
  private int asciiFrom;

  /** With {@code findsLines}, only line ends separate. */
  public TokenScanner(boolean findsLines, boolean cutsAtPunctuation) {
    this.findsLines = findsLines;
    this.cutsAtPunctuation = cutsAtPunctuation;
    this.joiners = new long[cutsAtPunctuation ? window.length : 0];
  }

  /** Starts on a stretch of a chunk, as if separators stood before and after it. */
  public void reset(Chunk chunk, int from, int to) {
    text = chunk.longs();
    longs = text.asLongBuffer();
    limit = to;
    asciiFrom = 0;
    startSegment(from);
  }

  private void startSegment(int from) {
    segmentStart = from;
    segmentEnd =
        cutsAtPunctuation ? Tokens.SPACED.cutAfter(text.array(), from + SEGMENT, limit) : limit;
    position = from & -Long.BYTES;
    ((Buffer) longs).position(from / Long.BYTES);
    afterSeparator = 1;
  }

  /** Fills the {@link #batch} and returns the number of tokens, which is 0 only at the end. */
  public int next() {
    int tokens = 0;
    // The place just past a segment counts as a separator, so that its last token ends.
    while (tokens == 0 && (position <= segmentEnd || segmentEnd < limit)) {
      if (position > segmentEnd) {
        startSegment(segmentEnd);
      }
      int masks = Math.min(WINDOW / MASK_BYTES, (segmentEnd - position) / MASK_BYTES + 1);
      boolean isWholeSegment =
          position <= segmentStart && position + MASK_BYTES * masks > segmentEnd;
      fillWindow(8 * masks);
      boolean isAscii = isPlainAscii(window, 8 * masks);
      if (!isAscii) {
        asciiFrom = position + MASK_BYTES * masks;
      }
      if (cutsAtPunctuation && isWholeSegment && markWholeTokens(isAscii, masks)) {
        markWordCharacters(window, joiners, 8 * masks);
        tokens = listWords(masks);
        continue;
      }
      if (findsLines) {
        markLineEnds(window, 8 * masks);
      } else {
        markSeparators(window, 8 * masks);
      }
      tokens = listTokens(masks);
    }
    if (tokens == 0) {
      // The chunk may have grown for one long word, and must be free to shrink.
      text = NO_TEXT;
      longs = NO_LONGS;
    }
    batch.set(text, tokens);
    return tokens;
  }

  /** Returns false if so many tokens stay whole that it is not worth cutting the others. */
  private boolean markWholeTokens(boolean isAscii, int masks) {
    Arrays.fill(inWholeTokens, 0, masks, 0);
    return (isAscii && !mayHoldUrl(window, 8 * masks))
        || WholeTokens.mark(text, segmentStart, segmentEnd, position, inWholeTokens);
  }

  /** Copies text into the window, with line ends in place of what lies outside the segment. */
  private void fillWindow(int count) {
    longs.get(window, 0, count);
    padWithLineEnds(segmentEnd - position, count);
    if (position < segmentStart) {
      long before = (1L << (8 * (segmentStart - position))) - 1;
      window[0] = (window[0] & ~before) | ('\n' * ONES & before);
    }
  }

  /**
   * Of the three bytes {@code ://}, either the first two lie in one long, or the others start one.
   */
  private static boolean mayHoldUrl(long[] window, int count) {
    long found = 0;
    for (int i = 0; i < count; i++) {
      long bytes = window[i];
      // A byte is zero here where a colon is followed by a slash.
      long pairs = (bytes ^ (':' * ONES)) | ((bytes >>> 8) ^ ('/' * ONES));
      found |= ((pairs - ONES) & ~pairs) | ((((bytes & 0xFFFF) ^ 0x2F2F) - 1) & Long.MIN_VALUE);
    }
    return (found & TOP_BITS) != 0;
  }

  /**
   * Marks letters, digits and underscores in the window, and {@code . , ; '} beside it. The marks
   * of other bytes than ASCII mean nothing.
   */
  private static void markWordCharacters(long[] window, long[] joiners, int count) {
    for (int i = 0; i < count; i++) {
      long bytes = window[i] & LOW_SEVEN;
      // The comma and the full stop differ in one bit.
      long noStop = ((bytes | (2 * ONES)) ^ ('.' * ONES)) + LOW_SEVEN;
      joiners[i] =
          ~(noStop & ((bytes ^ (';' * ONES)) + LOW_SEVEN) & ((bytes ^ ('\'' * ONES)) + LOW_SEVEN))
              & TOP_BITS;
    }
    for (int i = 0; i < count; i++) {
      long bytes = window[i] & LOW_SEVEN;
      long lower = bytes | (0x20 * ONES);
      long letters = (lower + (0x80 - 'a') * ONES) ^ (lower + (0x7F - 'z') * ONES);
      long digits = (bytes + (0x80 - '0') * ONES) ^ (bytes + (0x7F - '9') * ONES);
      window[i] = (letters | digits | ~((bytes ^ ('_' * ONES)) + LOW_SEVEN)) & TOP_BITS;
    }
  }

  /** Lists the tokens of a whole segment by those marks. */
  private int listWords(int masks) {
    int[] edges = batch.edges;
    int count = 0;
    long carry = 0;
    long next = gather(window, 0);
    for (int mask = 0; mask < masks; mask++) {
      long letters = next;
      next = mask + 1 < masks ? gather(window, 8 * mask + 8) : 0;
      long inWords =
          letters
              | inWholeTokens[mask]
              | (gather(joiners, 8 * mask) & (letters << 1 | carry) & (letters >>> 1 | next << 63));
      count = list(inWords ^ (inWords << 1 | carry), position + MASK_BYTES * mask, edges, count);
      carry = inWords >>> 63;
    }
    position += MASK_BYTES * masks;
    return count >>> 1;
  }

  /** Whether what is in the batch is sure to be ASCII without NUL, and needs no further check. */
  public boolean isPlainAscii() {
    return batch.start(0) >= asciiFrom;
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

  private int listTokens(int masks) {
    int[] edges = batch.edges;
    long[] marks = window;
    long carry = afterSeparator;
    edges[0] = openStart;
    int count = 1 - (int) carry;
    int at = position;
    for (int i = 0; i < 8 * masks; i += 8) {
      long separators = gather(marks, i);
      count = list(separators ^ (separators << 1 | carry), at, edges, count);
      carry = separators >>> 63;
      at += MASK_BYTES;
    }
    position = at;
    afterSeparator = carry;
    openStart = edges[count & ~1];
    return count >>> 1;
  }

  /** One bit for each of the 64 bytes from the long at {@code i} on. */
  private static long gather(long[] marks, int i) {
    return gather(marks[i])
        | gather(marks[i + 1]) << 8
        | gather(marks[i + 2]) << 16
        | gather(marks[i + 3]) << 24
        | gather(marks[i + 4]) << 32
        | gather(marks[i + 5]) << 40
        | gather(marks[i + 6]) << 48
        | gather(marks[i + 7]) << 56;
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
