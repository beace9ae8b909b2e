package dev.wordmill.hadoop.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Writes {@code word<TAB>count} lines, as {@link ResultLayout} says. */
final class PartOutputFormat extends FileOutputFormat<Text, VLongWritable> {
  private static final int BUFFER_BYTES = 64 << 10;

  @Override
  public synchronized OutputCommitter getOutputCommitter(TaskAttemptContext task)
      throws IOException {
    Path output = TaskSettings.output(task.getConfiguration());
    // Hadoop picks the committer that suits an object store, but it expands ${name} in the path.
    return output.equals(getOutputPath(task))
        ? super.getOutputCommitter(task)
        : new FileOutputCommitter(output, task);
  }

  @Override
  public RecordWriter<Text, VLongWritable> getRecordWriter(TaskAttemptContext task)
      throws IOException {
    Configuration job = task.getConfiguration();
    ResultLayout layout = TaskSettings.layout(job);
    int part = task.getTaskAttemptID().getTaskID().getId();
    String name = layout.partName(part, job);
    Path file = new Path(getDefaultWorkFile(task, "").getParent(), name);

    OutputStream out = layout.compress(file.getFileSystem(job).create(file, false), job);
    return new Lines(out, layout.settings().separator().getBytes(UTF_8));
  }

  private static final class Lines extends RecordWriter<Text, VLongWritable> {
    private final OutputStream out;
    private final byte[] separator;

    Lines(OutputStream out, byte[] separator) {
      this.out = new BufferedOutputStream(out, BUFFER_BYTES);
      this.separator = separator;
    }

    @Override
    public void write(Text word, VLongWritable count) throws IOException {
      out.write(word.getBytes(), 0, word.getLength());
      out.write(separator);
      out.write(Long.toString(count.get()).getBytes(UTF_8));
      out.write('\n');
    }

    @Override
    public void close(TaskAttemptContext task) throws IOException {
      // Java 8's close swallows a failure to flush.
      out.flush();
      out.close();
      long words = task.getCounter(CountMapper.COUNTERS, SumReducer.DISTINCT).getValue();
      // This fails if the job has outlived its client, so it cannot commit into a later run's OUT.
      TaskSettings.notes(task.getConfiguration())
          .leaveDistinctWords(task.getTaskAttemptID(), words);
    }
  }
}
