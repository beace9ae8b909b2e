package dev.wordmill.tokenize;

import dev.wordmill.table.WordMap;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Remembers the words of tokens, each as one int: its <em>analysis</em>.
 *
 * <p>Most tokens are one word, perhaps with a little punctuation around it. Their analysis is the
 * word's number, two bits each for the bytes before and after the word, and a clear lowest bit. If
 * {@code well} is word 7, the token {@code (Well),} has the fields {@code 7, 1, 2, 0}. For any
 * other token the lowest bit is set, and above it is the place in {@link #wordLists} of a list: its
 * length, and a number, a start and an end for each word.
 *
 * <p>The analysis is kept this small so that it shares 16 bytes with a short token.
 */
final class TokenCache {
  /**
   * In place of an analysis. It looks like a list, so one test finds every case that needs care.
   */
  static final int UNKNOWN = WordMap.ABSENT;

  private static final int MOST_BESIDE = 3;
  private static final int ID_SHIFT = 5;

  /**
   * Leaves room for the words of one more token below the highest number that an analysis holds.
   */
  private static final int MOST_WORDS = (WordMap.VALUE_LIMIT >>> ID_SHIFT) - 4096;

  final WordMap analyses;
  int[] wordLists = {};

  private final long memoryBytes;
  private int wordListsEnd;

  /** Half of the memory is for the tokens, and half for the words and their lists. */
  TokenCache(long memoryBytes) {
    this.memoryBytes = memoryBytes;
    this.analyses = new WordMap(memoryBytes / 2);
  }

  static boolean isOneWord(int analysis) {
    return (analysis & 1) == 0;
  }

  static int placeOfList(int analysis) {
    return analysis >>> 1;
  }

  /** This and the next two are for an analysis of one word. */
  static int idOf(int analysis) {
    return analysis >>> ID_SHIFT;
  }

  static int bytesBefore(int analysis) {
    return analysis >>> 3 & MOST_BESIDE;
  }

  static int bytesAfter(int analysis) {
    return analysis >>> 1 & MOST_BESIDE;
  }

  /**
   * Remembers a token that is not here yet, and returns its analysis.
   *
   * @param words a number, a start and an end for each of {@code count} words
   */
  int put(ByteBuffer text, int start, int length, int[] words, int count) {
    int analysis;
    if (count == 1 && ((words[1] | (length - words[2])) & ~MOST_BESIDE) == 0) {
      analysis = words[0] << ID_SHIFT | words[1] << 3 | (length - words[2]) << 1;
    } else {
      analysis = addList(words, count) << 1 | 1;
    }
    analyses.put(text, start, length, analysis);
    return analysis;
  }

  private int addList(int[] words, int count) {
    int at = wordListsEnd;
    wordListsEnd += 1 + 3 * count;
    if (wordListsEnd > wordLists.length) {
      wordLists = Arrays.copyOf(wordLists, wordListsEnd + wordListsEnd / 2);
    }
    wordLists[at] = count;
    System.arraycopy(words, 0, wordLists, at + 1, 3 * count);
    return at;
  }

  /** Whether the cache and these words must be cleared before another token is analysed. */
  boolean isFull(WordIds words) {
    return analyses.isFull()
        || words.heapBytes() + 6L * wordListsEnd > memoryBytes / 2
        || words.size() > MOST_WORDS
        || wordListsEnd >= WordMap.VALUE_LIMIT / 2;
  }

  void clear() {
    analyses.clear();
    wordListsEnd = 0;
  }
}
