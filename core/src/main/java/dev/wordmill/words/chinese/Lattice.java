package dev.wordmill.words.chinese;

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
  private int[] costs = new int[64];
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
   * @param word its entry in the lexicon, which may be a class of words, or {@link Lexicon#NONE}
   * @param spelling the cost of this spelling among all that the entry stands for
   */
  void add(int start, int end, int word, int spelling) {
    if (size == words.length) {
      grow();
    }
    int alone = word == Lexicon.NONE ? 0 : model.words.cost(word);
    int best = Integer.MAX_VALUE;
    for (int before = lastEndingAt[start];
        before != NO_CANDIDATE;
        before = otherWithSameEnd[before]) {
      int cost = costs[before] + model.costAfter(words[before], word, alone);
      if (cost < best) {
        best = cost;
        bestPrevious[size] = before;
      }
    }
    words[size] = word;
    starts[size] = start;
    costs[size] = best + spelling;
    otherWithSameEnd[size] = lastEndingAt[end];
    lastEndingAt[end] = size++;
  }

  /** For each word on the best path, sets its end and its number at the index of its start. */
  void bestPath(int[] endByStart, int[] wordByStart) {
    add(length, length + 1, model.textEnd, 0);
    int end = length;
    for (int step = bestPrevious[size - 1]; step != ORIGIN; step = bestPrevious[step]) {
      endByStart[starts[step]] = end;
      wordByStart[starts[step]] = words[step];
      end = starts[step];
    }
  }

  private void grow() {
    words = Arrays.copyOf(words, 2 * size);
    starts = Arrays.copyOf(starts, 2 * size);
    otherWithSameEnd = Arrays.copyOf(otherWithSameEnd, 2 * size);
    bestPrevious = Arrays.copyOf(bestPrevious, 2 * size);
    costs = Arrays.copyOf(costs, 2 * size);
  }
}
