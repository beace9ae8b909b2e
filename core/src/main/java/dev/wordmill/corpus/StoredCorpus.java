package dev.wordmill.corpus;

import dev.wordmill.block.BlockRules;
import dev.wordmill.block.Overlap;
import dev.wordmill.context.Concordance;
import dev.wordmill.count.CountSettings;
import dev.wordmill.count.Plan;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.Condition;
import dev.wordmill.schedule.BlockSource;
import dev.wordmill.schedule.WorkSizes;
import dev.wordmill.sort.SpillFolder;
import dev.wordmill.words.lists.PhraseMatcher;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An input that a {@link CorpusWriter} has stored. Any number of threads may ask it questions. It
 * must be closed.
 *
 * <p>The settings of a question may differ from those of the reading in their lists, filters and
 * n-grams. Their conditions and groups apply to the documents that were stored.
 */
public final class StoredCorpus implements Closeable {
  private final CountSettings settings;
  private final Overlap overlap;
  private final Files files;
  private final StoredFields storedFields;
  private final List<Field> fields;
  private @Nullable SubsetSums lastSums;

  StoredCorpus(
      CountSettings settings,
      Overlap overlap,
      Files files,
      StoredFields storedFields,
      List<Field> fields) {
    this.settings = settings;
    this.overlap = overlap;
    this.files = files;
    this.storedFields = storedFields;
    this.fields = fields;
  }

  public List<Field> fields() {
    return fields;
  }

  /** The unit in which a question's progress is told. */
  public long segments() {
    return files.segments;
  }

  /** The memory that a question must leave to this corpus. */
  public long heapBytes() {
    return files.vocabulary.heapBytes();
  }

  public CountSettings.Document document() {
    return settings.document();
  }

  /** Whether a count may ask for paragraphs or sentences in place of the stored documents. */
  public boolean canDivide() {
    return settings.document() == CountSettings.Document.FILE;
  }

  /** The blocks for a plan that is {@linkplain Plan#overStoredWords over stored words}. */
  public BlockSource blocksFor(Plan plan, WorkSizes sizes) throws IOException {
    CountSettings asked = plan.settings();
    if (asked.document() == settings.document()) {
      boolean usesWords = usesWords(asked) && !plan.copiesTokens();
      // Without stored words to sum, the operators count the text.
      SubsetSums sums = usesWords && plan.takesSums() ? sumsFor(asked) : null;
      byte[] isSought = usesWords ? soughtBy(plan.newSoleMatcher()) : null;
      Needs needs = new Needs(usesWords, plan.readsText(), sums, isSought);
      return asStored(asked, plan.overlap(), needs);
    }
    BlockRules rules = plan.blocks();
    if (!canDivide() || !rules.hasBoundaries()) {
      throw new IllegalArgumentException("the documents cannot be divided in this way");
    }
    Feed.Factory feeds =
        (operator, pool, ids, report) ->
            new DividedBlocks(operator, pool, ids, report, rules, sizes.readLimits());
    return new Replay(files, new Subset(asked.reading(), storedFields), feeds);
  }

  /** The blocks for a concordance. {@code asked} has the rules of its search. */
  public BlockSource blocksFor(Concordance question, CountSettings asked) throws IOException {
    byte[] isSought = usesWords(asked) ? soughtBy(question.search().newMatcher()) : null;
    Needs needs = new Needs(usesWords(asked), true, null, isSought);
    return asStored(asked, question.overlap(), needs);
  }

  /** Sums that are not complete belong to another question, which may still be adding to them. */
  private synchronized SubsetSums sumsFor(CountSettings asked) {
    String conditions =
        asked.reading().conditions().stream()
            .map(Condition::toString)
            .collect(Collectors.joining("\n"));
    if (lastSums == null || !lastSums.isComplete() || !lastSums.conditions.equals(conditions)) {
      lastSums = new SubsetSums(conditions, files.vocabulary.words().size(), files.segments);
    }
    return lastSums;
  }

  private boolean usesWords(CountSettings asked) {
    return asked.words().compiled().cutsLike(settings.words().compiled());
  }

  private byte @Nullable [] soughtBy(@Nullable PhraseMatcher matcher) {
    return matcher == null ? null : matcher.startsAmong(files.vocabulary.words());
  }

  private BlockSource asStored(CountSettings asked, Overlap needed, Needs needs)
      throws IOException {
    if (!overlap.covers(needed)) {
      throw BadInputException.fatal("the phrase is too long", Remedy.NONE);
    }
    Feed.Factory feeds =
        (operator, pool, ids, report) ->
            new StoredBlocks(operator, pool, report, needs, files.vocabulary.words());
    return new Replay(files, new Subset(asked.reading(), storedFields), feeds);
  }

  /** For looking at the documents of matches, on one thread. */
  public Documents documents() throws IOException {
    return new Documents(files.newReader(), files.segments, storedFields);
  }

  /** Removes the files. */
  @Override
  public void close() {
    files.folder.close();
  }

  /** The files of a corpus, and the vocabulary that spells their numbers. */
  static final class Files {
    final long segments;
    private final SpillFolder folder;
    private final Path segmentFile;
    private final Path indexFile;
    private final SharedVocabulary vocabulary;

    Files(
        SpillFolder folder,
        Path segmentFile,
        Path indexFile,
        long segments,
        SharedVocabulary vocabulary) {
      this.folder = folder;
      this.segmentFile = segmentFile;
      this.indexFile = indexFile;
      this.segments = segments;
      this.vocabulary = vocabulary;
    }

    SegmentReader newReader() throws IOException {
      return new SegmentReader(segmentFile, indexFile);
    }
  }
}
