package dev.wordmill.corpus;

import dev.wordmill.tokenize.WordIds;

/** Gives each word of a corpus one number, for as long as there is room. Threads share it. */
final class SharedVocabulary {
  /** In place of a number. */
  static final int NO_ROOM = -1;

  /** A thread has up to three tokenizers for a question, and each keeps an int for every word. */
  private static final int BYTES_PER_WORD_AND_THREAD = 3 * Integer.BYTES;

  private final WordIds words = new WordIds();
  private final long mostBytes;
  private final int threads;

  SharedVocabulary(long mostBytes, int threads) {
    this.mostBytes = mostBytes;
    this.threads = threads;
  }

  /** The number of a word of one thread's own numbering, or {@link #NO_ROOM}. */
  synchronized int numberOf(WordIds own, int id) {
    if (heapBytes() + own.length(id) > mostBytes || words.size() == WordCodes.MOST_WORDS) {
      return NO_ROOM;
    }
    return words.add(own.text().array(), own.start(id), own.length(id), own.marks(id));
  }

  /** With what the threads of a question will keep for these words. */
  synchronized long heapBytes() {
    return words.heapBytes() + (long) BYTES_PER_WORD_AND_THREAD * threads * words.size();
  }

  /** Only for reading, once no more words are added. */
  WordIds words() {
    return words;
  }
}
