package dev.wordmill.rank;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.Counts;
import dev.wordmill.Resources;
import dev.wordmill.api.Api;
import dev.wordmill.count.CollocateCounter;
import dev.wordmill.sort.SortedCounts;
import dev.wordmill.sort.Sorter;
import dev.wordmill.table.CountCursor;
import dev.wordmill.work.UnsignedBytes;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * The words that keep a phrase company: by logDice, then by their pairs with it, then by their
 * bytes. It must be closed, and may outlive the counts that it was made from.
 */
@Api
public final class Collocates implements Closeable {
  /** Rarer pairs are mostly chance. */
  public static final long USUAL_LEAST_PAIRS = 3;

  private final Sorter sorter;
  private final SortedCounts sorted;
  private final SortKey key = new SortKey();
  private final long total;
  private final long matches;
  private final long limit;
  private final long leastPairs;
  private long distinct;

  private Collocates(Counts counts, long leastPairs, long limit, Sorter sorter) throws IOException {
    this.sorter = sorter;
    this.limit = limit;
    this.leastPairs = leastPairs;
    total = counts.summary().words();
    matches = matchesOf(counts);
    try (CountCursor keys = counts.cursor()) {
      addAll(keys);
    }
    sorted = sorter.sort();
  }

  /**
   * Finds the first {@code limit} of the words that are near the phrase at least {@code leastPairs}
   * times, in a count {@linkplain dev.wordmill.count.CountSettings#withCompanyOf with its company}.
   */
  public static Collocates of(Counts counts, long leastPairs, long limit, Resources resources)
      throws IOException {
    if (counts.settings().search() == null) {
      throw new IllegalArgumentException("the count is without the collocates of a phrase");
    }
    Sorter sorter = new Sorter(RowSource.makeRoom(resources, counts.sorted()), resources.tempDir());
    try {
      return new Collocates(counts, leastPairs, limit, sorter);
    } catch (IOException | RuntimeException e) {
      sorter.close();
      throw e;
    }
  }

  private static long matchesOf(Counts counts) throws IOException {
    try (CountCursor keys = counts.cursor()) {
      while (keys.next() && UnsignedBytes.compare(keys.key()[0], CollocateCounter.MARK) <= 0) {
        if (keys.key()[0] == CollocateCounter.MARK) {
          return keys.count();
        }
      }
    }
    return 0;
  }

  /** Between a word and its pairs there can be only longer words that go on with a control code. */
  private void addAll(CountCursor keys) throws IOException {
    Deque<Figures> open = new ArrayDeque<>();
    while (keys.next()) {
      int length = keys.length();
      boolean isPair = length > 2 && keys.key()[length - 2] == CollocateCounter.MARK;
      while (!open.isEmpty() && !open.element().mayHave(keys.key(), length)) {
        add(open.pop());
      }
      if (!isPair) {
        open.push(new Figures(Arrays.copyOf(keys.key(), length), keys.count()));
      } else if (keys.key()[length - 1] == CollocateCounter.LEFT) {
        open.element().left = keys.count();
      } else {
        open.element().right = keys.count();
      }
    }
    while (!open.isEmpty()) {
      add(open.pop());
    }
  }

  private void add(Figures word) throws IOException {
    long pairs = word.left + word.right;
    if (pairs >= Math.max(1, leastPairs)) {
      distinct++;
      byte[] rest =
          ByteBuffer.allocate(word.utf8.length + 1 + Long.BYTES)
              .put(word.utf8)
              .put((byte) 0)
              .putLong(word.count)
              .array();
      key.ofRow(rest, 0)
          .number(Double.doubleToLongBits((double) pairs / (double) (matches + word.count)))
          .number(pairs)
          .word(rest, rest.length)
          .addTo(sorter, word.left);
    }
  }

  /** All words that were read, before any filter. */
  public long total() {
    return total;
  }

  /** How often the phrase occurs. */
  public long matches() {
    return matches;
  }

  /** The words that have enough pairs, ranked or not. */
  public long distinct() {
    return distinct;
  }

  /** How many words {@link #forEach} gives. */
  public long size() {
    return Math.min(limit, distinct);
  }

  /** Gives the words in order. It may be called again. */
  public void forEach(Visitor<Word> visitor) throws IOException {
    SortKey.Reader reader = new SortKey.Reader();
    try (CountCursor cursor = sorted.cursor()) {
      for (long given = 0; given < limit && cursor.next(); given++) {
        reader.read(cursor);
        reader.number();
        long pairs = reader.number();
        byte[] rest = reader.word();
        int countAt = rest.length - Long.BYTES;
        Figures figures =
            new Figures(Arrays.copyOf(rest, countAt - 1), ByteBuffer.wrap(rest).getLong(countAt));
        figures.left = cursor.count();
        figures.right = pairs - figures.left;
        visitor.visit(new Word(figures));
      }
    }
  }

  /** Removes the temporary files. */
  @Override
  public void close() throws IOException {
    sorter.close();
  }

  private static final class Figures {
    final byte[] utf8;
    final long count;
    long left;
    long right;

    Figures(byte[] utf8, long count) {
      this.utf8 = utf8;
      this.count = count;
    }

    /** Whether a key is one of its pairs, or comes before them. */
    boolean mayHave(byte[] key, int length) {
      return length > utf8.length
          && UnsignedBytes.compare(key[utf8.length], CollocateCounter.MARK) <= 0
          && UnsignedBytes.commonPrefix(utf8, key, 0, length) == utf8.length;
    }
  }

  /** One line of the ranking. */
  @Api
  public final class Word {
    private final Figures figures;

    private Word(Figures figures) {
      this.figures = figures;
    }

    public String text() {
      return new String(figures.utf8, UTF_8);
    }

    /** Its pairs with a match that follows it. */
    public long left() {
      return figures.left;
    }

    /** Its pairs with a match before it. */
    public long right() {
      return figures.right;
    }

    /** How often it occurs anywhere. */
    public long count() {
      return figures.count;
    }

    /** 14 + log₂(2 × pairs / (matches + count)). */
    public double logDice() {
      return 14 + log2(2 * pairs() / (double) (matches + figures.count));
    }

    /** log₂(pairs × all words / (matches × count)). */
    public double mutualInformation() {
      return log2(pairs() * (double) total / ((double) matches * (double) figures.count));
    }

    private double pairs() {
      return (double) (figures.left + figures.right);
    }
  }

  private static double log2(double value) {
    return StrictMath.log(value) / StrictMath.log(2);
  }
}
