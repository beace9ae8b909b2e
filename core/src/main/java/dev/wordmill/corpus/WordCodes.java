package dev.wordmill.corpus;

import dev.wordmill.tokenize.StoredWords;
import dev.wordmill.tokenize.Words;
import dev.wordmill.work.IntList;

/**
 * The words of one block, each packed into an int. It is used again and again.
 *
 * <p>From the top, a code has 22 bits for the word's number, 5 for the bytes between it and the
 * word before, and 5 for its length as it was written. If {@code tea} is word 7 and {@code for}
 * word 9, the text {@code Tea, for} has the codes {@code 7|0|3} and {@code 9|2|3}. Where a figure
 * does not fit, all ten low bits are set, and the word is among the {@link #exceptions}. Each value
 * is measured from its own start, so that any can be passed over.
 */
final class WordCodes {
  private static final int FIGURE_BITS = 5;
  private static final int FIGURE_MASK = (1 << FIGURE_BITS) - 1;
  private static final int ID_SHIFT = 2 * FIGURE_BITS;
  private static final int IS_EXCEPTION = (1 << ID_SHIFT) - 1;
  static final int MOST_WORDS = 1 << (Integer.SIZE - ID_SHIFT);

  final IntList codes = new IntList();

  /** For each word whose figures did not fit, its place among the codes, its start and its end. */
  final IntList exceptions = new IntList();

  /** Adds a batch's new words under these numbers. {@code before} is where the last word ended. */
  void pack(Words words, int[] numbers, int before) {
    int[] items = codes.reserve(words.size() - words.from());
    int shift = codes.size - words.from();
    int end = before;
    for (int word = words.from(); word < words.size(); word++) {
      int start = words.start(word);
      int gap = start - end;
      end = words.end(word);
      int length = end - start;
      int figures = gap << FIGURE_BITS | length;
      if ((gap | (gap + 1) | length) >>> FIGURE_BITS != 0) {
        figures = IS_EXCEPTION;
        exceptions.add(word + shift);
        exceptions.add(start);
        exceptions.add(end);
      }
      items[word + shift] = numbers[word] << ID_SHIFT | figures;
    }
    codes.size = words.size() + shift;
  }

  /** Adds the words of a value, which has these codes and starts at {@code valueStart}. */
  void unpack(int from, int to, int valueStart, StoredWords words) {
    int[] items = codes.items;
    int[] ids = words.ids;
    int[] edges = words.edges;
    int shift = words.size - from;
    int end = valueStart;
    for (int at = from; at < to; at++) {
      int code = items[at];
      int start = end + (code >>> FIGURE_BITS & FIGURE_MASK);
      end = start + (code & FIGURE_MASK);
      if ((code & IS_EXCEPTION) == IS_EXCEPTION) {
        int exception = exceptionOf(at);
        start = exceptions.items[exception + 1];
        end = exceptions.items[exception + 2];
      }
      ids[at + shift] = code >>> ID_SHIFT;
      edges[2 * (at + shift)] = start;
      edges[2 * (at + shift) + 1] = end;
    }
    words.size = to + shift;
  }

  private int exceptionOf(int word) {
    int low = 0;
    for (int high = exceptions.size / 3; low < high; ) {
      int middle = (low + high) >>> 1;
      if (exceptions.items[3 * middle] < word) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return 3 * low;
  }

  /** Adds one for each of these codes to the count of its word. */
  void addTo(int[] counts, int from, int to) {
    int[] items = codes.items;
    for (int at = from; at < to; at++) {
      counts[items[at] >>> ID_SHIFT]++;
    }
  }

  /** Whether any of these codes is of a word whose byte is not 0. */
  boolean hasAny(byte[] isSought, int from, int to) {
    int[] items = codes.items;
    int found = 0;
    for (int at = from; at < to; at++) {
      found |= isSought[items[at] >>> ID_SHIFT];
    }
    return found != 0;
  }
}
