package dev.wordmill.hadoop.job;

import dev.wordmill.group.Aggregation;
import dev.wordmill.group.Fold;
import dev.wordmill.group.PartLines;
import dev.wordmill.table.CountCursor;
import dev.wordmill.table.Partitioner;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Paths;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.mapreduce.ReduceContext;
import org.apache.hadoop.mapreduce.Reducer;

/** Adds up each key's counts, and makes lines of the sums as the embedded engine does. */
final class SumReducer extends Reducer<Text, VLongWritable, Text, VLongWritable> {
  static final String DISTINCT = "Distinct words";

  private static final int HELD_BYTES = 1 << 20;

  @Override
  public void run(Context context) throws IOException, InterruptedException {
    TaskNotes.around(
        context,
        () -> context.getCounter(CountMapper.COUNTERS, DISTINCT).increment(reduceAll(context)));
  }

  /** Returns the number of different words. */
  private long reduceAll(Context context) throws IOException, InterruptedException {
    Configuration job = context.getConfiguration();
    Aggregation aggregation = TaskSettings.plan(job).settings().aggregation();
    CountCursor sums = new Sums(context, aggregation.minCountOfKey());
    if (!aggregation.hasTuples()) {
      return write(sums, context);
    }
    Fold rows =
        new Fold(sums, 0, aggregation, HELD_BYTES, Paths.get(System.getProperty("java.io.tmpdir")));
    PartLines lines =
        new PartLines(rows, aggregation.columns(), TaskSettings.layout(job).settings().separator());
    // The totals are the figures of the empty word, so they all come to one reducer.
    int ofTotals = Partitioner.partOfTuple(new byte[0], 0, context.getNumReduceTasks());
    if (aggregation.columns().hasGroups()
        && context.getTaskAttemptID().getTaskID().getId() == ofTotals) {
      TaskNotes notes = TaskSettings.notes(job);
      try (OutputStream totals = notes.createGroupTotals(context.getTaskAttemptID())) {
        rows.writeTotalsTo(totals);
        write(lines, context);
        // Java 8's close swallows a failure to flush.
        totals.flush();
      }
      notes.markGroupTotalsWhole(context.getTaskAttemptID());
    } else {
      write(lines, context);
    }
    return rows.words();
  }

  private long write(CountCursor lines, Context context) throws IOException, InterruptedException {
    Text start = new Text();
    VLongWritable last = new VLongWritable();
    long written = 0;
    try (CountCursor line = lines) {
      for (; line.next(); written++) {
        start.set(line.key(), 0, line.length());
        last.set(line.count());
        context.write(start, last);
      }
    }
    return written;
  }

  /** The reducer's input, as merged keys. */
  private static final class Sums extends CountCursor {
    private final ReduceContext<Text, VLongWritable, ?, ?> context;
    private final long minCount;
    private ByteBuffer key = keyBuffer(new byte[0], 64);

    Sums(ReduceContext<Text, VLongWritable, ?, ?> context, long minCount) {
      this.context = context;
      this.minCount = minCount;
    }

    @Override
    public boolean next() throws IOException {
      try {
        while (context.nextKey()) {
          long sum = SumCombiner.sumOf(context.getValues());
          if (sum >= minCount) {
            Text text = context.getCurrentKey();
            key = withRoom(key, text.getLength());
            System.arraycopy(text.getBytes(), 0, key.array(), 0, text.getLength());
            show(key, text.getLength(), sum);
            return true;
          }
        }
        return false;
      } catch (InterruptedException e) {
        throw CountMapper.interrupted();
      }
    }
  }
}
