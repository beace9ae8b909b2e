package dev.wordmill.count;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.listing.InputListing;
import dev.wordmill.listing.SplitQueue;
import dev.wordmill.records.ReadReport;
import dev.wordmill.records.Reading;
import dev.wordmill.sort.SortedCounts;
import dev.wordmill.sort.SpillFolder;
import dev.wordmill.sort.Spills;
import dev.wordmill.table.Partitioner;
import dev.wordmill.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.LongConsumer;

/** The embedded engine: one {@link Counter} a thread, all of which fill the same {@link Tables}. */
public final class ParallelCount {
  private final CountSettings settings;
  private final WorkSizes sizes;
  private final InputListing input;
  private final WordTotal total = new WordTotal();
  private final ReadReport report = new ReadReport();

  public ParallelCount(CountSettings settings, WorkSizes sizes, InputListing input) {
    this.settings = settings;
    this.sizes = sizes;
    this.input = input;
    report.addAll(input.report());
  }

  /** Counts, once. {@code progress} hears of stored bytes as they are read, from any thread. */
  public SortedCounts run(Partitioner partitioner, Path tempDir, LongConsumer progress)
      throws IOException {
    Spills spills = new Spills(new SpillFolder(tempDir), sizes.budget(), partitioner);
    boolean succeeded = false;
    try (InputListing.Files files = input.open()) {
      SplitQueue splits = new SplitQueue(files, settings.reading(), sizes.splitBytes());
      Dispatcher dispatcher =
          new Dispatcher(splits, sizes.budget(), report.bad().count(), progress);
      Tables tables = new Tables(settings, sizes.budget());
      try {
        count(dispatcher, tables, spills);
      } catch (BadInputException e) {
        throw dispatcher.earliestOr(e);
      }
      settings.checkWhole(report);
      SortedCounts counts = spills.finish(tables.words(), settings.shape().minCountOfKey());
      succeeded = true;
      return counts;
    } finally {
      if (!succeeded) {

        spills.close();
      }
    }
  }

  private void count(Dispatcher dispatcher, Tables tables, Spills spills) throws IOException {
    Counter[] counters = new Counter[sizes.threads()];
    Workers.run(
        counters.length,
        thread -> {
          // Each thread makes its own, so that no two share a cache line.
          counters[thread] = new Counter(settings, tables, spills, thread);
          read(dispatcher.new Worker(), counters[thread]);
        },
        dispatcher::stop);
    Workers.run(counters.length, thread -> counters[thread].finish(), () -> {});
    for (Counter counter : counters) {
      total.add(counter.words());
    }
  }

  private void read(Dispatcher.Worker worker, Counter counter) throws IOException {
    Reading reading =
        new Reading(settings.reading(), input.selection(), sizes.readLimits(), counter, worker);
    if (worker.work(reading)) {
      counter.endText();
      synchronized (report) {
        report.addAll(reading.report());
      }
    }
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
