package dev.wordmill.hadoop;

import dev.wordmill.Written;
import dev.wordmill.count.CountSettings;
import dev.wordmill.hadoop.fs.ClientSettings;
import dev.wordmill.hadoop.job.ResultLayout;
import dev.wordmill.hadoop.job.WordcountJob;
import dev.wordmill.input.InputSelection;
import dev.wordmill.options.Advice;
import dev.wordmill.options.ArgumentBytes;
import dev.wordmill.options.GroupedHelp;
import dev.wordmill.options.JobProperties;
import dev.wordmill.options.Messages;
import dev.wordmill.options.ReportingOptions;
import dev.wordmill.options.UsageException;
import dev.wordmill.options.WordcountOptions;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Mixin;

/** What {@code hadoop jar} runs. */
@Command(
    name = "hadoop jar wordmill-job.jar",
    description = "Count words as a MapReduce job, with the result of Hadoop's wordcount.",
    mixinStandardHelpOptions = true,
    versionProvider = JobMain.Version.class,
    sortOptions = false,
    abbreviateSynopsis = true)
public final class JobMain implements Callable<Integer> {
  /** What commands written for the examples jar, or with a class name, put before the options. */
  private static final List<String> PROGRAM_NAMES =
      Arrays.asList("wordcount", "org.apache.hadoop.examples.WordCount", JobMain.class.getName());

  @Mixin private WordcountOptions options = new WordcountOptions();
  @Mixin private ReportingOptions reporting = new ReportingOptions();

  private final Configuration site;
  private final Messages messages;

  private JobMain(Configuration site, PrintStream err) {
    this.site = site;
    this.messages = new Messages(err, reporting, Advice.JOB);
  }

  public static void main(String[] args) throws IOException {
    PrintStream err = new PrintStream(System.err, false, "UTF-8");
    try {
      ArgumentBytes.check(args);
    } catch (UsageException e) {
      System.exit(new Messages(err, new ReportingOptions(), Advice.JOB).fail(e));
    }
    System.exit(run(new Configuration(), err, args));
  }

  /** Runs the job on the cluster that {@code site} describes, and returns the exit code. */
  public static int run(Configuration site, PrintStream err, String... args) {
    JobMain main = new JobMain(site, err);
    int first = args.length > 0 && PROGRAM_NAMES.contains(args[0]) ? 1 : 0;
    return main.messages
        .configure(new CommandLine(main))
        .setHelpFactory(GroupedHelp::new)
        .execute(Arrays.copyOfRange(args, first, args.length));
  }

  @Override
  public Integer call() throws IOException {
    try (ClientLog log = ClientLog.open(reporting)) {
      String out = options.out();
      ClientSettings client = new ClientSettings(site, options.generic());
      client.addJobOptions(options.generic());
      Configuration configuration = client.configuration();
      if (reporting.isQuiet()) {
        Job.setTaskOutputFilter(configuration, Job.TaskStatusFilter.NONE);
      }
      JobProperties properties = new JobProperties(client);
      ResultLayout layout = ResultLayout.of(options.output(properties), properties, configuration);
      InputSelection selection = options.selection(properties);
      CountSettings settings = options.settings(messages::warn);
      if (settings.words().lemmas().endsWith(".dic")) {
        throw new UsageException(
            "the job cannot send a dictionary for --lemmas to its tasks; count without word options,"
                + " and then run wordmill top --counts OUT --split words --lemmas FILE.dic");
      }
      messages.run().setSettings(settings);
      WordcountJob job = new WordcountJob(configuration, settings, layout, log::mute);
      Written written =
          job.run(options.inputs(properties), selection, out, options.prepareSummary());
      messages.summary(written.summary(), written.distinctWords());
      return 0;
    }
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"wordmill " + JobMain.class.getPackage().getImplementationVersion()};
    }
  }
}
