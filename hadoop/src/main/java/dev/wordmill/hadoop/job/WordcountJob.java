package dev.wordmill.hadoop.job;

import dev.wordmill.Summary;
import dev.wordmill.Written;
import dev.wordmill.count.CountSettings;
import dev.wordmill.count.Plan;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.WordmillException;
import dev.wordmill.hadoop.fs.HadoopStorage;
import dev.wordmill.hadoop.fs.Locations;
import dev.wordmill.hadoop.fs.S3Settings;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.InputSelection;
import dev.wordmill.listing.InputListing;
import dev.wordmill.listing.InputRequest;
import dev.wordmill.listing.Output;
import dev.wordmill.output.OutputFolder;
import dev.wordmill.records.Formats;
import dev.wordmill.storage.Failures;
import dev.wordmill.storage.Location;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.security.TokenCache;

/** The client's side of one count: lists the input, runs the job, and publishes its result. */
public final class WordcountJob {
  /** Finding out where a smaller file is stored takes about as long as fetching it. */
  private static final long SMALLEST_FILE_LOCATED = 1 << 20;

  private static final int LOCAL_POLL_MILLIS = 50;

  /** Tasks get these encoded. Left in, a control character would make the job's XML unreadable. */
  private static final List<String> SENT_OTHERWISE =
      Arrays.asList(
          "mapreduce.output.textoutputformat.separator",
          "mapreduce.output.basename",
          FileInputFormat.INPUT_DIR);

  private final Configuration configuration;
  private final CountSettings settings;
  private final ResultLayout layout;
  private final Runnable beforeKill;
  private final HadoopStorage storage;

  /** {@code beforeKill} runs just before the client kills its own job. */
  public WordcountJob(
      Configuration configuration,
      CountSettings settings,
      ResultLayout layout,
      Runnable beforeKill) {
    this.configuration = new JobConf(configuration);
    this.settings = settings;
    this.layout = layout;
    this.beforeKill = beforeKill;
    this.storage = new HadoopStorage(configuration);
    adjust(this.configuration);
  }

  private void adjust(Configuration job) {
    SENT_OTHERWISE.forEach(job::unset);
    job.setIfUnset(MRJobConfig.JOB_NAME, "word count");
    // The client writes _SUCCESS, when it has checked the result.
    job.setBoolean(FileOutputCommitter.SUCCESSFUL_JOB_OUTPUT_DIR_MARKER, false);
    // A job that may lose some of its tasks gives a wrong count.
    job.setInt(MRJobConfig.MAP_FAILURES_MAX_PERCENT, 0);
    job.setInt(MRJobConfig.REDUCE_FAILURES_MAXPERCENT, 0);
    // Or a mapper that is run again for a lost machine is killed at the end, with its counters.
    job.setBoolean("mapreduce.job.finish-when-all-reducers-done", false);
    if (Sizing.isLocalMode(job)) {
      Sizing.useAllCores(job);
      job.setInt(
          Job.PROGRESS_MONITOR_POLL_INTERVAL_KEY,
          Math.min(LOCAL_POLL_MILLIS, Job.getProgressPollInterval(job)));
    }
    // A wrong value is the user's to hear of now, not from four attempts of a task.
    Sizing.mapperBudget(job);
  }

  /** Writes the folder {@code out}, whole or not at all. The caller writes {@code otherOutputs}. */
  public Written run(
      List<String> inputs, InputSelection selection, String out, List<Output> otherOutputs)
      throws IOException {
    Location place = storage.resolve(out);
    try (OutputFolder folder = OutputFolder.at(place, layout.settings())) {
      List<Output> outputs = new ArrayList<>(otherOutputs);
      outputs.add(Output.ofResult(place));
      InputListing input =
          InputListing.of(
              new InputRequest(inputs, storage, selection, settings.reading(), null, outputs));
      Plan plan = Plan.of(settings, input, null);
      Map<String, Path> fileSystems = new HashMap<>();
      List<PackedSplit> splits = pack(input, fileSystems);
      Target target = new Target(folder, storage, partNames());
      Job job = submit(plan, splits, fileSystems.values(), selection, target);
      new Supervisor(job, target, beforeKill).await();
      Written written = check(plan, splits.size(), input, target);
      Summary read = written.summary();
      target.publish(plan.manifest(layout.settings().reducers(), read.words(), read.documents()));
      return written;
    } catch (InterruptedException e) {
      throw CountMapper.interrupted();
    }
  }

  /** Also collects one path of each file system that is read. */
  private List<PackedSplit> pack(InputListing input, Map<String, Path> fileSystems)
      throws IOException {
    SplitPacker packer = new SplitPacker(Sizing.splitBytes(configuration, input.bytes()));
    RemoteFiles remote = new RemoteFiles(storage);
    boolean splitsPlainText = new Plan(settings).blocks().splitsPlainText();
    try (InputListing.Files files = input.open()) {
      for (InputFile file = files.next(); file != null; file = files.next()) {
        if (file.size() < 0) {
          throw new BadInputException(
              file + ": is a pipe or device, which a job cannot read; save it as a file first");
        }
        Location location = (Location) file.source();
        Path path = Locations.path(location);
        fileSystems.putIfAbsent(path.toUri().getScheme() + path.toUri().getAuthority(), path);
        packer.add(
            file.from(remote.of(location)),
            packer.mayCut(file.size())
                && Formats.canSplit(file, settings.reading(), splitsPlainText),
            file.size() < SMALLEST_FILE_LOCATED
                ? new BlockLocation[0]
                : Locations.blocks(location, file.size()));
      }
    }
    return packer.finish();
  }

  private Job submit(
      Plan plan,
      List<PackedSplit> splits,
      Collection<Path> fileSystems,
      InputSelection selection,
      Target target)
      throws IOException, InterruptedException {
    Job job = new PackedInputFormat.Submission(configuration, splits);
    TaskSettings.store(job.getConfiguration(), plan, selection, layout, target);
    job.setJarByClass(WordcountJob.class);
    job.setMapperClass(CountMapper.class);
    job.setCombinerClass(SumCombiner.class);
    job.setReducerClass(SumReducer.class);
    if (settings.aggregation().hasTuples()) {
      job.setPartitionerClass(TuplePartitioner.class);
    }
    job.setNumReduceTasks(layout.settings().reducers());
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(VLongWritable.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(VLongWritable.class);
    job.setOutputFormatClass(PartOutputFormat.class);
    try {
      Path output = Locations.path(target.folder());
      FileOutputFormat.setOutputPath(job, output);
      S3Settings.forJob(job.getConfiguration(), output);
      // With Kerberos, tasks can read only where the client has fetched them a token.
      TokenCache.obtainTokensForNamenodes(
          job.getCredentials(), fileSystems.toArray(new Path[0]), job.getConfiguration());
      job.submit();
    } catch (IOException | ClassNotFoundException | IllegalArgumentException e) {
      throw new IOException("the job could not be submitted: " + Failures.reason(e), e);
    }
    return job;
  }

  private Set<String> partNames() throws IOException {
    Set<String> parts = new HashSet<>();
    for (int part = 0; part < layout.settings().reducers(); part++) {
      parts.add(layout.partName(part, configuration));
    }
    return parts;
  }

  /**
   * Checks what no single task of the finished job can know. A result that is found to be wrong is
   * removed, and one that could not be checked is kept.
   */
  private Written check(Plan plan, int mappers, InputListing input, Target target)
      throws IOException {
    try {
      Summary summary = target.notes().sumOfReports(mappers, input.report());
      summary.report().checkWhole(settings.reading());
      summary.report().checkClasses();
      plan.addWarnings(summary.report());
      target.checkWhole();
      if (settings.aggregation().columns().hasGroups()) {
        target.notes().copyGroupTotals(target.folder());
      }
      return new Written(
          new Summary(summary.report(), summary.words(), plan.settings().ngram()),
          target.notes().distinctWords(layout.settings().reducers()));
    } catch (WordmillException | RuntimeException wrong) {
      target.discard();
      throw wrong;
    } catch (IOException e) {
      throw target.keepUnchecked(e);
    }
  }
}
