package dev.wordmill.hadoop.job;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Hands Hadoop the splits that the client has packed. The mapper reads them itself. */
final class PackedInputFormat extends InputFormat<NullWritable, LongWritable> {
  @Override
  public List<InputSplit> getSplits(JobContext job) {
    return new ArrayList<>(((Submission) job).splits);
  }

  @Override
  public RecordReader<NullWritable, LongWritable> createRecordReader(
      InputSplit split, TaskAttemptContext task) {
    return new ProgressReader(((PackedSplit) split).getLength());
  }

  /** A job that carries its splits: on submission, Hadoop passes it to {@link #getSplits}. */
  static final class Submission extends Job {
    private final List<PackedSplit> splits;

    @SuppressWarnings("deprecation") // The factory methods cannot make a subclass.
    Submission(Configuration configuration, List<PackedSplit> splits) throws IOException {
      super(configuration);
      this.splits = splits;
      setInputFormatClass(PackedInputFormat.class);
    }
  }

  /**
   * Hadoop learns how far a mapper has come only when that asks for a record, and starts a second
   * copy of one that seems stuck. So the mapper asks for a record before each chunk, and keeps the
   * bytes that it has read in the one value.
   */
  private static final class ProgressReader extends RecordReader<NullWritable, LongWritable> {
    private final LongWritable bytesRead = new LongWritable();
    private final long length;

    ProgressReader(long length) {
      this.length = length;
    }

    @Override
    public void initialize(InputSplit split, TaskAttemptContext task) {}

    @Override
    public boolean nextKeyValue() {
      return true;
    }

    @Override
    public NullWritable getCurrentKey() {
      return NullWritable.get();
    }

    @Override
    public LongWritable getCurrentValue() {
      return bytesRead;
    }

    @Override
    public float getProgress() {
      return Math.min(1, bytesRead.get() / (float) Math.max(1, length));
    }

    @Override
    public void close() {}
  }
}
