import java.io.IOException;
import java.util.StringTokenizer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.GenericOptionsParser;

/** Counts how often each word occurs in some text files. */
public class WordCount {

  /** Gets one line at a time, and turns "a b a" into (a, 1), (b, 1), (a, 1). */
  public static class TokenizerMapper extends Mapper<Object, Text, Text, IntWritable> {
    private static final IntWritable ONCE = new IntWritable(1);

    // Hadoop copies what is written, so one object serves for every word.
    private final Text word = new Text();

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      StringTokenizer words = new StringTokenizer(line.toString());
      while (words.hasMoreTokens()) {
        word.set(words.nextToken());
        context.write(word, ONCE);
      }
    }
  }

  /** Gets one word at a time with all its counts, and turns (a, [1, 1]) into (a, 2). */
  public static class IntSumReducer extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text word, Iterable<IntWritable> counts, Context context)
        throws IOException, InterruptedException {
      int total = 0;
      for (IntWritable count : counts) {
        total += count.get();
      }
      context.write(word, new IntWritable(total));
    }
  }

  public static void main(String[] args) throws Exception {
    Configuration settings = new Configuration();
    // Hadoop's own options, such as -D name=value, go into the settings. The paths remain.
    String[] paths = new GenericOptionsParser(settings, args).getRemainingArgs();
    if (paths.length < 2) {
      System.err.println("Usage: WordCount IN... OUT");
      System.exit(2);
    }

    Job job = Job.getInstance(settings, "word count");
    int last = paths.length - 1;
    for (int i = 0; i < last; i++) {
      FileInputFormat.addInputPath(job, new Path(paths[i]));
    }
    FileOutputFormat.setOutputPath(job, new Path(paths[last]));
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);

    // The jar that holds this class is sent to every task.
    job.setJarByClass(WordCount.class);
    job.setMapperClass(TokenizerMapper.class);
    job.setReducerClass(IntSumReducer.class);
    // A sum of sums is the same sum, so each mapper may add up its own counts first.
    job.setCombinerClass(IntSumReducer.class);

    boolean succeeded = job.waitForCompletion(true);
    System.exit(succeeded ? 0 : 1);
  }
}
