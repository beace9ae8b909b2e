package dev.wordmill.count;

import dev.wordmill.tokenize.Words;
import java.io.IOException;
import java.util.Arrays;

/**
 * The counts of numbered words in one group, and the documents that hold them. These are plain
 * arrays, so counting a word takes no hash, and emptying them looks only at the words that were
 * counted.
 */
final class IdCounts {
  /** No figure can overflow before so many words and documents have been added. */
  private static final int MOST_ADDED = 1 << 30;

  private final boolean countsDocuments;
  private int[] counts = {};

  /**
   * For each word, its documents in the high half, and the serial of the last one in the low half.
   */
  private long[] documents = {};

  /** The words whose count is not 0. */
  private int[] counted = {};

  private int size;

  /**
   * The words of the open document, as long as they fit. Past that, {@link #counted} is no longer.
   */
  private int[] opened = {};

  private int openedCount;

  /** Whether {@link #opened} lacks words of the open document. It still does after it has grown. */
  private boolean hasOverflowed;

  private int serial = 1;
  private int added;

  IdCounts(boolean countsDocuments) {
    this.countsDocuments = countsDocuments;
  }

  /** Makes room for the numbers below {@code limit}. */
  void reserve(int limit) {
    if (counts.length <= limit) {
      counts = Arrays.copyOf(counts, limit + limit / 2 + 1);
      counted = Arrays.copyOf(counted, counts.length);
      documents = countsDocuments ? Arrays.copyOf(documents, counts.length) : documents;
      opened = countsDocuments ? Arrays.copyOf(opened, counts.length) : opened;
    }
  }

  void add(int[] ids, int from, int to) {
    int[] counts = this.counts;
    for (int i = from; i < to; i++) {
      if (counts[ids[i]]++ == 0) {
        counted[size++] = ids[i];
      }
    }
    added += to - from;
    if (countsDocuments) {
      addToDocument(ids, from, to);
    }
  }

  private void addToDocument(int[] ids, int from, int to) {
    long[] documents = this.documents;
    int serial = this.serial;
    for (int i = from; i < to; i++) {
      long held = documents[ids[i]];
      int isNew = ((int) held - serial) >>> 31;
      documents[ids[i]] = ((held >>> 32) + isNew) << 32 | serial;
    }
    hasOverflowed |= openedCount + to - from > opened.length;
    if (!hasOverflowed) {
      System.arraycopy(ids, from, opened, openedCount, to - from);
    }
    openedCount += to - from;
  }

  void endDocument() {
    serial += openedCount > 0 ? 1 : 0;
    openedCount = 0;
    hasOverflowed = false;
  }

  /** Whether the figures must be taken out before more are added. */
  boolean isNearOverflow() {
    return added >= MOST_ADDED;
  }

  boolean hasOpenDocument() {
    return openedCount > 0;
  }

  /** Takes the open document out of the figures of its words, and gives those to the sink. */
  void takeOpenDocument(Sink sink) throws IOException {
    boolean isListed = !hasOverflowed;
    for (int i = 0; i < (isListed ? openedCount : size); i++) {
      int id = isListed ? opened[i] : counted[i];
      if ((int) documents[id] == serial && id != Words.LEFT_OUT) {
        documents[id] = ((documents[id] >>> 32) - 1) << 32;
        sink.take(id, 0, 0);
      }
    }
    endDocument();
  }

  /** Gives all words to the sink, and starts anew. No document may be open. */
  void takeAll(Sink sink) throws IOException {
    if (size > counts.length / 32) {
      // In the order of their numbers, the words' figures and spellings are read from end to end.
      for (int id = 0, listed = 0; listed < size; id++) {
        counted[listed] = id;
        listed += -counts[id] >>> 31;
      }
    }
    for (int i = 0; i < size; i++) {
      int id = counted[i];
      if (id != Words.LEFT_OUT) {
        sink.take(id, counts[id], countsDocuments ? documents[id] >>> 32 : 0);
      }
      counts[id] = 0;
      if (countsDocuments) {
        documents[id] = 0;
      }
    }
    size = 0;
    serial = 1;
    added = 0;
  }

  /** Takes a word's figures. */
  @FunctionalInterface
  interface Sink {
    void take(int id, long count, long documents) throws IOException;
  }
}
