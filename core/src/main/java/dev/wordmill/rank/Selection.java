package dev.wordmill.rank;

import java.io.Closeable;
import java.io.IOException;

/** Keeps the best of the words that it is offered. All offers come before all reading. */
interface Selection extends Closeable {
  /** Offers a word that follows the last in byte order. No number may be negative. */
  void offer(byte[] word, int length, long score, long count, long reference) throws IOException;

  /** Gives the words that were kept, in the order of {@link Candidate#bestFirst}. */
  void forEach(Visitor<Candidate> visitor) throws IOException;

  static void checkLimit(long limit) {
    if (limit < 1) {
      throw new IllegalArgumentException("the limit must be at least 1: " + limit);
    }
  }
}
