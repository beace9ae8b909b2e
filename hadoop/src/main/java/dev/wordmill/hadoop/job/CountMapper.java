package dev.wordmill.hadoop.job;

import dev.wordmill.Summary;
import dev.wordmill.block.DocumentIds;
import dev.wordmill.count.Aggregator;
import dev.wordmill.count.Plan;
import dev.wordmill.count.Tables;
import dev.wordmill.input.FileSplit;
import dev.wordmill.records.Reading;
import dev.wordmill.records.WorkerPool;
import dev.wordmill.schedule.WorkSizes;
import dev.wordmill.sort.MergeCursor;
import dev.wordmill.table.CountCursor;
import dev.wordmill.table.Partitioner;
import dev.wordmill.table.Shard;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.Mapper;

/** Counts a split in the embedded engine's table, and emits the table whenever it is full. */
final class CountMapper extends Mapper<NullWritable, LongWritable, Text, VLongWritable> {
  /** For people, in the job's history. The client goes by the mappers' reports. */
  static final String COUNTERS = "wordmill";

  private final Text word = new Text();
  private final VLongWritable count = new VLongWritable();

  @Override
  public void run(Context context) throws IOException, InterruptedException {
    TaskNotes.around(context, () -> count((PackedSplit) context.getInputSplit(), context));
  }

  private void count(PackedSplit input, Context context) throws IOException, InterruptedException {
    Configuration job = context.getConfiguration();

    WorkSizes sizes = WorkSizes.ofOneThread(Sizing.mapperBudget(job));
    Plan plan = TaskSettings.plan(job);
    Tables tables = new Tables(plan, sizes.budget(), System::gc);
    DocumentIds ids = new DocumentIds(context.getTaskAttemptID().getTaskID().getId());
    Aggregator counter = new Aggregator(plan, tables, shards -> emitFull(shards, context), ids);
    Reading reading =
        new Reading(
            plan.settings().reading(),
            TaskSettings.selection(job),
            plan.blocks(),
            sizes.readLimits(),
            counter,
            new LoneMapper(context),
            ids);
    for (FileSplit split : input.splits()) {
      reading.read(split);
    }
    counter.flush();
    counter.finish();
    tables.words().drainRest(shards -> emit(shards, context));
    reading.report().addClasses(counter.classes());
    Summary summary = new Summary(reading.report(), counter.words());
    TaskSettings.notes(job).leaveReport(context.getTaskAttemptID(), summary);
    context.getCounter(COUNTERS, "Files").increment(summary.files());
    context.getCounter(COUNTERS, "Bytes").increment(summary.bytes());
    context.getCounter(COUNTERS, "Documents").increment(summary.documents());
    context.getCounter(COUNTERS, "Words").increment(summary.words());
  }

  private void emitFull(List<Shard> shards, Context context) throws IOException {
    context.getCounter(COUNTERS, "Full tables").increment(1);
    emit(shards, context);
  }

  /** In order, because Hadoop's quicksort takes far longer over the table than our radix sort. */
  private void emit(List<Shard> shards, Context context) throws IOException {
    try (CountCursor words = MergeCursor.over(Shard.sortEach(shards, Partitioner.ONE_PART))) {
      while (words.next()) {
        word.set(words.key(), 0, words.length());
        count.set(words.count());
        context.write(word, count);
      }
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  static InterruptedIOException interrupted() {
    Thread.currentThread().interrupt();
    return new InterruptedIOException("interrupted");
  }

  /** Tells Hadoop how far the mapper has come. */
  private static final class LoneMapper implements WorkerPool {
    private final MapContext<NullWritable, LongWritable, ?, ?> context;
    private long bad;

    LoneMapper(MapContext<NullWritable, LongWritable, ?, ?> context) {
      this.context = context;
    }

    @Override
    public void advance(long bytes) throws IOException {
      try {
        LongWritable bytesRead = context.getCurrentValue();
        bytesRead.set(bytesRead.get() + bytes);
        context.nextKeyValue();
      } catch (InterruptedException e) {
        throw interrupted();
      }
      // In local mode, a task is killed by an interrupt.
      if (Thread.currentThread().isInterrupted()) {
        throw interrupted();
      }
    }

    @Override
    public long addBad() {
      return ++bad;
    }
  }
}
