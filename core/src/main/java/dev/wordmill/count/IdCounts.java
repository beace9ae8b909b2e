package dev.wordmill.count;

import static java.util.Objects.requireNonNull;

import dev.wordmill.tokenize.Words;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The counts of numbered words in one group, and the documents that hold them. All figures of a
 * word are one int of a plain array, so counting it takes no hash and touches one place in memory.
 * Emptying the array looks only at the words that were counted.
 */
final class IdCounts {
  /** Before so many words have been added, every figure that is passed on fits an int. */
  private static final int MOST_ADDED = 1 << 30;

  private static final int IN_OPEN_DOCUMENT = 1 << 31;
  private static final int HAS_CARRY = 1 << 30;
  private static final int ONE_DOCUMENT = 1 << 15;

  /** A count is carried when it gets this bit, so its documents are never too many for theirs. */
  private static final int FULL_COUNT = 1 << 14;

  private static final long[] NO_CARRY = new long[2];

  private final boolean countsDocuments;

  /**
   * For each word, from the top: a bit for whether the open document holds it, one for whether it
   * is in {@link #carried}, 15 bits for the ended documents that hold it, and 15 for its count.
   * They are this narrow so that the array takes few pages and lines of the processor's cache.
   */
  private int[] figures = {};

  /** The count and the documents that the few frequent words have had no room for there. */
  private final Map<Integer, long[]> carried = new HashMap<>();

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
    }
    for (int next = from; next < to; ) {
      next = countsDocuments ? addToDocument(ids, next, to) : addOccurrences(ids, next, to);
      carryIfFull(ids[next - 1]);
    }
  }

  /** Stops after a word whose count is full, and returns where. So the loop makes no call. */
  private int addOccurrences(int[] ids, int from, int to) {
    int[] figures = this.figures;
    int[] counted = this.counted;
    int size = this.size;
    int i = from;
    while (i < to) {
      int id = ids[i++];
      int held = figures[id]++;
      counted[size] = id;
      size += (held - 1) >>> 31;
      if (((held + 1) & FULL_COUNT) != 0) {
        break;
      }
    }
    this.size = size;
    return i;
  }

  private void carryIfFull(int id) {
    if ((figures[id] & FULL_COUNT) != 0) {
      long[] sums = carried.computeIfAbsent(id, first -> new long[2]);
      sums[0] += FULL_COUNT;
      sums[1] += documentsOf(figures[id]);
      figures[id] = (figures[id] & IN_OPEN_DOCUMENT) | HAS_CARRY;
    }
  }

  private static int documentsOf(int figure) {
    return (figure & (HAS_CARRY - 1)) / ONE_DOCUMENT;
  }

  /** Reads the figures in a loop so short that many cache misses are under way at once. */
  private long fetch(int[] ids, int from, int to) {
    long sum = 0;
    for (int i = from; i < to; i++) {
      sum += figures[ids[i]];
    }
    return sum;
  }

  /** Stops as {@link #addOccurrences} does. */
  private int addToDocument(int[] ids, int from, int to) {
    int[] figures = this.figures;
    int[] opened = this.opened;
    int count = openedCount;
    int i = from;
    while (i < to) {
      int id = ids[i++];
      int held = figures[id];
      if (held == 0) {
        counted[size++] = id;
      }
      figures[id] = (held + 1) | IN_OPEN_DOCUMENT;
      opened[count] = id;
      count += ~held >>> 31;
      if (((held + 1) & FULL_COUNT) != 0) {
        break;
      }
    }
    openedCount = count;
    return i;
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
        listed += -figures[id] >>> 31;
      }
    }
    for (int i = 0; i < size; i++) {
      int id = counted[i];
      if (id != Words.LEFT_OUT) {
        long[] carry = (figures[id] & HAS_CARRY) == 0 ? NO_CARRY : requireNonNull(carried.get(id));
        sink.take(id, carry[0] + figures[id] % ONE_DOCUMENT, carry[1] + documentsOf(figures[id]));
      }
      figures[id] = 0;
    }
    carried.clear();
    size = 0;
    added = 0;
  }

  /** Takes a word's figures. */
  @FunctionalInterface
  interface Sink {
    void take(int id, long count, long documents) throws IOException;
  }
}
