package dev.wordmill.count;

import dev.wordmill.tokenize.Words;
import java.io.IOException;
import java.util.Arrays;

/**
 * The counts of numbered words in one group, and the documents that hold them. All figures of a
 * word are one long of a plain array, so counting it takes no hash and touches one place in memory.
 * Emptying the array looks only at the words that were counted.
 */
final class IdCounts {
  /** No figure can overflow before so many words have been added. */
  private static final int MOST_ADDED = 1 << 30;

  private static final long IN_OPEN_DOCUMENT = Long.MIN_VALUE;
  private static final long ONE_DOCUMENT = 1L << 32;

  private final boolean countsDocuments;

  /**
   * For each word, from the top: a bit for whether the open document holds it, 31 bits for the
   * ended documents that do, and 32 for its count.
   */
  private long[] figures = {};

  /** The words whose count is not 0. */
  private int[] counted = {};

  private int size;

  /** The different words of the open document. */
  private int[] opened = {};

  private int openedCount;
  private int added;

  /** Takes what was read only to fetch it, so that the compiler keeps the loads. */
  long fetched;

  IdCounts(boolean countsDocuments) {
    this.countsDocuments = countsDocuments;
  }

  /** Makes room for the numbers below {@code limit}. */
  void reserve(int limit) {
    if (figures.length <= limit) {
      figures = Arrays.copyOf(figures, limit + limit / 2 + 1);
      counted = Arrays.copyOf(counted, figures.length);
      opened = countsDocuments ? Arrays.copyOf(opened, figures.length) : opened;
    }
  }

  void add(int[] ids, int from, int to) {
    added += to - from;
    if (countsDocuments) {
      fetched = fetch(ids, from, to);
      addToDocument(ids, from, to);
    } else {
      addOccurrences(ids, from, to);
    }
  }

  private void addOccurrences(int[] ids, int from, int to) {
    long[] figures = this.figures;
    int[] counted = this.counted;
    int size = this.size;
    for (int i = from; i < to; i++) {
      int id = ids[i];
      counted[size] = id;
      size += (int) ((figures[id]++ - 1) >>> 63);
    }
    this.size = size;
  }

  /** Reads the figures in a loop so short that many cache misses are under way at once. */
  private long fetch(int[] ids, int from, int to) {
    long sum = 0;
    for (int i = from; i < to; i++) {
      sum += figures[ids[i]];
    }
    return sum;
  }

  private void addToDocument(int[] ids, int from, int to) {
    long[] figures = this.figures;
    int[] opened = this.opened;
    int count = openedCount;
    for (int i = from; i < to; i++) {
      int id = ids[i];
      long held = figures[id];
      if (held == 0) {
        counted[size++] = id;
      }
      figures[id] = (held + 1) | IN_OPEN_DOCUMENT;
      opened[count] = id;
      count += (int) (~held >>> 63);
    }
    openedCount = count;
  }

  void endDocument() {
    for (int i = 0; i < openedCount; i++) {
      figures[opened[i]] = (figures[opened[i]] ^ IN_OPEN_DOCUMENT) + ONE_DOCUMENT;
    }
    openedCount = 0;
  }

  /** Whether the figures must be taken out before more are added. */
  boolean isNearOverflow() {
    return added >= MOST_ADDED;
  }

  boolean hasOpenDocument() {
    return openedCount > 0;
  }

  /** Ends the open document without counting it, and gives its words to the sink. */
  void takeOpenDocument(Sink sink) throws IOException {
    for (int i = 0; i < openedCount; i++) {
      figures[opened[i]] ^= IN_OPEN_DOCUMENT;
      if (opened[i] != Words.LEFT_OUT) {
        sink.take(opened[i], 0, 0);
      }
    }
    openedCount = 0;
  }

  /** How many words {@link #takeAll} would give. */
  int size() {
    return size == 0 || figures[Words.LEFT_OUT] == 0 ? size : size - 1;
  }

  /** Gives all words to the sink, and starts anew. No document may be open. */
  void takeAll(Sink sink) throws IOException {
    if (size > figures.length / 32) {
      // In the order of their numbers, the words' figures and spellings are read from end to end.
      for (int id = 0, listed = 0; listed < size; id++) {
        counted[listed] = id;
        listed += (int) (-figures[id] >>> 63);
      }
    }
    for (int i = 0; i < size; i++) {
      int id = counted[i];
      if (id != Words.LEFT_OUT) {
        sink.take(id, figures[id] % ONE_DOCUMENT, figures[id] / ONE_DOCUMENT);
      }
      figures[id] = 0;
    }
    size = 0;
    added = 0;
  }

  /** Takes a word's figures. */
  @FunctionalInterface
  interface Sink {
    void take(int id, long count, long documents) throws IOException;
  }
}
