package dev.wordmill.count;

import dev.wordmill.input.BadInputException;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.input.InputListing;
import dev.wordmill.input.ReadLimits;
import dev.wordmill.sort.SortedCounts;
import dev.wordmill.sort.SpillFolder;
import dev.wordmill.sort.Spills;
import dev.wordmill.sort.Workers;
import dev.wordmill.table.Partitioner;
import dev.wordmill.table.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/** The embedded engine: one {@link Counter} a thread, each sorting its own table at the end. */
public final class ParallelCount {
  private final CountSettings settings;
  private final Plan plan;
  private final Totals totals = new Totals();
  private final List<Run> tables = new ArrayList<>();

  public ParallelCount(CountSettings settings, Plan plan) {
    this.settings = settings;
    this.plan = plan;
  }

  /** Counts, once. {@code progress} hears of stored bytes as they are read, from any thread. */
  public SortedCounts run(
      InputListing input, Partitioner partitioner, Path tempDir, LongConsumer progress)
      throws IOException {
    Spills spills = new Spills(new SpillFolder(tempDir), plan.budget(), partitioner);
    boolean succeeded = false;
    try (InputListing.Files files = input.open()) {
      ReadLimits limits = plan.readLimits();
      SplitQueue queue =
          new SplitQueue(
              files,
              settings,
              plan.splitBytes(),
              split -> new ChunkReader(split, settings.format(), limits, progress));
      try {
        Workers.run(plan.threads(), thread -> work(queue, spills, partitioner), queue::stop);
      } catch (BadInputException e) {
        throw queue.earliestOr(e);
      }
      totals.checkFieldWasFound(settings.format());
      SortedCounts counts = spills.finish(tables, settings.minCount(), plan.threads());
      succeeded = true;
      return counts;
    } finally {
      if (!succeeded) {
        tables.clear();
        spills.close();
      }
    }
  }

  private void work(SplitQueue queue, Spills spills, Partitioner partitioner) throws IOException {
    Counter counter = new Counter(settings, plan.budget(), spills);
    if (queue.drainInto(counter)) {
      collect(counter.finish().sort(partitioner), counter.totals());
    }
  }

  private synchronized void collect(List<Run> table, Totals counted) throws BadInputException {
    tables.addAll(table);
    totals.add(counted);
  }

  /** Complete once {@link #run} has returned. */
  public Totals totals() {
    return totals;
  }
}
