package dev.wordmill.count;

import dev.wordmill.tokenize.Words;
import java.io.IOException;
import java.util.Arrays;

/**
 * The counts of numbered words in one group, and the documents that hold them. These are plain
 * arrays, so counting a word takes no hash and no branch, and emptying them looks only at the words
 * that were counted.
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

  /** The distinct words of the open document. */
  private int[] opened = {};

  private int openedCount;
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
    int[] counted = this.counted;
    int size = this.size;
    for (int i = from; i < to; i++) {
      int id = ids[i];
      counted[size] = id;
      size += (counts[id]++ - 1) >>> 31;
    }
    this.size = size;
    added += to - from;
    if (countsDocuments) {
      addToDocument(ids, from, to);
    }
  }

  private void addToDocument(int[] ids, int from, int to) {
    long[] documents = this.documents;
    int[] opened = this.opened;
    int count = openedCount;
    for (int i = from; i < to; i++) {
      int id = ids[i];
      long held = documents[id];
      int isNew = ((int) held - serial) >>> 31;
      documents[id] = ((held >>> 32) + isNew) << 32 | serial;
      opened[count] = id;
      count += isNew;
    }
    openedCount = count;
  }

  void endDocument() {
    serial += openedCount > 0 ? 1 : 0;
    openedCount = 0;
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
    for (int i = 0; i < openedCount; i++) {
      documents[opened[i]] -= 1L << 32;
      if (opened[i] != Words.LEFT_OUT) {
        sink.take(opened[i], 0, 0);
      }
    }
    endDocument();
  }

  /** Gives all words to the sink, and starts anew. No document may be open. */
  void takeAll(Sink sink) throws IOException {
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
