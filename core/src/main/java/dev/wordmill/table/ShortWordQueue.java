package dev.wordmill.table;

/**
 * {@link ShortWord}s that wait for their table, in lanes by the top bits of their hash. The words
 * of a lane all lie in one slice of the table, so adding them together touches few pages of memory.
 */
final class ShortWordQueue {
  private static final int MOST_LANE_BITS = 6;
  static final int LONGEST_LANE = 4096;

  /** Keeps the lanes' ends, which move at about the same pace, out of one set of the cache. */
  private static final int SKEW = 8;

  final long[] words;
  private final int[] ends;
  private final int laneBits;
  private final int laneLongs;

  ShortWordQueue(long budgetBytes) {
    long capacity = Math.max(4, budgetBytes / ShortWord.BYTES);
    laneBits = Math.min(MOST_LANE_BITS, (63 - Long.numberOfLeadingZeros(capacity)) / 2);
    laneLongs = 2 * (int) Math.min(LONGEST_LANE, capacity >> laneBits);
    ends = new int[1 << laneBits];
    words = new long[ends.length * (laneLongs + SKEW)];
    for (int lane = 0; lane < ends.length; lane++) {
      clear(lane);
    }
  }

  int lanes() {
    return ends.length;
  }

  int laneOf(long hash) {
    return (int) (hash >>> -laneBits);
  }

  /** Returns whether the lane is now full, and must be emptied. */
  boolean add(int lane, long first, long second) {
    int end = ends[lane];
    words[end] = first;
    words[end + 1] = second;
    ends[lane] = end + 2;
    return end + 2 == start(lane) + laneLongs;
  }

  /** Where the lane starts in {@link #words}. */
  int start(int lane) {
    return lane * (laneLongs + SKEW);
  }

  int end(int lane) {
    return ends[lane];
  }

  void clear(int lane) {
    ends[lane] = start(lane);
  }
}
