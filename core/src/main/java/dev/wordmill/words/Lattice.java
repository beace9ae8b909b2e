package dev.wordmill.words;

import java.util.Arrays;

/**
 * The candidate words of one stretch of Chinese, and the likeliest way through them (Viterbi's
 * algorithm). Positions count characters. Candidates must be added in the order of their starts.
 */
final class Lattice {
  /** The candidate that stands before the text, and so ends every list and path. */
  private static final int ORIGIN = 0;

  private static final int NO_CANDIDATE = -1;

  private final ChineseModel model;

  /** For each position, the last candidate added that ends there. */
  private final int[] lastEndingAt;

  // One element for each candidate.
  private int[] words = new int[64];
  private int[] starts = new int[64];
  private int[] otherWithSameEnd = new int[64];
  private int[] bestPrevious = new int[64];
  private long[] scores = new long[64];
  private int size;
  private int length;

  Lattice(ChineseModel model, int longestText) {
    this.model = model;
    lastEndingAt = new int[longestText + 2];
  }

  void reset(int length) {
    this.length = length;
    Arrays.fill(lastEndingAt, 0, length + 2, NO_CANDIDATE);
    lastEndingAt[0] = ORIGIN;
    words[ORIGIN] = model.textStart;
    otherWithSameEnd[ORIGIN] = NO_CANDIDATE;
    size = 1;
  }

  /**
   * Adds a candidate. Some candidate must end at its start.
   *
   * @param share its part of the probability of {@code word}: 1, unless that is a class of words
   */
  void add(int start, int end, int word, double share) {
    if (size == words.length) {
      grow();
    }
    long best = Long.MIN_VALUE;
    for (int before = lastEndingAt[start];
        before != NO_CANDIDATE;
        before = otherWithSameEnd[before]) {
      long score = scores[before] + logarithm(share * model.probability(words[before], word));
      if (score > best) {
        best = score;
        bestPrevious[size] = before;
      }
    }
    words[size] = word;
    starts[size] = start;
    scores[size] = best;
    otherWithSameEnd[size] = lastEndingAt[end];
    lastEndingAt[end] = size++;
  }

  /** For each word on the best path, sets its end and its number at the index of its start. */
  void bestPath(int[] endByStart, int[] wordByStart) {
    add(length, length + 1, model.textEnd, 1);
    int end = length;
    for (int step = bestPrevious[size - 1]; step != ORIGIN; step = bestPrevious[step]) {
      endByStart[starts[step]] = end;
      wordByStart[starts[step]] = words[step];
      end = starts[step];
    }
  }

  /**
   * The base-2 logarithm in fixed point, to within 0.09, read off the exponent and mantissa. {@code
   * Math.log} may differ in its last bit between machines, and could break a tie differently.
   */
  private static long logarithm(double probability) {
    return (Double.doubleToRawLongBits(probability) - Double.doubleToRawLongBits(1)) >> 32;
  }

  private void grow() {
    words = Arrays.copyOf(words, 2 * size);
    starts = Arrays.copyOf(starts, 2 * size);
    otherWithSameEnd = Arrays.copyOf(otherWithSameEnd, 2 * size);
    bestPrevious = Arrays.copyOf(bestPrevious, 2 * size);
    scores = Arrays.copyOf(scores, 2 * size);
  }
}
