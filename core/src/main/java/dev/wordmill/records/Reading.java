package dev.wordmill.records;

import dev.wordmill.block.Block;
import dev.wordmill.block.BlockBuilder;
import dev.wordmill.block.BlockRules;
import dev.wordmill.block.Divider;
import dev.wordmill.block.DocumentIds;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.Chunk;
import dev.wordmill.input.Content;
import dev.wordmill.input.FileSplit;
import dev.wordmill.input.FileType;
import dev.wordmill.input.FormatChoice;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.InputSelection;
import dev.wordmill.input.Parts;
import dev.wordmill.input.PathFields;
import dev.wordmill.input.ReadChecksum;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.input.ResultFolder;
import dev.wordmill.storage.Source;
import dev.wordmill.work.MemoryReservation;
import dev.wordmill.work.ReadLimits;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One thread's reading of any number of splits, and all that its formats work with. */
public final class Reading {
  private final ReadSettings settings;
  private final InputSelection selection;
  private final MemoryReservation memory;
  private final Operator operator;
  private final BlockBuilder blocks;
  private final @Nullable Divider divider;
  private final WorkerPool workers;
  private final boolean isDryRun;
  private final ReadReport report = new ReadReport();
  private final DocumentFields fields;
  private final RecordSink records;
  private final SavedSink saved;
  private final Block scratch = new Block();
  private final Map<Class<?>, Object> reused = new HashMap<>();
  private @Nullable DryRun dryRun;
  private @Nullable BadInputException lastSkipped;
  private @Nullable IOException sinkFailure;
  private boolean isInTask;

  /** How many files and tasks are under way, one inside the other. */
  private int depth;

  public Reading(
      ReadSettings settings,
      InputSelection selection,
      BlockRules rules,
      ReadLimits limits,
      Operator operator,
      WorkerPool workers,
      DocumentIds ids) {
    this(
        settings,
        selection,
        rules,
        new MemoryReservation(limits, bytes -> workers.reserve(bytes, operator), workers),
        operator,
        workers,
        ids);
  }

  Reading(
      ReadSettings settings,
      InputSelection selection,
      BlockRules rules,
      MemoryReservation memory,
      Operator operator,
      WorkerPool workers,
      DocumentIds ids) {
    this.settings = settings;
    this.selection = selection;
    this.memory = memory;
    this.operator = operator;
    this.workers = workers;
    this.isDryRun = operator instanceof DryRun;
    this.blocks = new BlockBuilder(rules, settings, memory, ids, this::submit);
    boolean divides =
        rules.hasBoundaries()
            || settings.section() != null
            || (rules.linesAreDocuments() && settings.numbersDocuments());
    this.divider =
        divides ? new Divider(blocks, settings.section(), memory, this::openDocument) : null;
    this.fields = new DocumentFields(settings, report);
    this.records = new RecordSink(this, fields, memory);
    this.saved = new SavedSink(this, records, fields);
  }

  /** Reads a split with the format of its file. An archive does the same for each member. */
  public void read(FileSplit split) throws IOException {
    depth++;
    try {
      if (settings.skipsBad() && !isDryRun) {
        readAfterDryRun(split);
      } else {
        readContent(split);
      }
    } finally {
      leave();
    }
  }

  private void readAfterDryRun(FileSplit split) throws IOException {
    if (dryRun == null) {
      dryRun = new DryRun(settings, selection, blocks.rules(), memory, workers);
    }
    try (DryRun.Verdict verdict = dryRun.of(split)) {
      BadInputException fault = verdict.fault();
      if (fault == null) {
        readContent(verdict.split());
      } else {
        advance(split.file(), split.length());
        skipFile(split.file(), 0, fault, "");
      }
    }
  }

  /** An idle thread must hold no memory, as others may be waiting for it. */
  private void leave() throws IOException {
    if (--depth == 0) {
      scratch.shrinkTo(4 * memory.limits().chunkBytes());
      records.shrink();
      blocks.shrink();
      memory.rest();
    }
  }

  private void readContent(FileSplit split) throws IOException {
    InputFile file = split.file();
    Format format = Formats.of(file, settings);
    if (isLeftOutWhole(file)) {
      fields.count(split.start() == 0 ? 1 : 0);
      workers.advance(file.isMember() ? 0 : Math.max(0, split.length()));
      return;
    }
    try (Content content = new Content(split, settings, memory, bytes -> advance(file, bytes))) {
      checkIsNoPart(content);
      BadInputException cut = readUpToCut(format, content);
      ReadChecksum readChecksum = content.finish();
      if (readChecksum != null) {
        report.add(readChecksum);
      }
      if (cut != null) {
        skipFile(file, Long.MAX_VALUE, cut, "; it is partial, and what is whole was counted");
      }
    }
    if (split.start() == 0
        && !file.savedPart().isGroupTotals()
        && !FormatChoice.typeOf(file, settings).is(FileType.Trait.ARCHIVE)) {
      report.add(Statistic.FILES, 1);
      report.add(Statistic.FILES_READ_AS_TEXT, FormatChoice.readsAsHadoop(file, settings) ? 1 : 0);
    }
  }

  /** A file that has no fields of its own need not be opened to see that it fails a condition. */
  private boolean isLeftOutWhole(InputFile file) throws BadInputException {
    if (settings.conditions().isEmpty() || settings.section() != null || settings.isSavedCounts()) {
      return false;
    }
    FileType type = FormatChoice.typeOf(file, settings);
    return !type.is(FileType.Trait.HAS_FIELDS)
        && !type.is(FileType.Trait.ARCHIVE)
        && groupOf(file) == null;
  }

  /** The group of a file's documents if they have no fields of their own, or null if they fail. */
  public @Nullable String groupOf(InputFile file) throws BadInputException {
    records.setFile(file);
    fields.clear();
    return fields.group("", 1);
  }

  /**
   * Hears that a table has no column for one of the settings' record fields. If nobody has asked
   * for the field yet, it is given up, as a question that named it would refuse the table.
   */
  public void lacksColumn(InputFile file, String column) {
    String field = PathFields.ofRecord(column);
    if (settings.kept().isOptional(field) && !settings.hasElsewhere(file, field)) {
      report.giveUpField(field);
    }
  }

  /** Opens a record that is a file in its own right, such as a page in a crawl. */
  public Content open(Source record, ReadSettings how) {
    return new Content(FileSplit.whole(InputFile.pipe(record)), how, memory, bytes -> {});
  }

  /** What the listing does for results on a disk. */
  private void checkIsNoPart(Content content) throws IOException {
    InputFile file = content.file();
    if (file.isMember()
        && !settings.isSavedCounts()
        && !selection.readsSavedResultAsText(true)
        && Parts.isPart(file.source())
        && Parts.startsWithCount(content.bytes())) {
      throw ResultFolder.notText(file);
    }
  }

  private @Nullable BadInputException readUpToCut(Format format, Content content)
      throws IOException {
    FileType type = FormatChoice.typeOf(content.file(), settings);
    if (type.is(FileType.Trait.HAS_FIELDS)) {
      settings.kept().hiddenFromRecords().forEach(report::giveUpField);
    }
    blocks.begin(content.split(), type == FileType.TEXT);
    if (divider != null) {
      divider.begin(content.file().path(), type == FileType.TEXT);
    }
    records.begin();
    BadInputException cut;
    try {
      format.read(content, this);
      cut = content.cut();
    } catch (BadInputException e) {
      if (e.kind() != BadInputException.Kind.CUT || !settings.skipsBad() || isDryRun) {
        throw e;
      }
      cut = e;
    }
    // The members of an archive have been finished one by one.
    if (!type.is(FileType.Trait.ARCHIVE)) {
      records.finish(type != FileType.TEXT);
    }
    if (divider != null) {
      divider.end();
    }
    blocks.end();
    return cut;
  }

  private void advance(InputFile file, long bytes) throws IOException {
    long stored = file.isMember() ? 0 : bytes;
    report.add(Statistic.BYTES, stored);
    workers.advance(stored);
  }

  /**
   * Says that the file is of its format, and that from here on records are skipped one by one. A
   * format that never says so has a bad file skipped whole, at the price of reading it twice. The
   * first of those readings is a {@link DryRun}, which this call ends by throwing.
   */
  public void commit() throws IOException {
    if (isDryRun) {
      throw noteSinkFailure(new DryRun.Passed());
    }
  }

  /**
   * Runs a library's parser, and puts its failures into words. Those of our own streams and of the
   * sink stay as they are, even if the library has wrapped or swallowed them.
   */
  public void parse(Content content, Parser parser) throws IOException {
    sinkFailure = null;
    Throwable thrown = null;
    try {
      parser.run();
    } catch (Exception | StackOverflowError e) {
      thrown = e;
    }
    IOException ours = sinkFailure != null ? sinkFailure : content.failure();
    if (ours != null) {
      throw ours;
    }
    if (thrown != null) {
      throw Damage.explain(content, thrown);
    }
  }

  /**
   * Goes on past a bad record if that is allowed, and throws otherwise.
   *
   * @param order grows through the file, so that the first places can be shown
   * @param fault is asked only if it is shown: numbering a line may take a while
   */
  public void skipRecord(InputFile file, long order, Fault fault) throws IOException {
    if (!settings.skipsBad()) {
      throw fault.describe();
    }
    if (workers.addBad() > settings.mostBad()) {
      throw tooManyBad(fault.describe(), settings);
    }
    Findings bad = report.bad();
    bad.add(file, order, bad.wouldShow(file, order) ? fault.describe().getMessage() : null);
  }

  @SuppressWarnings("ReferenceEquality")
  private void skipFile(InputFile file, long order, BadInputException fault, String outcome)
      throws IOException {
    // An archive that is cut inside a member fails twice, in the same words.
    if (fault != lastSkipped) {
      lastSkipped = fault;
      skipRecord(
          file,
          order,
          () -> outcome.isEmpty() ? fault : new BadInputException(fault.getMessage() + outcome));
    }
  }

  /** The error for one bad record or file more than the settings allow. */
  static BadInputException tooManyBad(BadInputException last, ReadSettings settings) {
    return BadInputException.fatal(
        last.getMessage() + "; that makes more than " + settings.mostBad() + " bad",
        Remedy.SKIP_MORE);
  }

  /**
   * Tells the user of something in a file that they may not expect. See {@link #skipRecord} for
   * {@code order}.
   */
  public void warn(InputFile file, long order, String problem) {
    report.warnings().add(file, order, file + ": " + problem);
  }

  /** Runs the task on an idle thread, or else here. Either way the chunk is free afterwards. */
  public void share(Chunk chunk, WorkerPool.Task task) throws IOException {
    if (settings.numbersDocuments()) {
      // Only this thread knows the numbers. The blocks that it makes may still go to others.
      task.run(chunk, this);
    } else if (!(isWorthSharing(chunk) && workers.offer(chunk, task))) {
      perform(chunk, task);
    }
  }

  private boolean isWorthSharing(Chunk chunk) {
    return chunk.length() >= memory.limits().chunkBytes() / 16
        && chunk.length() <= largestShared()
        && hasHelpers();
  }

  private void submit(Block block) throws IOException {
    try {
      workers.advance(0);
      workers.submit(block, isWorthSharing(block), operator);
    } catch (IOException e) {
      throw noteSinkFailure(e);
    }
  }

  /** Runs a task here, and all that follows from it. */
  public void perform(Chunk chunk, WorkerPool.Task task) throws IOException {
    boolean wasInTask = isInTask;
    isInTask = true;
    depth++;
    try {
      task.run(chunk, this);
    } finally {
      isInTask = wasInTask;
      leave();
    }
  }

  public boolean hasHelpers() {
    return !isInTask && workers.helperCount() > 0;
  }

  /** A few chunks wait for each idle thread, so each may take only part of its memory. */
  public int largestShared() {
    return workers.largestChunk();
  }

  /** Takes the place of the {@linkplain #records record sink} for a format of saved counts. */
  public SavedSink saved() {
    return saved;
  }

  /** Notes that a failure is ours, so that {@link #parse} does not blame the file for it. */
  IOException noteSinkFailure(IOException failure) {
    sinkFailure = failure;
    return failure;
  }

  /** Counts documents of the group that was last asked for. Each is counted by one split only. */
  public void addDocuments(String group, long number) throws IOException {
    report.add(Statistic.DOCUMENTS, number);
    fields.count(number);
    try {
      operator.documents(group, number);
    } catch (IOException e) {
      throw noteSinkFailure(e);
    }
  }

  private @Nullable String openDocument(String section, long number) throws IOException {
    String group = fields.group(section, number);
    if (group == null) {
      fields.count(1);
    } else {
      addDocuments(group, 1);
    }
    return group;
  }

  /** The writer for the documents of a file. What it holds is passed on at the file's end. */
  public RecordSink records(InputFile file) {
    records.setFile(file);
    return records;
  }

  /** For plain text, which needs no {@link RecordSink} in between. */
  public BlockBuilder blocks() {
    return blocks;
  }

  /**
   * What makes smaller documents, if any are asked for. It then takes all text, and counts them.
   */
  public @Nullable Divider divider() {
    return divider;
  }

  /** A buffer for a format's own use, until it returns or reads a member. */
  public Block scratch() {
    return scratch;
  }

  /**
   * An object that a format makes once for each thread, and uses for chunk after chunk. It must not
   * hold on to their bytes.
   */
  public <T> T reused(Class<T> type, Supplier<T> maker) {
    return type.cast(reused.computeIfAbsent(type, absent -> maker.get()));
  }

  /** What the text goes to in the end. */
  public Operator operator() {
    return operator;
  }

  public ReadSettings settings() {
    return settings;
  }

  public InputSelection selection() {
    return selection;
  }

  public ReadReport report() {
    return report;
  }

  /** Work that calls a library. */
  @FunctionalInterface
  public interface Parser {
    void run() throws Exception;
  }

  /** Words the error for a bad record. */
  @FunctionalInterface
  public interface Fault {
    BadInputException describe() throws IOException;
  }
}
