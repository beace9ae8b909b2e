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

  private static final long PAIR_MASK = (1L << (2 * WORD_BITS)) - 1;
  private static final int FEWEST_SLOTS = 4;
  private static final int SLOTS_IN_A_LINE = 8;

  /** A pair in a queue carries 20 bits of its hash, which can address so many slots. */
  private static final int MOST_SLOTS = 1 << COUNT_BITS;

  private static final int SHARDS = 64;
  private static final int LONGEST_QUEUE = 16 << 10;

  /** Keeps the queues' ends, which move at about the same pace, out of one set of the cache. */
  private static final int SKEW = 8;

  /** Drawn for each run, so that no input can be made to collide. */
  private final long factor = ThreadLocalRandom.current().nextLong() | 1;

  private final Sink sink;
  private final int mostSlots;
  private final int queueLength;

  /** How many pairs are queued between two looks at the queues' lengths. */
  private final int step;

  private final long[] queues;
  private final int[] queued = new int[SHARDS];

  /** Open addressing with linear probing, at most half full. */
  private final long[][] shards = new long[SHARDS][FEWEST_SLOTS];

  private final int[] sizes = new int[SHARDS];

  /** Takes what was read only to fetch it, so that the compiler keeps the loads. */
  long fetched;

  PairCounts(long memoryBytes, Sink sink) {
    this.sink = sink;
    long affordable = Math.min(MOST_SLOTS, memoryBytes / SHARDS / Long.BYTES * 2 / 3);
    mostSlots = (int) Long.highestOneBit(Math.max(FEWEST_SLOTS, affordable));
    queueLength = Math.max(1, Math.min(LONGEST_QUEUE, mostSlots / 8));
    step = Math.max(1, queueLength / 8);
    queues = new long[SHARDS * (queueLength + SKEW)];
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
    for (int first = from; first < to - 1; first += step) {
      enqueue(ids, first, Math.min(to - 1, first + step));
      for (int shard = 0; shard < SHARDS; shard++) {
        if (queued[shard] > queueLength - step) {
          deliver(shard);
        }
      }
    }
  }

  /** Every queue has room for all of these pairs, so the loop need not ask, and makes no call. */
  private void enqueue(int[] ids, int from, int to) {
    long[] queues = this.queues;
    int[] queued = this.queued;
    int stride = queueLength + SKEW;
    for (int i = from; i < to; i++) {
      long pair = (long) ids[i] << WORD_BITS | ids[i + 1];
      long hash = hash(pair);
      int shard = (int) (hash >>> 26) & (SHARDS - 1);
      int length = queued[shard];
      queued[shard] = length + ((-ids[i] & -ids[i + 1]) >>> 31);
      queues[shard * stride + length] = (hash & ~PAIR_MASK) | pair;
    }
  }

  /** Its top bits choose a pair's first slot, and wait above the pair in its queue. */
  private long hash(long pair) {
    long mixed = pair * factor;
    return (mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L;
  }

  private static int shiftFor(long[] slots) {
    return Long.numberOfLeadingZeros(slots.length) + 1;
  }

  private void deliver(int shard) throws IOException {
    int from = shard * (queueLength + SKEW);
    fetched = fetch(shards[shard]);
    addAtHome(shards[shard], from, from + queued[shard]);
    int to = keepWaiting(from, from + queued[shard]);
    while (2 * (sizes[shard] + to - from) > shards[shard].length) {
      if (shards[shard].length == mostSlots) {
        passOn(shard);
      } else {
        grow(shard);
      }
    }
    sizes[shard] += add(shards[shard], from, to);
    queued[shard] = 0;
  }

  /**
   * Reads a shard from end to end. A full queue touches most of its cache lines, and the processor
   * fetches them far faster in this order.
   */
  private static long fetch(long[] slots) {
    long sum = 0;
    for (int at = 0; at < slots.length; at += SLOTS_IN_A_LINE) {
      sum += slots[at];
    }
    return sum;
  }

  /**
   * Counts the pairs that are in their first slot, as most are, without a branch, and leaves zeros
   * in their places in the queue.
   */
  private void addAtHome(long[] slots, int from, int to) {
    long[] queues = this.queues;
    int shift = shiftFor(slots);
    for (int i = from; i < to; i++) {
      long waiting = queues[i];
      int at = (int) (waiting >>> shift) & (slots.length - 1);
      long held = slots[at];
      // A full count would carry into the pair, and so is left for later too.
      long difference = (held ^ waiting << COUNT_BITS) | (held ^ (held + 1));
      long miss = -(difference >>> COUNT_BITS) >> 63;
      slots[at] = held + 1 + miss;
      queues[i] = waiting & miss;
    }
  }

  /**
   * Closes the gaps in a queue, and returns where it ends then. As a part of {@link #addAtHome},
   * this would make each read of a slot wait for the one before it.
   */
  private int keepWaiting(int from, int to) {
    long[] queues = this.queues;
    int left = from;
    for (int i = from; i < to; i++) {
      long waiting = queues[i];
      queues[left] = waiting;
      left += (int) ((waiting | -waiting) >>> 63);
    }
    return left;
  }

  /** Returns how many of the pairs were new. */
  private int add(long[] slots, int from, int to) throws IOException {
    int shift = shiftFor(slots);
    int known = 0;
    for (int i = from; i < to; i++) {
      long pair = queues[i] & PAIR_MASK;
      int at = (int) (queues[i] >>> shift);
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
    return to - from - known;
  }

  private void grow(int shard) {
    long[] old = shards[shard];
    long[] slots = new long[2 * old.length];
    compact(old);
    for (int i = 0; i < sizes[shard]; i++) {
      int at = (int) (hash(old[i] >>> COUNT_BITS) >>> shiftFor(slots));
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
