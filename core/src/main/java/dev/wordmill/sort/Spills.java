package dev.wordmill.sort;

import dev.wordmill.table.Drain;
import dev.wordmill.table.Partitioner;
import dev.wordmill.table.Run;
import dev.wordmill.table.Shard;
import dev.wordmill.table.WordTable;
import dev.wordmill.work.Budget;
import dev.wordmill.work.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The run files of one count. Any thread may drain the table into them. */
public final class Spills implements Drain, Closeable {
  private final SpillFolder folder;
  private final Budget budget;
  private final Partitioner partitioner;
  private final List<RunFile> runs = new ArrayList<>();

  /** Takes charge of {@code folder}. */
  public Spills(SpillFolder folder, Budget budget, Partitioner partitioner) {
    this.folder = folder;
    this.budget = budget;
    this.partitioner = partitioner;
  }

  @Override
  public void take(List<Shard> shards) throws IOException {
    write(Shard.sortEach(shards, partitioner));
  }

  /** Each run keeps an index in memory, so their number must not grow with the input. */
  @Override
  public void tidy() throws IOException {
    List<RunFile> crowd = takeCrowd();
    if (!crowd.isEmpty()) {
      merge(crowd);
    }
  }

  private synchronized List<RunFile> takeCrowd() {
    return runs.size() > 4 * budget.mergeWidth()
        ? takeSmallest(budget.mergeWidth(), budget.earlyMergeBytes(), false)
        : new ArrayList<>();
  }

  /**
   * Ends the count with what is left in its table. That stays in memory if nothing has been
   * spilled; otherwise it is spilled too, which frees the memory that the merge needs.
   */
  public SortedCounts finish(WordTable table, long minCount) throws IOException {
    return finish(table, Collections.emptyList(), minCount);
  }

  /** The same for a count that has further runs in memory. */
  public SortedCounts finish(WordTable table, List<Run> others, long minCount) throws IOException {
    if (folder.filesWritten() > 0) {
      Workers.run(budget.threads(), thread -> table.drainRest(this), () -> {});
    }
    List<Run> all = table.toRuns(partitioner);
    all.addAll(others);
    return finish(all, minCount);
  }

  SortedCounts finish(List<Run> tables, long minCount) throws IOException {
    SortedCounts counts = new SortedCounts(this, tables, minCount);
    long room = Math.min(budget.mergeBytes(), budget.memoryBytes() - counts.heapBytes());
    if (folder.filesWritten() > 0 || mergeBytes(tables) > room) {
      counts.moveToDisk();
    }
    return counts;
  }

  /** How many threads can each merge these runs, with so much memory in use. */
  int mergingThreads(List<? extends Run> sources, long heldBytes) {
    long free = Math.max(budget.memoryBytes() / 8, budget.tableBytes() - heldBytes);
    return (int) Math.max(1, Math.min(budget.threads(), free / Math.max(1, mergeBytes(sources))));
  }

  /** The cursors, and copies of the longest key in the merge and in what reads it. */
  static long mergeBytes(List<? extends Run> sources) {
    long sum = 0;
    long largest = 0;
    for (Run run : sources) {
      sum += run.cursorBytes();
      largest = Math.max(largest, run.cursorBytes());
    }
    return sum + 3 * largest;
  }

  Budget budget() {
    return budget;
  }

  Partitioner partitioner() {
    return partitioner;
  }

  int filesWritten() {
    return folder.filesWritten();
  }

  /** Merges runs into one new file. */
  private void write(List<? extends Run> sources) throws IOException {
    add(newFile(sources));
  }

  private RunFile newFile(List<? extends Run> sources) throws IOException {
    return RunWriter.write(MergeCursor.over(sources), folder, budget);
  }

  /** Writes each table to a file. If one fails none is kept, as a second try would repeat it. */
  void writeAllOrNone(List<Run> tables, int threads) throws IOException {
    Queue<RunFile> written = new ConcurrentLinkedQueue<>();
    try {
      Workers.forEach(
          tables.size(), threads, table -> written.add(newFile(tables.subList(table, table + 1))));
    } catch (IOException | RuntimeException | Error e) {
      for (RunFile run : written) {
        run.delete();
      }
      throw e;
    }
    written.forEach(this::add);
  }

  /** Merges runs until one merge can read them all, and returns those. */
  List<RunFile> narrow() throws IOException {
    for (List<List<RunFile>> groups = surplus(); !groups.isEmpty(); groups = surplus()) {
      List<List<RunFile>> pass = groups;
      int threads = budget.threads();
      for (List<RunFile> group : pass) {
        threads = Math.min(threads, mergingThreads(group, 0));
      }
      Workers.forEach(pass.size(), threads, group -> merge(pass.get(group)));
    }
    synchronized (this) {
      return new ArrayList<>(runs);
    }
  }

  /** Groups of runs to merge in one pass: many small ones, so that all threads have work. */
  private synchronized List<List<RunFile>> surplus() {
    List<List<RunFile>> groups = new ArrayList<>();
    int width = budget.mergeWidth();
    int groupSize = Math.min(width, runs.size() / width + 2);
    while (runs.size() > 1
        && (runs.size() + groups.size() > width || mergeBytes(runs) > budget.mergeBytes())) {
      groups.add(takeSmallest(groupSize, budget.mergeBytes(), true));
    }
    return groups;
  }

  /**
   * Removes from two up to {@code most} runs that one merge can read in so many bytes. If not even
   * two fit, it takes two if it must, and else none.
   */
  private synchronized List<RunFile> takeSmallest(int most, long bytes, boolean must) {
    runs.sort(Comparator.comparingLong(RunFile::textBytes));
    int count = Math.min(most, runs.size());
    while (count > 2 && mergeBytes(runs.subList(0, count)) > bytes) {
      count--;
    }
    List<RunFile> smallest = runs.subList(0, count);
    if (!must && mergeBytes(smallest) > bytes) {
      return new ArrayList<>();
    }
    List<RunFile> taken = new ArrayList<>(smallest);
    smallest.clear();
    return taken;
  }

  private void merge(List<RunFile> group) throws IOException {
    try {
      write(group);
    } finally {
      for (RunFile run : group) {
        run.delete();
      }
    }
  }

  private synchronized void add(RunFile run) {
    runs.add(run);
  }

  @Override
  public synchronized void close() throws IOException {
    try {
      for (RunFile run : runs) {
        run.delete();
      }
    } finally {
      folder.close();
    }
  }
}
