package dev.wordmill.tokenize;

import dev.wordmill.table.WordBatch;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Remembers the words of tokens, each as one long: its <em>analysis</em>.
 *
 * <p>The top two bits of an analysis say how many words the token has. Up to two words of a short
 * token follow in 30 bits each: the word's number, and four bits each for where it starts and ends
 * in the token. If {@code well} is word 7 and {@code known} word 9, the token {@code (Well-known)}
 * has the fields {@code 2 | 9, 6, 11 | 7, 1, 5}. With both top bits set, the low half is instead
 * the place in {@link #wordLists} of a list: its length, and a number, a start and an end for each.
 *
 * <p>A token of up to 15 bytes lies in its slot beside its analysis, so that looking it up reads
 * one place in memory. Even that costs more than all the rest of a token's work once the table has
 * outgrown the processor's cache, so a small table of recent tokens stands in front of it. Longer
 * ones are rare, and take a second table.
 */
final class TokenCache {
  /**
   * In place of an analysis. It looks like a list, so one test finds every case that needs care.
   */
  static final long UNKNOWN = -1;

  static final int MOST_AT_ONCE = 512;

  static final int COUNT_SHIFT = 62;
  static final int IS_LIST = 3;
  static final int WORD_BITS = 30;

  /** A longer token, such as a sentence of Chinese, seldom comes again. */
  static final int LONGEST = 96;

  private static final int LONGEST_IN_SLOT = 15;

  /** Leaves room for the words of one more token below 2^22, which an analysis can hold. */
  private static final int MOST_WORDS = (1 << 22) - 4096;

  /** A slot is bytes 0 to 7, then bytes 8 to 14 below the length, and then the analysis. */
  private static final int SLOT = 3;

  private static final int FIRST_SLOTS = 16;

  /** So many slots stay in a core's own cache, with room for the rest of its work. */
  private static final int MOST_RECENT = 1 << 14;

  // By length, to clear what follows a token without a branch. No stored token has length 0.
  private static final long[] FIRST_MASKS = new long[16];
  private static final long[] SECOND_MASKS = new long[16];

  static {
    for (int length = 1; length <= LONGEST_IN_SLOT; length++) {
      FIRST_MASKS[length] = -1L >>> (64 - 8 * Math.min(8, length));
      SECOND_MASKS[length] = length <= 8 ? 0 : -1L >>> (128 - 8 * length);
    }
  }

  // These are drawn for each run, so that no input can be made to collide.
  private final long firstFactor = ThreadLocalRandom.current().nextLong() | 1;
  private final long secondFactor = ThreadLocalRandom.current().nextLong() | 1;

  private final long memoryBytes;

  /**
   * All short tokens. There is one slot more than a hash can name, for {@link #prefetch} to read.
   */
  private long[] slots = new long[SLOT * (FIRST_SLOTS + 1)];

  private int shift = Long.numberOfLeadingZeros(FIRST_SLOTS) + 1;
  private int used;

  /** Copies of the slots that were last asked for, each in the one place that its hash names. */
  private long[] recent = new long[SLOT * FIRST_SLOTS];

  private int recentShift = shift;
  private final int[] missedTokens = new int[MOST_AT_ONCE + 1];

  /** The tokens that are being looked up: the two longs of each, and its hash. */
  private final long[] keys = new long[SLOT * MOST_AT_ONCE];

  /** Takes what was read only to fetch it, so that the compiler keeps the loads. */
  long fetched;

  private final WordIds longTokens = new WordIds();
  private long[] ofLongTokens = new long[FIRST_SLOTS];

  int[] wordLists = new int[FIRST_SLOTS];
  private int wordListsEnd;

  /** Half of the memory is for the slots, and half for the words and everything else. */
  TokenCache(long memoryBytes) {
    this.memoryBytes = memoryBytes;
  }

  /**
   * Looks up at most {@link #MOST_AT_ONCE} tokens. Each loop here is short and does one thing, so
   * that the processor can work on many tokens at a time and overlap its waits for memory.
   */
  void lookUp(WordBatch tokens, int from, int to, long[] analyses) {
    int count = to - from;
    pack(tokens, from, count);
    lookUpRecent(count, analyses);
    int missed = 0;
    for (int i = 0; i < count; i++) {
      missedTokens[missed] = i;
      // This adds 1 if the analysis is UNKNOWN, which alone has all its bits set.
      missed += (int) ((analyses[i] & ~(analyses[i] + 1)) >>> 63);
    }
    fetched = prefetch(missed);
    for (int i = 0; i < missed; i++) {
      int token = missedTokens[i];
      analyses[token] =
          getShort(keys[SLOT * token], keys[SLOT * token + 1], keys[SLOT * token + 2]);
    }
  }

  private void pack(WordBatch tokens, int from, int count) {
    ByteBuffer text = tokens.text();
    int[] edges = tokens.edges;
    long[] keys = this.keys;
    for (int i = 0; i < count; i++) {
      int start = edges[2 * (from + i)];
      int length = Math.min(edges[2 * (from + i) + 1] - start, LONGEST_IN_SLOT + 1);
      long first = first(text, start, length);
      long second = second(text, start, length);
      keys[SLOT * i] = first;
      keys[SLOT * i + 1] = second;
      keys[SLOT * i + 2] = hash(first, second);
    }
  }

  private void lookUpRecent(int count, long[] analyses) {
    long[] recent = this.recent;
    long[] keys = this.keys;
    int shift = recentShift;
    for (int i = 0; i < count; i++) {
      int at = SLOT * (int) (keys[SLOT * i + 2] >>> shift);
      long difference = (recent[at] ^ keys[SLOT * i]) | (recent[at + 1] ^ keys[SLOT * i + 1]);
      analyses[i] = recent[at + 2] | ((difference | -difference) >> 63);
    }
  }

  private long prefetch(int missed) {
    long sum = 0;
    for (int i = 0; i < missed; i++) {
      int at = SLOT * (int) (keys[SLOT * missedTokens[i] + 2] >>> shift);
      sum += slots[at] + slots[at + SLOT + 1];
    }
    return sum;
  }

  private static long first(ByteBuffer text, int start, int length) {
    return text.getLong(start) & FIRST_MASKS[length & 15];
  }

  private static long second(ByteBuffer text, int start, int length) {
    return (text.getLong(start + 8) & SECOND_MASKS[length & 15]) | (long) length << 56;
  }

  private long hash(long first, long second) {
    long mixed = first * firstFactor + second * secondFactor;
    return (mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L;
  }

  /** The token's analysis, or {@link #UNKNOWN}, which the caller must follow with {@link #put}. */
  long get(ByteBuffer text, int start, int length) {
    if (length > LONGEST_IN_SLOT) {
      int known = longTokens.size();
      int token = longTokens.add(text.array(), start, length);
      return token < known ? ofLongTokens[token] : UNKNOWN;
    }
    long first = first(text, start, length);
    long second = second(text, start, length);
    return getShort(first, second, hash(first, second));
  }

  private long getShort(long first, long second, long hash) {
    int at = find(hash, first, second);
    if (slots[at + 1] == 0) {
      return UNKNOWN;
    }
    set(recent, SLOT * (int) (hash >>> recentShift), first, second, slots[at + 2]);
    return slots[at + 2];
  }

  /** The token's slot, or the empty one in which it belongs. */
  private int find(long hash, long first, long second) {
    int at = SLOT * (int) (hash >>> shift);
    while (slots[at + 1] != 0 && ((slots[at] ^ first) | (slots[at + 1] ^ second)) != 0) {
      at = at + SLOT == slots.length ? 0 : at + SLOT;
    }
    return at;
  }

  private static void set(long[] table, int at, long first, long second, long analysis) {
    table[at] = first;
    table[at + 1] = second;
    table[at + 2] = analysis;
  }

  /**
   * Remembers the token that {@link #get} has just missed, and returns its analysis.
   *
   * @param words a number, a start and an end for each of {@code count} words
   */
  long put(ByteBuffer text, int start, int length, int[] words, int count) {
    long analysis =
        length <= LONGEST_IN_SLOT && count < IS_LIST ? packed(words, count) : listed(words, count);
    if (length > LONGEST_IN_SLOT) {
      if (longTokens.size() > ofLongTokens.length) {
        ofLongTokens = Arrays.copyOf(ofLongTokens, 2 * ofLongTokens.length);
      }
      ofLongTokens[longTokens.size() - 1] = analysis;
    } else {
      if (isCrowded()) {
        grow();
      }
      insert(first(text, start, length), second(text, start, length), analysis);
      used++;
    }
    return analysis;
  }

  private static long packed(int[] words, int count) {
    long analysis = (long) count << COUNT_SHIFT;
    for (int i = 0; i < count; i++) {
      analysis |=
          (long) (words[3 * i] << 8 | words[3 * i + 1] << 4 | words[3 * i + 2]) << (WORD_BITS * i);
    }
    return analysis;
  }

  private long listed(int[] words, int count) {
    int at = wordListsEnd;
    wordListsEnd += 1 + 3 * count;
    if (wordListsEnd > wordLists.length) {
      wordLists = Arrays.copyOf(wordLists, wordListsEnd + wordListsEnd / 2);
    }
    wordLists[at] = count;
    System.arraycopy(words, 0, wordLists, at + 1, 3 * count);
    return (long) IS_LIST << COUNT_SHIFT | at;
  }

  private void insert(long first, long second, long analysis) {
    set(slots, find(hash(first, second), first, second), first, second, analysis);
  }

  private boolean isCrowded() {
    return 10L * SLOT * used >= 7L * slots.length;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length - SLOT];
    shift--;
    if (recent.length < SLOT * MOST_RECENT) {
      recent = new long[2 * recent.length];
      recentShift--;
    }
    for (int at = 0; at < old.length; at += SLOT) {
      if (old[at + 1] != 0) {
        insert(old[at], old[at + 1], old[at + 2]);
      }
    }
  }

  /** Whether the cache and these words must be cleared before another token is analysed. */
  boolean isFull(WordIds words) {
    return (isCrowded() && 2L * Long.BYTES * slots.length > memoryBytes / 2)
        || words.heapBytes() + longTokens.heapBytes() + 6L * wordListsEnd > memoryBytes / 2
        || words.size() > MOST_WORDS;
  }

  void clear() {
    Arrays.fill(slots, 0);
    Arrays.fill(recent, 0);
    used = 0;
    longTokens.clear();
    wordListsEnd = 0;
  }
}
