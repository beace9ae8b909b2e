package dev.wordmill;

import dev.wordmill.api.Api;
import dev.wordmill.api.Internal;
import dev.wordmill.block.BlockRules;
import dev.wordmill.context.Concordance;
import dev.wordmill.context.Question;
import dev.wordmill.corpus.CorpusWriter;
import dev.wordmill.corpus.FieldFinder;
import dev.wordmill.corpus.StoredCorpus;
import dev.wordmill.count.CountSettings;
import dev.wordmill.count.ParallelCount;
import dev.wordmill.count.Plan;
import dev.wordmill.fault.Remedy;
import dev.wordmill.fault.WordmillException;
import dev.wordmill.group.Result;
import dev.wordmill.input.InputSelection;
import dev.wordmill.listing.InputListing;
import dev.wordmill.listing.InputRequest;
import dev.wordmill.listing.Output;
import dev.wordmill.output.OutputFolder;
import dev.wordmill.output.OutputSettings;
import dev.wordmill.output.PartWriter;
import dev.wordmill.records.ReadReport;
import dev.wordmill.schedule.BlockSource;
import dev.wordmill.schedule.FileBlocks;
import dev.wordmill.schedule.Scheduler;
import dev.wordmill.schedule.WorkSizes;
import dev.wordmill.sort.SortedCounts;
import dev.wordmill.storage.Location;
import dev.wordmill.storage.Storage;
import dev.wordmill.table.Partitioner;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The entry point: counts the words of files, folders and globs.
 *
 * <pre>{@code
 * // Hadoop's result folder
 * Wordmill.builder().build().wordcount(List.of("books"), "out", OutputSettings.DEFAULT);
 *
 * // Real words, as a stream
 * CountSettings words = CountSettings.WHITESPACE.withWords(WordRules.WORDS);
 * try (Counts counts = Wordmill.builder().settings(words).build().count(List.of("books"))) {
 *   counts.forEach((word, count) -> System.out.println(word + " " + count));
 * }
 * }</pre>
 *
 * <p>An instance is immutable, and may run several counts at once; each takes the whole of its
 * {@link Resources}. The message of every {@link IOException} names the file and the cause, and is
 * fit to show to a user; a {@link dev.wordmill.fault.WordmillException} also names a remedy.
 * Interrupting the calling thread ends a count and removes its files.
 */
@Api
public final class Wordmill {
  private final CountSettings settings;
  private final @Nullable InputSelection selection;
  private final Resources resources;
  private final Storage storage;
  private final InputStream standardInput;
  private final Progress progress;
  private final List<Output> otherOutputs;
  private final @Nullable WorkSizes fixedSizes;

  private Wordmill(Builder builder) {
    this.settings = builder.settings;
    this.selection = builder.selection;
    this.resources = builder.resources;
    this.storage = builder.storage;
    this.standardInput = builder.standardInput;
    this.progress = builder.progress;
    this.otherOutputs = new ArrayList<>(builder.otherOutputs);
    this.fixedSizes = builder.fixedSizes;
  }

  /** Starts from Hadoop's rule for words, on local files, with {@link Resources#defaults}. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Writes the folder that Hadoop's {@code wordcount} would write. It appears whole or not at all.
   *
   * @param inputs files, folders, globs in Hadoop's syntax, or {@code -} for standard input
   */
  public Written wordcount(List<String> inputs, String out, OutputSettings output)
      throws IOException {
    output.checkLocalLimits();
    Location target = storage.resolve(out);
    try (OutputFolder folder = OutputFolder.at(target, output)) {
      InputListing input = list(inputs, InputSelection.HADOOP, target);
      Plan plan = Plan.of(settings, input, null);
      Location staged = folder.stage();
      Written written;
      try (Counts counts = count(input, plan, output.reducers())) {
        long words = PartWriter.write(counts.result(), output, folder, staged);
        written = new Written(counts.summary(), words);
      }
      folder.publish(
          plan.manifest(
              output.reducers(), written.summary().words(), written.summary().documents()));
      return written;
    }
  }

  /** Counts the inputs, for the caller to read. */
  public Counts count(List<String> inputs) throws IOException {
    return count(list(inputs, null));
  }

  /**
   * Finds and checks the files, so that a missing one is known before any counting.
   *
   * @param output a result that the caller will write: left out of folders, and refused as an input
   */
  @Internal
  public InputListing list(List<String> inputs, @Nullable Location output) throws IOException {
    return list(inputs, InputSelection.DEFAULT, output);
  }

  /** Counts files that this instance has {@linkplain #list listed}. */
  @Internal
  public Counts count(InputListing input) throws IOException {
    return count(input, Plan.of(settings, input, null));
  }

  /** The same by a plan that the caller has made for these files. */
  @Internal
  public Counts count(InputListing input, Plan plan) throws IOException {
    return count(input, plan, 1);
  }

  /** Counts a stored corpus in the same way. */
  @Internal
  public Counts count(StoredCorpus corpus, Plan ofText) throws IOException {
    Plan plan = ofText.overStoredWords();
    WorkSizes sizes = sizesFor(corpus);
    return count(corpus.blocksFor(plan, sizes), corpus.segments(), sizes, plan, 1);
  }

  /**
   * Reads {@linkplain #list listed} files once, and keeps their words and fields for later
   * questions.
   *
   * @param read is told what was read
   */
  @Internal
  public StoredCorpus store(InputListing input, Consumer<Summary> read) throws IOException {
    FieldFinder finder = new FieldFinder(settings.reading(), input);
    Builder same = toBuilder().progress(Progress.NONE);
    ReadReport ofRecords =
        finder.readsRecords() ? same.build().read(input, finder).report() : new ReadReport();
    CountSettings how = settings.withReading(finder.withAllFields(ofRecords));
    try (CorpusWriter writer =
        new CorpusWriter(how, sizesFor(input).budget(), resources.tempDir())) {
      Summary summary = same.settings(how).progress(progress).build().read(input, writer);
      read.accept(summary);
      return writer.finish(summary.report());
    }
  }

  private Builder toBuilder() {
    Builder builder = builder().settings(settings).resources(resources);
    builder.fixedSizes = fixedSizes;
    return builder;
  }

  /**
   * Reads {@linkplain #list listed} files in order, for a {@link dev.wordmill.context.Concordance}
   * or {@link dev.wordmill.context.WordLines}, which has its own word rules and serves once.
   *
   * @return what was read, with the question's {@linkplain Question#total total} as its words
   */
  @Internal
  public Summary read(InputListing input, Question question) throws IOException {
    CountSettings how = settings.withWords(question.rules());
    if (how.reading().isSavedCounts()) {
      throw new IllegalArgumentException("saved counts have lost the order of the words");
    }
    WorkSizes sizes = sizesFor(input);
    BlockRules blocks = new Plan(how).blocksToShow(question.overlap());
    BlockSource source = new FileBlocks(input, how.reading(), blocks, sizes);
    return read(source, input.bytes(), sizes, question);
  }

  /** Asks the same of a stored corpus. */
  @Internal
  public Summary read(StoredCorpus corpus, Concordance question) throws IOException {
    WorkSizes sizes = sizesFor(corpus);
    CountSettings how = settings.withWords(question.rules());
    BlockSource source = corpus.blocksFor(question, how);
    return read(source, corpus.segments(), sizes, question);
  }

  private Summary read(BlockSource source, long work, WorkSizes sizes, Question question)
      throws IOException {
    progress.start(work);
    try {
      ReadReport report =
          new Scheduler(source, sizes, progress::advance)
              .runInOrder(ids -> question.newOperator(sizes.budget().tokenCacheBytes()), question);
      report.addClasses(question.classes());
      report.checkClasses();
      return new Summary(report, question.total());
    } finally {
      progress.end();
    }
  }

  private WorkSizes sizesFor(InputListing input) {
    return fixedSizes != null
        ? fixedSizes
        : WorkSizes.of(input, resources.threads(), resources.memoryBytes());
  }

  private WorkSizes sizesFor(StoredCorpus corpus) {
    return fixedSizes != null
        ? fixedSizes
        : WorkSizes.ofPieces(corpus.segments(), resources.threads(), resources.memoryBytes());
  }

  private InputListing list(List<String> inputs, InputSelection usual, @Nullable Location output)
      throws IOException {
    if (!Files.isDirectory(resources.tempDir())) {
      throw new WordmillException(
          resources.tempDir() + ": no such folder for temporary files", Remedy.OTHER_TEMP_DIR);
    }
    InputSelection chosen = selection != null ? selection : usual;
    List<Output> outputs = new ArrayList<>(otherOutputs);
    if (output != null) {
      outputs.add(Output.ofResult(output));
    }
    return InputListing.of(
        new InputRequest(inputs, storage, chosen, settings.reading(), standardInput, outputs));
  }

  private Counts count(InputListing input, Plan plan, int parts) throws IOException {
    WorkSizes sizes = sizesFor(input);
    BlockSource source = new FileBlocks(input, plan.settings().reading(), plan.blocks(), sizes);
    return count(source, input.bytes(), sizes, plan, parts);
  }

  private Counts count(BlockSource source, long work, WorkSizes sizes, Plan plan, int parts)
      throws IOException {
    Partitioner partitioner = new Partitioner(parts, settings.aggregation().hasTuples());
    progress.start(work);
    try {
      ParallelCount count =
          new ParallelCount(plan, sizes, new Scheduler(source, sizes, progress::advance));
      SortedCounts sorted = count.run(partitioner, resources.tempDir(), resources.afterRelease());
      return new Counts(
          new Result(sorted, settings.aggregation(), resources.tempDir()),
          count.sideKeys(),
          plan,
          new Summary(count.report(), count.words(), plan.settings().ngram()));
    } finally {
      progress.end();
    }
  }

  /** Collects the choices for a {@link Wordmill}. */
  @Api
  public static final class Builder {
    private CountSettings settings = CountSettings.WHITESPACE;
    private @Nullable InputSelection selection;
    private Resources resources = Resources.defaults();
    private Storage storage = Storage.LOCAL;
    private InputStream standardInput = System.in;
    private Progress progress = Progress.NONE;
    private final List<Output> otherOutputs = new ArrayList<>();
    private @Nullable WorkSizes fixedSizes;

    private Builder() {}

    /** How files become text and text becomes words, and which are kept. */
    public Builder settings(CountSettings settings) {
      this.settings = settings;
      return this;
    }

    /**
     * Which files inside folders and globs are read. Unless set, {@link InputSelection#HADOOP} for
     * {@code wordcount} and {@link InputSelection#DEFAULT} for {@code count}.
     */
    public Builder selection(InputSelection selection) {
      this.selection = selection;
      return this;
    }

    public Builder resources(Resources resources) {
      this.resources = resources;
      return this;
    }

    /** Where paths lead. */
    @Internal
    public Builder storage(Storage storage) {
      this.storage = storage;
      return this;
    }

    /** What the input {@code -} reads. It is not closed. */
    public Builder standardInput(InputStream standardInput) {
      this.standardInput = standardInput;
      return this;
    }

    public Builder progress(Progress progress) {
      this.progress = progress;
      return this;
    }

    /**
     * Names a file that the caller will write: it is left out of folders, and refused as an input.
     */
    @Internal
    public Builder alsoWriting(Output output) {
      otherOutputs.add(output);
      return this;
    }

    /** Lets tests use chunks of a few bytes and budgets of a few kilobytes. */
    Builder sizes(WorkSizes sizes) {
      this.fixedSizes = sizes;
      return this;
    }

    public Wordmill build() {
      return new Wordmill(this);
    }
  }
}
