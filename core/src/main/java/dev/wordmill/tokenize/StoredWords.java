package dev.wordmill.tokenize;

import org.jspecify.annotations.Nullable;

/**
 * The words that were found in a text earlier, so that a {@link Tokenizer} need not cut it again.
 * They are those of an analyzer that leaves no word out. It is used again and again.
 */
public final class StoredWords {
  /** Spells the {@link #ids}. It is the same for all the texts that one tokenizer sees. */
  final WordIds vocabulary;

  // For each word its number, and its start and end in turn. The starts never decrease.
  public int[] ids = {};
  public int[] edges = {};
  public int size;

  private byte @Nullable [] isCandidate;

  public StoredWords(WordIds vocabulary) {
    this.vocabulary = vocabulary;
  }

  /** Forgets the words, and makes room for so many. */
  public void reset(int capacity) {
    size = 0;
    if (ids.length < capacity) {
      ids = new int[capacity + capacity / 4];
      edges = new int[2 * ids.length];
    }
  }

  public int start(int word) {
    return edges[2 * word];
  }

  /** Says at which words a search's matches may start, by their numbers, or null for at any. */
  public void markCandidates(byte @Nullable [] words) {
    isCandidate = words;
  }

  /** The start of the first such word from {@code from} on, or else {@code to}. */
  public int nextCandidate(int from, int to) {
    byte[] marks = isCandidate;
    for (int word = firstFrom(from); word < size && start(word) < to; word++) {
      if (marks == null || marks[ids[word]] != 0) {
        return start(word);
      }
    }
    return to;
  }

  /** The first word that starts at a place or after it, or else {@link #size}. */
  int firstFrom(int place) {
    int low = 0;
    for (int high = size; low < high; ) {
      int middle = (low + high) >>> 1;
      if (start(middle) < place) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** A text that may bring its words along. */
  public interface Holder {
    /** Null if the text has to be cut. */
    @Nullable StoredWords storedWords();
  }
}
