package dev.wordmill.sort;

import dev.wordmill.table.CountCursor;
import dev.wordmill.table.Partitioner;
import dev.wordmill.table.Run;
import dev.wordmill.table.ShardRun;
import dev.wordmill.work.Budget;
import dev.wordmill.work.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The final sums of a count, merged as they are read. They may be read any number of times. */
public final class SortedCounts implements Closeable {
  /** Ranges per thread, so that one slow range does not leave the others idle. */
  private static final int RANGES_PER_THREAD = 8;

  private final Spills spills;
  private final long minCount;
  private int threads;
  private List<Run> runs;
  private boolean isLost;
  private boolean areSorted;

  SortedCounts(Spills spills, List<Run> tables, long minCount) {
    this.spills = spills;
    this.runs = tables;
    this.minCount = minCount;
    this.threads = spills.mergingThreads(tables, heapBytes());
  }

  /** All keys in order, on the caller's thread. */
  public CountCursor cursor() throws IOException {
    return new MergeCursor(wholeRuns(), new byte[0], null, minCount);
  }

  /** The same, with the keys that are below the least count. */
  public CountCursor cursorWithRare() throws IOException {
    return new MergeCursor(wholeRuns(), new byte[0], null, 0);
  }

  /** The keys of one of the {@link #ranges}. */
  public CountCursor cursor(KeyRange range) throws IOException {
    return new MergeCursor(wholeRuns(), range.from, range.to, minCount);
  }

  private synchronized List<Run> wholeRuns() throws IOException {
    if (isLost) {
      throw new IOException("these counts were lost in an earlier failure; count again");
    }
    if (!areSorted) {
      List<ShardRun> shards = shards();
      Workers.forEach(shards.size(), budget().threads(), shard -> shards.get(shard).sort());
      areSorted = true;
    }
    return runs;
  }

  private List<ShardRun> shards() {
    List<ShardRun> shards = new ArrayList<>();
    for (Run run : runs) {
      if (run instanceof ShardRun) {
        shards.add((ShardRun) run);
      }
    }
    return shards;
  }

  /** Cuts the keys into ranges whose text mostly fits in a thread's output buffer. */
  public List<KeyRange> ranges() throws IOException {
    long textBytes = 0;
    for (Run run : wholeRuns()) {
      textBytes += run.textBytes();
    }
    long largest = budget().outputBytes() / 2;
    long even = textBytes / ((long) threads * RANGES_PER_THREAD);
    return KeyRange.plan(runs, partitioner(), Math.max(largest / 16, Math.min(largest, even)));
  }

  /**
   * Reads all keys on all threads. Each thread reads its ranges, in order, into a sink of its own.
   *
   * @return the sinks, at least one, for the caller to combine
   */
  public <T> List<T> scan(Supplier<T> newSink, RangeReader<T> reader) throws IOException {
    List<KeyRange> ranges = ranges();
    List<T> sinks = new ArrayList<>();
    while (sinks.size() < Math.min(threads, ranges.size())) {
      sinks.add(newSink.get());
    }
    Workers.forEach(
        ranges.size(),
        threads,
        (thread, range) -> reader.read(cursor(ranges.get(range)), sinks.get(thread)),
        () -> {});
    return sinks;
  }

  /** The same in any order, which needs neither a sort nor a merge if nothing has spilled. */
  public <T> List<T> scanInAnyOrder(Supplier<T> newSink, RangeReader<T> reader) throws IOException {
    List<ShardRun> shards = shards();
    shards.removeIf(shard -> !shard.hasOwnKeys());
    if (shards.isEmpty() || shards.size() < runs.size()) {
      return scan(newSink, reader);
    }
    List<T> sinks = new ArrayList<>();
    while (sinks.size() < Math.min(threads, shards.size())) {
      sinks.add(newSink.get());
    }
    Workers.forEach(
        shards.size(),
        threads,
        (thread, shard) ->
            reader.read(shards.get(shard).openInAnyOrder(minCount), sinks.get(thread)),
        () -> {});
    return sinks;
  }

  /** The memory that the counts hold. */
  public long heapBytes() {
    long bytes = 0;
    for (Run run : runs) {
      bytes += run.heapBytes();
    }
    return bytes;
  }

  /** The memory that reading them on one thread takes, which follows from the longest keys. */
  public long cursorBytes() {
    return Spills.mergeBytes(runs);
  }

  /**
   * Moves the counts to temporary files, to free their memory. No cursor may be open. A failure
   * leaves them as they were, unless it comes while files are merged: then all reading fails.
   */
  public void moveToDisk() throws IOException {
    List<Run> tables = new ArrayList<>(wholeRuns());
    tables.removeIf(run -> run instanceof RunFile);
    spills.writeAllOrNone(tables, threads);
    tables.clear();
    runs.clear();
    isLost = true;
    runs = new ArrayList<>(spills.narrow());
    threads = spills.mergingThreads(runs, 0);
    isLost = false;
  }

  /** How many temporary files the count has needed. */
  public int runFilesWritten() {
    return spills.filesWritten();
  }

  public Partitioner partitioner() {
    return spills.partitioner();
  }

  public Budget budget() {
    return spills.budget();
  }

  /** How many threads may read at once: fewer than have counted, if the keys are very long. */
  public int threads() {
    return threads;
  }

  /** Removes the temporary files. */
  @Override
  public void close() throws IOException {
    spills.close();
  }

  /** Reads one range, and closes its cursor. */
  @FunctionalInterface
  public interface RangeReader<T> {
    void read(CountCursor range, T sink) throws IOException;
  }
}
