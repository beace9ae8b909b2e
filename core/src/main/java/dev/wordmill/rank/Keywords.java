package dev.wordmill.rank;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.Counts;
import dev.wordmill.Resources;
import dev.wordmill.api.Api;
import dev.wordmill.fault.Remedy;
import dev.wordmill.fault.WordmillException;
import java.io.Closeable;
import java.io.IOException;

/**
 * The words that are relatively more frequent in a target than in a reference: by {@linkplain
 * Keyness#logLikelihood log-likelihood} descending, with ties as in {@link TopWords}. It must be
 * closed, and may outlive the counts that it was made from.
 */
@Api
public final class Keywords implements Closeable {
  private final Selection selection;
  private final KeynessScorer scorer;
  private final long distinct;
  private long referenceOnly;

  private Keywords(
      RowSource rows, long wordsInAll, long limit, double minKeyness, Resources resources)
      throws IOException {
    boolean hasOneGroup = rows.groups() == 1;
    scorer = new KeynessScorer(wordsInAll, minKeyness, false);
    selection =
        Selection.of(
            rows, () -> new KeynessScorer(wordsInAll, minKeyness, hasOneGroup), limit, resources);
    distinct = rows.words();
  }

  /**
   * Finds the first {@code limit} keywords, or {@link TopWords#ALL}, by merging the two counts.
   *
   * @param reference counted with the word rules of {@code target}. Its least count and least
   *     number of documents are ignored, so that a word that is rare there does not look absent.
   * @throws IllegalArgumentException if no word was read on one side
   */
  public static Keywords of(Counts target, Counts reference, long limit, Resources resources)
      throws IOException {
    return of(target, reference, limit, 0, resources);
  }

  /** The same for only the words whose log-likelihood is at least {@code minKeyness}. */
  public static Keywords of(
      Counts target, Counts reference, long limit, double minKeyness, Resources resources)
      throws IOException {
    long targetWords = target.summary().words();
    long referenceWords = reference.summary().words();
    if (targetWords < 1 || referenceWords < 1) {
      throw new IllegalArgumentException("a text without words cannot be compared");
    }
    AbsentEntries.check(target);
    KeywordJoin join = new KeywordJoin(target, reference);
    Keywords keywords =
        new Keywords(join, targetWords + referenceWords, limit, minKeyness, resources);
    keywords.referenceOnly = join.referenceOnlyWords();
    return keywords;
  }

  /**
   * Finds the first {@code limit} keywords of each group, with all other groups as its reference.
   * The groups come in natural order.
   *
   * @throws WordmillException if fewer than two groups have words
   */
  public static Keywords byGroup(Counts counts, long limit, Resources resources)
      throws IOException {
    return byGroup(counts, limit, 0, resources);
  }

  /** The same for only the words whose log-likelihood is at least {@code minKeyness}. */
  public static Keywords byGroup(Counts counts, long limit, double minKeyness, Resources resources)
      throws IOException {
    AbsentEntries.check(counts);
    try (RowSource.AsCounted rows = RowSource.byGroup(counts, resources)) {
      if (rows.groupsWithWords() < 2) {
        throw new WordmillException(
            (rows.groupsWithWords() == 0 ? "no group has words" : "all words are in one group")
                + ", so there is nothing to compare",
            Remedy.NONE);
      }
      return new Keywords(rows, counts.summary().words(), limit, minKeyness, resources);
    }
  }

  /** The different words that the filters left in the target. */
  public long distinctInTarget() {
    return distinct;
  }

  /** The different words that the filters left in the two texts together. */
  public long distinctInEither() {
    return distinct + referenceOnly;
  }

  /** How many words {@link #forEach} gives. */
  public long size() {
    return selection.size();
  }

  /** Gives the words in order. It may be called again. */
  public void forEach(Visitor<Word> visitor) throws IOException {
    selection.forEach(
        (group, best) -> visitor.visit(new Word(group, best, scorer.keynessOf(group))));
  }

  /** Removes the temporary files. */
  @Override
  public void close() throws IOException {
    selection.close();
  }

  /** One line of the comparison. */
  @Api
  public static final class Word {
    private final Candidate candidate;
    private final Keyness keyness;

    private final Group group;

    private Word(Group group, Candidate candidate, Keyness keyness) {
      this.group = group;
      this.candidate = candidate;
      this.keyness = keyness;
    }

    /** The target. */
    public Group group() {
      return group;
    }

    public String text() {
      return new String(candidate.word, UTF_8);
    }

    /** The count in the target. */
    public long target() {
      return candidate.count;
    }

    /** The count in the reference, which may be zero. */
    public long reference() {
      return candidate.carried(KeynessScorer.REFERENCE_COUNT);
    }

    /** How many of the target's documents hold it, if that count has document frequencies. */
    public long targetDocuments() {
      return candidate.carried(KeynessScorer.TARGET_DOCUMENTS);
    }

    /** The same for the reference. */
    public long referenceDocuments() {
      return candidate.carried(KeynessScorer.REFERENCE_DOCUMENTS);
    }

    /** See {@link Keyness#logLikelihood}. */
    public double logLikelihood() {
      return Double.longBitsToDouble(candidate.score);
    }

    /** See {@link Keyness#logRatio}. */
    public double logRatio() {
      return keyness.logRatio(target(), reference());
    }
  }
}
