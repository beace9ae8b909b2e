package dev.wordmill.corpus;

/**
 * The sum of each stored word in one subset. A reader asks many questions of the same subset, so
 * the first adds the sums up, and the others find them here. Threads share it.
 */
final class SubsetSums {
  /** The conditions that choose the subset. */
  final String conditions;

  private final long[] counts;
  private volatile boolean isComplete;

  SubsetSums(String conditions, int words) {
    this.conditions = conditions;
    this.counts = new long[words];
  }

  synchronized void add(int[] more) {
    for (int id = 0; id < more.length; id++) {
      counts[id] += more[id];
    }
  }

  /** Says that every segment has been added. */
  void complete() {
    isComplete = true;
  }

  boolean isComplete() {
    return isComplete;
  }

  /** Only once the sums are complete. */
  long of(int id) {
    return counts[id];
  }
}
