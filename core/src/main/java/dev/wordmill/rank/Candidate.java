package dev.wordmill.rank;

import dev.wordmill.work.UnsignedBytes;

/** A word with all that decides its rank. */
final class Candidate {
  /**
   * The object, its figures, the headers of its arrays, and its place in a list that is being
   * sorted.
   */
  private static final int OVERHEAD_BYTES = 112;

  final byte[] word;
  final long score;
  final long count;

  /** See {@link Scorer#carried}. */
  private final long[] carried;

  Candidate(byte[] word, long score, long count, long... carried) {
    this.word = word;
    this.score = score;
    this.count = count;
    this.carried = carried;
  }

  /** One of the carried figures. Those of a word that does not occur are all 0. */
  long carried(int place) {
    return count == 0 ? 0 : carried[place];
  }

  static long heapBytes(int wordLength) {
    return OVERHEAD_BYTES + (long) wordLength;
  }

  /** By score descending, then by count descending, then by unsigned bytes ascending. */
  static int bestFirst(Candidate one, Candidate other) {
    if (one.score != other.score) {
      return Long.compare(other.score, one.score);
    }
    if (one.count != other.count) {
      return Long.compare(other.count, one.count);
    }
    return UnsignedBytes.compare(one.word, other.word);
  }
}
