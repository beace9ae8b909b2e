package dev.wordmill.count;

import dev.wordmill.records.ReadReport;
import dev.wordmill.schedule.Scheduler;
import dev.wordmill.schedule.WorkSizes;
import dev.wordmill.sort.SortedCounts;
import dev.wordmill.sort.SpillFolder;
import dev.wordmill.sort.Spills;
import dev.wordmill.table.Partitioner;
import dev.wordmill.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The embedded engine: one {@link Aggregator} a thread, all of which fill the same {@link Tables}.
 */
public final class ParallelCount {
  private final Plan plan;
  private final WorkSizes sizes;
  private final Scheduler scheduler;
  private final WordTotal total = new WordTotal();
  private ReadReport report = new ReadReport();
  private @Nullable SortedCounts sideKeys;

  public ParallelCount(Plan plan, WorkSizes sizes, Scheduler scheduler) {
    this.plan = plan;
    this.sizes = sizes;
    this.scheduler = scheduler;
  }

  /**
   * Counts, once.
   *
   * @param afterRelease runs when the table has let go of memory that a reader needs
   */
  public SortedCounts run(Partitioner partitioner, Path tempDir, Runnable afterRelease)
      throws IOException {
    CountSettings settings = plan.settings();
    Spills spills = new Spills(new SpillFolder(tempDir), sizes.budget(), partitioner);
    boolean succeeded = false;
    Spills sideSpills = null;
    try {
      if (plan.sideQuarters() > 0) {
        sideSpills = new Spills(new SpillFolder(tempDir), sizes.budget(), Partitioner.ONE_PART);
      }
      Spills sideDrain = sideSpills;
      Tables tables = new Tables(plan, sizes.budget(), afterRelease, partitioner);
      List<Aggregator> aggregators = new CopyOnWriteArrayList<>();
      report =
          scheduler.run(
              ids -> {
                Aggregator aggregator = new Aggregator(plan, tables, spills, sideDrain, ids);
                aggregators.add(aggregator);
                return aggregator;
              });
      plan.addWarnings(report);
      Workers.run(aggregators.size(), thread -> aggregators.get(thread).finish(), () -> {});
      for (Aggregator aggregator : aggregators) {
        total.add(aggregator.words());
        report.addClasses(aggregator.classes());
      }
      report.checkClasses();
      // The sort needs the memory of the threads' buffers.
      aggregators.clear();
      if (sideSpills != null && tables.side != null) {
        sideKeys = sideSpills.finish(tables.side, 0);
        // The merge and the rankings of the words take all but a little of the memory for theirs.
        if (sideKeys.heapBytes() > sizes.budget().memoryBytes() / 16) {
          sideKeys.moveToDisk();
        }
      }
      SortedCounts counts =
          spills.finish(
              tables.words(), tables.sortedRuns(), settings.aggregation().minCountOfKey());
      succeeded = true;
      return counts;
    } finally {
      if (!succeeded) {
        spills.close();
        if (sideSpills != null) {
          sideSpills.close();
        }
      }
    }
  }

  /** The side table, if the plan has one, once {@link #run} has returned. It must be closed. */
  public @Nullable SortedCounts sideKeys() {
    return sideKeys;
  }

  /** Complete once {@link #run} has returned. */
  public long words() {
    return total.get();
  }

  /** Complete once {@link #run} has returned. */
  public ReadReport report() {
    return report;
  }
}
