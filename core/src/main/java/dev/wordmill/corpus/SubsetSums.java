package dev.wordmill.corpus;

import dev.wordmill.records.Operator;
import dev.wordmill.tokenize.WordIds;
import java.io.IOException;
import java.util.Arrays;

/**
 * The sum of each stored word in one subset. A reader asks many questions of the same subset, so
 * the first adds the sums up, and the others find them here. Threads share it.
 */
final class SubsetSums {
  /** No int of a {@link Part} can overflow before so many words have been added. */
  private static final int MOST_ADDED = 1 << 30;

  /** The conditions that choose the subset. */
  final String conditions;

  private final long[] counts;
  private long segmentsLeft;

  SubsetSums(String conditions, int words, long segments) {
    this.conditions = conditions;
    this.counts = new long[words];
    this.segmentsLeft = segments;
  }

  /** It stays false for good if the question that adds the sums up fails or is stopped. */
  synchronized boolean isComplete() {
    return segmentsLeft == 0;
  }

  /** Only once the sums are complete. */
  long of(int id) {
    return counts[id];
  }

  private synchronized void add(int[] more, long segments) {
    for (int id = 0; id < more.length; id++) {
      counts[id] += more[id];
    }
    segmentsLeft -= segments;
  }

  /** What one thread has added up and not yet passed on. */
  final class Part {
    private final int[] sums = new int[counts.length];
    private int added;
    private long segments;

    void add(WordCodes codes, int from, int to) {
      codes.addTo(sums, from, to);
      added += to - from;
    }

    /** Notes that a segment is done, and returns whether it is time to {@link #passOn}. */
    boolean endSegment() {
      segments++;
      return added > MOST_ADDED;
    }

    /** Gives the sums to the thread's operator, keeps them for later questions, and starts anew. */
    void passOn(Operator operator, WordIds vocabulary) throws IOException {
      if (segments > 0) {
        SubsetSums.this.add(sums, segments);
        operator.summed(vocabulary, id -> sums[id]);
        Arrays.fill(sums, 0);
        added = 0;
        segments = 0;
      }
    }
  }
}
