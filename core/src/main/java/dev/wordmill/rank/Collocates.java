package dev.wordmill.rank;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.Counts;
import dev.wordmill.Resources;
import dev.wordmill.api.Api;
import dev.wordmill.count.CollocateCounter;
import dev.wordmill.group.GroupTotals;
import dev.wordmill.group.Rows;
import dev.wordmill.sort.SortedCounts;
import dev.wordmill.sort.Sorter;
import dev.wordmill.table.CountCursor;
import dev.wordmill.table.TupleKey;
import dev.wordmill.work.UnsignedBytes;
import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;

/**
 * The collocates of a phrase, which are the words near it, in each group: by a score, then by their
 * pairs with it, then by their bytes. It must be closed, and may outlive the counts that it was
 * made from.
 */
@Api
public final class Collocates implements Closeable {
  /** Rarer pairs are mostly chance. */
  public static final long USUAL_LEAST_PAIRS = 3;

  /** The score that orders the words. {@link Word} has the formulas. */
  @Api
  public enum Rank {
    LOG_DICE,
    MUTUAL_INFORMATION,
    T_SCORE,
    LOG_LIKELIHOOD
  }

  // The kinds of key that follow a group's name. The two figures of the group sort first.
  private static final char ALL_WORDS = 'A';
  private static final char MATCHES = 'M';
  private static final char WORD = 'W';

  private final GroupedRanking ranking;
  private final TupleKey key = new TupleKey();
  private final long total;
  private final int span;
  private long matches;

  private Collocates(Counts counts, GroupedRanking ranking) {
    this.ranking = ranking;
    this.total = counts.summary().words();
    this.span = counts.settings().windowLeft() + counts.settings().windowRight();
  }

  /**
   * Finds the first {@code limit} of the words that are near the phrase at least {@code leastPairs}
   * times, in a count {@linkplain dev.wordmill.count.CountSettings#withCompanyOf with its
   * collocates}. They are ordered by logDice.
   */
  public static Collocates of(Counts counts, long leastPairs, long limit, Resources resources)
      throws IOException {
    return of(counts, Rank.LOG_DICE, leastPairs, limit, resources);
  }

  /** The same by any score. */
  public static Collocates of(
      Counts counts, Rank rank, long leastPairs, long limit, Resources resources)
      throws IOException {
    if (counts.settings().search() == null) {
      throw new IllegalArgumentException("the count is without the collocates of a phrase");
    }
    long share = RowSource.makeRoom(resources, counts.sorted(), counts.sideKeys()) / 2;
    Collocates found =
        new Collocates(counts, new GroupedRanking(share, resources.tempDir(), limit));
    try (Sorter byGroup = new Sorter(share, resources.tempDir())) {
      found.addTotals(counts, byGroup);
      found.addWords(counts, leastPairs, byGroup);
      found.rank(byGroup.sort(), rank);
      return found;
    } catch (IOException | RuntimeException e) {
      found.close();
      throw e;
    }
  }

  private void addTotals(Counts counts, Sorter byGroup) throws IOException {
    if (!counts.result().aggregation().columns().hasGroups()) {
      key.clear().string("").tag(ALL_WORDS);
      byGroup.add(key, total);
      return;
    }
    try (Rows totals = new GroupTotals(counts.sorted().cursor())) {
      while (totals.next()) {
        key.clear().string(totals.group(), 0, totals.groupLength()).tag(ALL_WORDS);
        byGroup.add(key, totals.count());
      }
    }
  }

  /** Joins the pairs with the counts of their words. Both are sorted by word and then by group. */
  private void addWords(Counts counts, long leastPairs, Sorter byGroup) throws IOException {
    try (CountCursor keys = counts.sideKeys().cursor();
        Rows rows = counts.rows()) {
      for (boolean hasKey = keys.next(); hasKey; ) {
        TupleKey.Reader parts = new TupleKey.Reader(keys);
        if (parts.tag() == CollocateCounter.MATCHES) {
          matches += keys.count();
          key.clear().string(parts.utf8()).tag(MATCHES);
          byGroup.add(key, keys.count());
          hasKey = keys.next();
          continue;
        }
        byte[] word = parts.utf8();
        byte[] group = parts.utf8();
        byte[] withoutSide = Arrays.copyOf(keys.key(), keys.length() - 1);
        long left = 0;
        long right = 0;
        do {
          boolean isLeft = keys.key()[withoutSide.length] == CollocateCounter.LEFT;
          left += isLeft ? keys.count() : 0;
          right += isLeft ? 0 : keys.count();
          hasKey = keys.next();
        } while (hasKey && same(withoutSide, keys.key(), keys.length() - 1));
        if (left + right >= leastPairs) {
          key.clear().string(group).tag(WORD).string(word).number(left).number(right);
          byGroup.add(key, countOf(word, group, rows));
        }
      }
    }
  }

  private static long countOf(byte[] word, byte[] group, Rows rows) throws IOException {
    while (rows.next()) {
      if (same(word, rows.word(), rows.wordLength())
          && same(group, rows.group(), rows.groupLength())) {
        return rows.count();
      }
    }
    throw new IllegalStateException("a collocate is not among the words that were counted");
  }

  private static boolean same(byte[] whole, byte[] start, int length) {
    return whole.length == length && UnsignedBytes.compare(whole, start, 0, length) == 0;
  }

  private void rank(SortedCounts byGroup, Rank rank) throws IOException {
    long wordsInGroup = 0;
    long matchesInGroup = 0;
    try (CountCursor cursor = byGroup.cursor()) {
      while (cursor.next()) {
        TupleKey.Reader parts = new TupleKey.Reader(cursor);
        byte[] group = parts.utf8();
        char kind = parts.tag();
        if (kind == ALL_WORDS) {
          wordsInGroup = cursor.count();
        } else if (kind == MATCHES) {
          matchesInGroup = cursor.count();
        } else {
          key.clear().string(parts.utf8()).number(parts.number()).number(parts.number());
          key.number(cursor.count()).number(matchesInGroup).number(wordsInGroup);
          Word word = new Word(group, new TupleKey.Reader(key.array(), 0, key.length()));
          ranking.add(group, word.order(rank), word.pairs(), key);
        }
      }
    }
    ranking.sort();
  }

  /** All words that were read, before any filter. */
  public long total() {
    return total;
  }

  /** How often the phrase occurs, in all groups together. */
  public long matches() {
    return matches;
  }

  /** The words that have enough pairs, ranked or not. Each group's count on their own. */
  public long distinct() {
    return ranking.offered();
  }

  /** How many words {@link #forEach} gives. */
  public long size() {
    return ranking.size();
  }

  /** Gives the words in order. It may be called again. */
  public void forEach(Visitor<Word> visitor) throws IOException {
    ranking.forEach((group, row) -> visitor.visit(new Word(group, row)));
  }

  /** Removes the temporary files. */
  @Override
  public void close() throws IOException {
    ranking.close();
  }

  /** One line of the ranking. All its figures are of its group. */
  @Api
  public final class Word {
    private final byte[] group;
    private final byte[] utf8;
    private final long left;
    private final long right;
    private final long count;
    private final long matchesInGroup;
    private final long wordsInGroup;

    private Word(byte[] group, TupleKey.Reader row) {
      this.group = group;
      utf8 = row.utf8();
      left = row.number();
      right = row.number();
      count = row.number();
      matchesInGroup = row.number();
      wordsInGroup = row.number();
    }

    /** The name of its group, which is empty in a count without groups. */
    public String group() {
      return new String(group, UTF_8);
    }

    public String text() {
      return new String(utf8, UTF_8);
    }

    /** Its pairs with a match that follows it. */
    public long left() {
      return left;
    }

    /** Its pairs with a match before it. */
    public long right() {
      return right;
    }

    /** The joint count: its pairs on both sides. */
    public long pairs() {
      return left + right;
    }

    /** How often it occurs anywhere. */
    public long count() {
      return count;
    }

    /** 14 + log₂(2 × pairs / (matches + count)). */
    public double logDice() {
      return 14 + log2(2.0 * (double) pairs() / (double) (matchesInGroup + count));
    }

    /** log₂(pairs × all words / (matches × count)). */
    public double mutualInformation() {
      return log2(pairs() * (double) wordsInGroup / ((double) matchesInGroup * (double) count));
    }

    /** (pairs − matches × count / all words) / √pairs. */
    public double tScore() {
      double expected = (double) matchesInGroup * (double) count / (double) wordsInGroup;
      return ((double) pairs() - expected) / Math.sqrt((double) pairs());
    }

    /**
     * Dunning's G² for the table of all pairs of a word and a place in its window: whether the one
     * is a match, and whether the other holds this word. It is negative if there are fewer pairs
     * than chance would give.
     */
    public double logLikelihood() {
      double both = (double) pairs();
      // Matches that overlap, or a text of hardly more than one word, can overdraw a cell.
      double matchOnly = Math.max(0, (double) matchesInGroup * span - both);
      double wordOnly = Math.max(0, (double) count * span - both);
      double neither = Math.max(0, (double) wordsInGroup * span - both - matchOnly - wordOnly);
      double all = both + matchOnly + wordOnly + neither;
      double excess = (both * neither - matchOnly * wordOnly) / all;
      double sum =
          term(both, excess)
              + term(matchOnly, -excess)
              + term(wordOnly, -excess)
              + term(neither, excess);
      return sum <= 0 ? 0 : Math.copySign(2 * sum, excess);
    }

    /** What sorts as the score does. A bare ratio keeps equal scores exactly equal. */
    private double order(Rank rank) {
      switch (rank) {
        case LOG_DICE:
          return pairs() / (double) (matchesInGroup + count);
        case MUTUAL_INFORMATION:
          return pairs() / (double) count;
        case T_SCORE:
          return tScore();
        case LOG_LIKELIHOOD:
          return logLikelihood();
      }
      throw new AssertionError(rank);
    }
  }

  /** O ln(O / E) for a cell in which O is so much above E. */
  private static double term(double observed, double excess) {
    return observed == 0 ? 0 : -observed * StrictMath.log1p(-excess / observed);
  }

  private static double log2(double value) {
    return StrictMath.log(value) / StrictMath.log(2);
  }
}
