import java.io.IOException;
import library.Capitals;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Copies lines in capitals, with the help of a library, and exits with 42 if that worked. */
public class Shout extends Mapper<Object, Text, Text, NullWritable> {
  @Override
  protected void map(Object offset, Text line, Context context)
      throws IOException, InterruptedException {
    context.write(new Text(Capitals.of(line.toString())), NullWritable.get());
  }

  public static void main(String[] args) throws Exception {
    Job shout = Job.getInstance();
    shout.setJarByClass(Shout.class);
    shout.setMapperClass(Shout.class);
    shout.setNumReduceTasks(0);
    FileInputFormat.setInputPaths(shout, args[0]);
    FileOutputFormat.setOutputPath(shout, new Path(args[1]));
    System.exit(shout.waitForCompletion(true) ? 42 : 1);
  }
}
