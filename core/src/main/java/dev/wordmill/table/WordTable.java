package dev.wordmill.table;

import dev.wordmill.work.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Counts the words of all threads, each of which fills it through a {@link TableFiller}.
 *
 * <p>It is a row of {@link Shard}s, each with its own lock. A very frequent short word is also
 * among the long ones, so whoever reads the table adds up what it is given. Sums are not checked
 * here. Callers check their total, which no single count can exceed.
 *
 * <p>Hashing fills the shards evenly, so when one finds no more memory all are full. Then a round
 * of draining begins: each thread that comes to the table gives one batch of shards after the other
 * to its {@link Drain}, and all go on when the table is empty. Shards keep their memory, so a count
 * that spills makes no garbage.
 */
public final class WordTable {
  /** With more, the merge would be slower; with fewer, a delivery would touch too many pages. */
  private static final int MOST_SHARD_BITS = 6;

  final Hashing hashing = new Hashing();

  /** How many shards there are of each kind. The short ones come first. */
  final int shardsOfAKind;

  private final Shard[] shards;
  private final LongSupplier room;
  private final int batches;
  private final AtomicLong bytes = new AtomicLong();

  private volatile boolean isDraining;
  private volatile int roundsEnded;

  // Of the round that is under way, under this object's lock.
  private int batchesGiven;
  private int batchesDone;
  private boolean keepsMemory;
  private @Nullable Throwable failure;

  /** {@code room} says how many bytes the table may take, which may change at any time. */
  public WordTable(LongSupplier room, int threads) {
    long usualBytes = room.getAsLong();
    int bits = (63 - Long.numberOfLeadingZeros(usualBytes / 2048 | 1)) / 2;
    this.room = room;
    this.shardsOfAKind = 1 << Math.min(MOST_SHARD_BITS, bits);
    this.batches = Math.min(threads, shardsOfAKind);
    this.shards = new Shard[2 * shardsOfAKind];
    for (int i = 0; i < shardsOfAKind; i++) {
      shards[i] = new ShortWords(hashing);
      shards[shardsOfAKind + i] = new LongWords(usualBytes / shardsOfAKind);
    }
  }

  /** See {@link Shard#add}. */
  void add(int number, Delivery words, Drain drain) throws IOException {
    Shard shard = shards[number];
    boolean insists = false;
    while (true) {
      int rounds = roundsEnded;
      if (!isDraining) {
        synchronized (shard) {
          if (!shard.isSealed && tryToAdd(shard, words, insists)) {
            return;
          }
          // If the shard is empty, the others hold the memory and have to let go of it.
          insists = !shard.isSealed && shard.size == 0;
        }
      }
      drain(rounds, !insists && !isOverdrawn(), drain);
    }
  }

  private boolean tryToAdd(Shard shard, Delivery words, boolean insists) {
    if (!shard.canNumber(words)) {
      return false;
    }
    long growth = shard.bytesToGrow(words);
    if (growth > 0 && bytes.addAndGet(growth) > room.getAsLong() && !(insists && shard.size == 0)) {
      bytes.addAndGet(-growth);
      return false;
    }
    long expected = shard.bytes() + growth;
    shard.add(words);
    if (shard.bytes() != expected) {
      bytes.addAndGet(shard.bytes() - expected);
    }
    return true;
  }

  private boolean isOverdrawn() {
    return bytes.get() > room.getAsLong();
  }

  boolean makeRoom(Drain drain) throws IOException {
    boolean hasDrained = false;
    for (int rounds = roundsEnded; isOverdrawn(); rounds = roundsEnded) {
      drain(rounds, false, drain);
      hasDrained = true;
    }
    return hasDrained;
  }

  /** Drains the table for good. Many threads may share in that, once none adds any more. */
  public void drainRest(Drain drain) throws IOException {
    int rounds = roundsEnded;
    if (bytes.get() > 0) {
      drain(rounds, false, drain);
    }
  }

  /** Takes part in the round that follows so many others, unless that has ended already. */
  private void drain(int rounds, boolean keeps, Drain drain) throws IOException {
    for (int batch = nextBatch(rounds, keeps); batch >= 0; batch = nextBatch(rounds, keeps)) {
      try {
        drainBatch(batch, drain);
      } catch (IOException | RuntimeException | Error e) {
        fail(e);
        throw e;
      }
      endBatch();
    }
    drain.tidy();
  }

  /** Begins the round if need be. When all batches are given, waits for its end and returns -1. */
  private synchronized int nextBatch(int rounds, boolean keeps) throws IOException {
    if (rounds == roundsEnded && !isDraining) {
      isDraining = true;
      batchesGiven = 0;
      batchesDone = 0;
      keepsMemory = keeps;
    }
    while (rounds == roundsEnded) {
      if (failure != null) {
        Workers.rethrow(failure);
      }
      if (batchesGiven < batches) {
        return batchesGiven++;
      }
      Workers.await(this);
    }
    return -1;
  }

  private void drainBatch(int batch, Drain drain) throws IOException {
    List<Shard> filled = new ArrayList<>();
    for (int i = batch; i < shards.length; i += batches) {
      synchronized (shards[i]) {
        shards[i].isSealed = true;
        if (shards[i].size > 0) {
          filled.add(shards[i]);
        }
      }
    }
    if (!filled.isEmpty()) {
      drain.take(filled);
    }
    for (int i = batch; i < shards.length; i += batches) {
      synchronized (shards[i]) {
        long before = shards[i].bytes();
        shards[i].clear(keepsMemory);
        shards[i].isSealed = false;
        bytes.addAndGet(shards[i].bytes() - before);
      }
    }
  }

  private synchronized void endBatch() {
    if (++batchesDone == batches) {
      // In this order, or a thread could take this round for the next, and begin that.
      isDraining = false;
      roundsEnded++;
      notifyAll();
    }
  }

  /** The round never ends, so every thread that comes to the table meets the same failure. */
  private synchronized void fail(Throwable cause) {
    failure = cause;
    notifyAll();
  }

  /** Makes a run of each shard, once none adds any more. The runs then own the table's memory. */
  public List<Run> toRuns(Partitioner partitioner) {
    List<Run> filled = new ArrayList<>();
    for (int i = 0; i < shards.length; i++) {
      // The kinds take turns, so that the JIT has seen both before it compiles the sort.
      Shard shard = shards[i / 2 + i % 2 * shardsOfAKind];
      if (shard.size > 0) {
        filled.add(new ShardRun(shard, partitioner));
      }
    }
    Arrays.fill(shards, new ShortWords(hashing));
    return filled;
  }
}
