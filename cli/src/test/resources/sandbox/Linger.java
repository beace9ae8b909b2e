import java.io.IOException;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;

/** A job that stays in mid-run: each mapper starts `sleep` and waits for it. */
public class Linger extends Mapper<Object, Object, Object, Object> {
  @Override
  protected void setup(Context context) throws IOException, InterruptedException {
    new ProcessBuilder("sleep", "400").start().waitFor();
  }

  public static void main(String[] args) throws Exception {
    Job linger = Job.getInstance();
    linger.setJarByClass(Linger.class);
    linger.setMapperClass(Linger.class);
    linger.setOutputFormatClass(NullOutputFormat.class);
    FileInputFormat.setInputPaths(linger, args[0]);
    linger.submit();
  }
}
