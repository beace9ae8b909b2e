package dev.wordmill.rank;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.Counts;
import dev.wordmill.Resources;
import dev.wordmill.api.Api;
import dev.wordmill.api.Internal;
import dev.wordmill.words.WordRules;
import java.io.Closeable;
import java.io.IOException;
import java.util.BitSet;
import java.util.function.Supplier;

/**
 * The most frequent words: by count descending, then by UTF-8 bytes ascending. Where only a list
 * was counted, the entries that a group lacks follow with a count of 0. It must be closed, and may
 * outlive the counts that it was made from.
 */
@Api
public final class TopWords implements Closeable {
  /** The limit that ranks every word. */
  public static final long ALL = Long.MAX_VALUE;

  /** What orders the words of a group. */
  @Api
  public enum Rank {
    COUNT,
    /** See {@link Word#tfIdf}. Ties are by count, and then by bytes. */
    TFIDF
  }

  private static final Scorer BY_COUNT = (group, row) -> 0;

  private final Selection selection;
  private final long total;
  private final long distinct;
  private final long groups;

  private TopWords(
      Counts counts, RowSource rows, Supplier<Scorer> scorers, long limit, Resources resources)
      throws IOException {
    WordRules rules = counts.settings().words();
    BitSet listed = rules.only().isEmpty() ? null : SelectionWithZeros.entriesToShow(counts);
    Selection found = Selection.of(rows, scorers, limit, resources);
    selection =
        listed == null
            ? found
            : new SelectionWithZeros(found, rules.phrases(), listed, limit, rows.groups());
    total = counts.summary().words();
    distinct = rows.words();
    groups = rows.groups();
  }

  /**
   * Finds the first {@code limit} words of all groups together. A few thousand take one pass over
   * the counts, on all of their threads. More take a sort of the whole vocabulary, which may use
   * temporary files.
   */
  public static TopWords of(Counts counts, long limit, Resources resources) throws IOException {
    return new TopWords(counts, HeldGroups.whole(counts), () -> BY_COUNT, limit, resources);
  }

  /**
   * Finds the first {@code limit} words of each group. The groups come in natural order: 2 before
   * 10.
   */
  public static TopWords byGroup(Counts counts, Rank rank, long limit, Resources resources)
      throws IOException {
    try (RowSource.AsCounted rows = RowSource.byGroup(counts, resources)) {
      long withWords = rows.groupsWithWords();
      Supplier<Scorer> scorers = () -> rank == Rank.TFIDF ? new TfIdf(withWords) : BY_COUNT;
      return new TopWords(counts, rows, scorers, limit, resources);
    }
  }

  /**
   * Finds the first {@code limit} words of each group by count, with their {@linkplain Word#range
   * range} and {@linkplain Word#dp DP}. The last column of the count's groups names the parts, and
   * any others name the groups.
   */
  @Internal
  public static TopWords withDispersion(Counts counts, long limit, Resources resources)
      throws IOException {
    boolean isOneGroup = counts.settings().reading().grouping().columns().size() == 1;
    try (RowSource parts = RowSource.byGroup(counts, resources);
        RowSource rows =
            isOneGroup && parts instanceof HeldGroups
                ? new DispersionInMemory((HeldGroups) parts, Group.whole(counts.summary()))
                : DispersionBySorting.of(parts, resources)) {
      return new TopWords(counts, rows, () -> Dispersion.SCORER, limit, resources);
    }
  }

  public long groups() {
    return groups;
  }

  /** All words, or n-grams, that were read, before any filter. */
  public long total() {
    return total;
  }

  /** The different words that the filters left, ranked or not. */
  public long distinct() {
    return distinct;
  }

  /** How many words {@link #forEach} gives. */
  public long size() {
    return selection.size();
  }

  /** Gives the words in order. It may be called again. */
  public void forEach(Visitor<Word> visitor) throws IOException {
    selection.forEach((group, best) -> visitor.visit(new Word(group, best)));
  }

  /** Removes the temporary files. */
  @Override
  public void close() throws IOException {
    selection.close();
  }

  /** One line of the ranking. */
  @Api
  public static final class Word {
    private final Candidate candidate;
    private final Group group;

    private Word(Group group, Candidate candidate) {
      this.group = group;
      this.candidate = candidate;
    }

    public Group group() {
      return group;
    }

    public String text() {
      return new String(candidate.word, UTF_8);
    }

    public long count() {
      return candidate.count;
    }

    /** Occurrences in a million of all words of its group. */
    public double perMillion() {
      return candidate.count * 1e6 / (double) Math.max(1, group.words());
    }

    /** How many of the group's documents hold it, if the count has document frequencies. */
    public long documents() {
      return candidate.carried(0);
    }

    /** How many parts hold it. Only {@link #withDispersion} finds this. */
    @Internal
    public long range() {
      return candidate.carried(Dispersion.RANGE);
    }

    /**
     * Gries's deviation of proportions: 0 if each part has the word in proportion to its size, and
     * near 1 if a small part has all of it. It is NaN for a word that does not occur. Only {@link
     * #withDispersion} finds this.
     */
    @Internal
    public double dp() {
      return count() == 0 ? Double.NaN : Double.longBitsToDouble(candidate.carried(Dispersion.DP));
    }

    /**
     * (count / words in the group) × ln(groups / groups with the word), if that is the {@link
     * Rank}. No filter changes it, and a group without words does not count.
     */
    public double tfIdf() {
      return Double.longBitsToDouble(candidate.score) / (double) Math.max(1, group.words());
    }
  }
}
