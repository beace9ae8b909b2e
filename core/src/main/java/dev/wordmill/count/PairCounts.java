package dev.wordmill.count;

import dev.wordmill.tokenize.Words;
import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Sums one thread's pairs of numbered words, so that a pair is spelled once and not each time that
 * it occurs. A pair with its count is one long: 22 bits for each word, and 20 for the count.
 *
 * <p>As in the shared table, pairs wait in a queue for their shard, so that those that are added
 * together touch few pages. A shard that may not grow any more passes its sums on.
 */
final class PairCounts {
  private static final int WORD_BITS = 22;
  private static final int COUNT_BITS = 20;
  private static final long MOST_COUNT = (1 << COUNT_BITS) - 1;

  private static final int SHARDS = 64;
  private static final int LONGEST_QUEUE = 2048;

  /** Keeps the queues' ends, which move at about the same pace, out of one set of the cache. */
  private static final int SKEW = 8;

  /** Drawn for each run, so that no input can be made to collide. */
  private final long factor = ThreadLocalRandom.current().nextLong() | 1;

  private final Sink sink;
  private final int mostSlots;
  private final int queueLength;
  private final long[] queues;
  private final int[] queued = new int[SHARDS];
  private final int[] homes;

  /** Open addressing with linear probing, at most half full. */
  private final long[][] shards = new long[SHARDS][0];

  private final int[] sizes = new int[SHARDS];

  /** Takes what was read only to fetch it, so that the compiler keeps the loads. */
  long fetched;

  PairCounts(long memoryBytes, Sink sink) {
    this.sink = sink;
    mostSlots = (int) Long.highestOneBit(Math.max(4, memoryBytes / SHARDS / Long.BYTES * 2 / 3));
    queueLength = Math.max(1, Math.min(LONGEST_QUEUE, mostSlots / 8));
    queues = new long[SHARDS * (queueLength + SKEW)];
    homes = new int[queueLength];
  }

  static int first(long sum) {
    return (int) (sum >>> (COUNT_BITS + WORD_BITS));
  }

  static int second(long sum) {
    return (int) (sum >>> COUNT_BITS) & ((1 << WORD_BITS) - 1);
  }

  static long count(long sum) {
    return sum & MOST_COUNT;
  }

  /** Whether the numbers below {@code limit} fit. */
  static boolean canHold(int limit) {
    return limit <= 1 << WORD_BITS;
  }

  /** Counts each two neighbours of which neither is {@link Words#LEFT_OUT}. */
  void addNeighbours(int[] ids, int from, int to) throws IOException {
    for (int i = from + 1; i < to; i++) {
      long pair = (long) ids[i - 1] << WORD_BITS | ids[i];
      int shard = (int) (hash(pair) >>> 26) & (SHARDS - 1);
      int length = queued[shard];
      queues[shard * (queueLength + SKEW) + length] = pair;
      length += (-ids[i - 1] & -ids[i]) >>> 31;
      queued[shard] = length;
      if (length == queueLength) {
        deliver(shard);
      }
    }
  }

  private long hash(long pair) {
    long mixed = pair * factor;
    return (mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L;
  }

  private int homeOf(long pair, long[] slots) {
    return (int) (hash(pair) >>> (Long.numberOfLeadingZeros(slots.length) + 1));
  }

  private void deliver(int shard) throws IOException {
    int count = queued[shard];
    while (2 * (sizes[shard] + count) > shards[shard].length) {
      if (shards[shard].length == mostSlots) {
        passOn(shard);
      } else {
        grow(shard);
      }
    }
    long[] slots = shards[shard];
    int from = shard * (queueLength + SKEW);
    for (int i = 0; i < count; i++) {
      homes[i] = homeOf(queues[from + i], slots);
    }
    fetched = fetch(slots, count);
    sizes[shard] += add(slots, from, count);
    queued[shard] = 0;
  }

  /** Reads the slots in a loop so short that many cache misses are under way at once. */
  private long fetch(long[] slots, int count) {
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += slots[homes[i]];
    }
    return sum;
  }

  /** Returns how many of the pairs were new. */
  private int add(long[] slots, int from, int count) throws IOException {
    int known = 0;
    for (int i = 0; i < count; i++) {
      long pair = queues[from + i];
      int at = homes[i];
      long held = slots[at];
      // This is one branch for both ways to end a probe: an empty slot, and the pair's own.
      while ((-(held >>> COUNT_BITS ^ pair) & -(held >>> COUNT_BITS)) < 0) {
        at = (at + 1) & (slots.length - 1);
        held = slots[at];
      }
      known += (int) (-count(held) >>> 63);
      if (count(held) == MOST_COUNT) {
        sink.take(held);
        held = 0;
      }
      slots[at] = pair << COUNT_BITS | (count(held) + 1);
    }
    return count - known;
  }

  private void grow(int shard) {
    long[] old = shards[shard];
    long[] slots = new long[Math.max(4, 2 * old.length)];
    compact(old);
    for (int i = 0; i < sizes[shard]; i++) {
      int at = homeOf(old[i] >>> COUNT_BITS, slots);
      while (slots[at] != 0) {
        at = (at + 1) & (slots.length - 1);
      }
      slots[at] = old[i];
    }
    shards[shard] = slots;
  }

  /** Moves the used slots to the front, without a branch on whether each is used. */
  private static void compact(long[] slots) {
    int filled = 0;
    for (long slot : slots) {
      slots[filled] = slot;
      filled += (int) (-count(slot) >>> 63);
    }
  }

  private void passOn(int shard) throws IOException {
    long[] slots = shards[shard];
    compact(slots);
    for (int i = 0; i < sizes[shard]; i++) {
      sink.take(slots[i]);
    }
    Arrays.fill(slots, 0);
    sizes[shard] = 0;
  }

  /** Passes all sums on. */
  void flush() throws IOException {
    for (int shard = 0; shard < SHARDS; shard++) {
      deliver(shard);
      if (sizes[shard] > 0) {
        passOn(shard);
      }
    }
  }

  /** Takes pairs with their counts. The same pair may come again. */
  @FunctionalInterface
  interface Sink {
    void take(long sum) throws IOException;
  }
}
