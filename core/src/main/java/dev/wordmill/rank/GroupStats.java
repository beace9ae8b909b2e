package dev.wordmill.rank;

import static java.util.Objects.requireNonNull;

import dev.wordmill.Counts;
import dev.wordmill.Resources;
import dev.wordmill.api.Api;
import dev.wordmill.api.Internal;
import dev.wordmill.group.Rows;
import java.io.Closeable;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The totals of each group, or of the whole if there are no groups, for the words that the filters
 * left. It must be closed, and may outlive the counts that it was made from.
 */
@Api
public final class GroupStats implements Closeable {
  private final RowSource rows;
  private final List<Line> held = new ArrayList<>();

  private @Nullable MovingAverages averages;

  private GroupStats(RowSource rows) {
    this.rows = rows;
  }

  public static GroupStats of(Counts counts, Resources resources) throws IOException {
    AbsentEntries.check(counts);
    GroupStats stats = new GroupStats(RowSource.byGroup(counts, resources));
    try {
      if (counts.plan().hasWindows()) {
        stats.averages =
            MovingAverages.of(counts.sideKeys(), resources.memoryBytes() / 8, resources.tempDir());
      }
      stats.sumHeldGroups();
      return stats;
    } catch (IOException | RuntimeException e) {
      stats.close();
      throw e;
    }
  }

  private void sumHeldGroups() throws IOException {
    List<Group> groups = rows.heldGroups();
    if (groups != null) {
      List<Scan> scans = rows.scan(() -> new Scan(groups.size()));
      for (Group group : groups) {
        Line line = new Line(group);
        scans.forEach(scan -> line.add(scan.sums, Line.SUMS * group.index));
        held.add(line);
      }
    }
  }

  public long groups() {
    return rows.groups();
  }

  /** The different words in all groups together. */
  public long distinct() {
    return rows.words();
  }

  /** Gives the groups in natural order. It may be called again. */
  public void forEach(Visitor<Line> visitor) throws IOException {
    if (averages == null) {
      forEachLine(visitor);
      return;
    }
    try (MovingAverages.Walk walk = averages.walk()) {
      forEachLine(
          line -> {
            line.mattr = walk.of(line.group);
            visitor.visit(line);
          });
    }
  }

  private void forEachLine(Visitor<Line> visitor) throws IOException {
    if (rows.heldGroups() == null) {
      GroupByGroup lines = new GroupByGroup(visitor);
      rows.forEach(lines);
      lines.endGroup();
    }
    for (Line line : held) {
      visitor.visit(line);
    }
  }

  /** Removes the temporary files. */
  @Override
  public void close() throws IOException {
    try {
      rows.close();
    } finally {
      if (averages != null) {
        averages.close();
      }
    }
  }

  /** One group's figures. */
  @Api
  public static final class Line {
    private static final int WORDS = 0;
    private static final int DISTINCT = 1;
    private static final int SEEN_ONCE = 2;

    /** The code points of all occurrences, in two halves, as they may not fit in one long. */
    private static final int LENGTH_HIGH = 3;

    private static final int LENGTH_LOW = 4;

    /** The sum of the squared counts, as a number of 128 bits. */
    private static final int SQUARES_HIGH = 5;

    private static final int SQUARES_LOW = 6;
    private static final int SUMS = 7;
    private static final int HALF = 31;

    private final Group group;
    private final long[] sums = new long[SUMS];
    private double mattr = Double.NaN;

    private Line(Group group) {
      this.group = group;
    }

    private static void add(Rows row, long[] sums, int at) {
      int length = WordLengths.of(row.word(), row.wordLength());
      sums[at + WORDS] += row.count();
      sums[at + DISTINCT]++;
      sums[at + SEEN_ONCE] += row.count() == 1 ? 1 : 0;
      long low = sums[at + LENGTH_LOW] + length * (row.count() % (1L << HALF));
      sums[at + LENGTH_HIGH] += length * (row.count() >> HALF) + (low >> HALF);
      sums[at + LENGTH_LOW] = low % (1L << HALF);
      long count = row.count();
      long high =
          count <= Integer.MAX_VALUE
              ? 0
              : BigInteger.valueOf(count).pow(2).shiftRight(Long.SIZE).longValue();
      addSquares(sums, at, high, count * count);
    }

    private static void addSquares(long[] sums, int at, long high, long low) {
      sums[at + SQUARES_LOW] += low;
      boolean carries = Long.compareUnsigned(sums[at + SQUARES_LOW], low) < 0;
      sums[at + SQUARES_HIGH] += high + (carries ? 1 : 0);
    }

    private void add(long[] others, int at) {
      for (int i = 0; i < SQUARES_HIGH; i++) {
        sums[i] += others[at + i];
      }
      addSquares(sums, 0, others[at + SQUARES_HIGH], others[at + SQUARES_LOW]);
    }

    public Group group() {
      return group;
    }

    /** The occurrences of all words. */
    public long words() {
      return sums[WORDS];
    }

    public long distinct() {
      return sums[DISTINCT];
    }

    /** The words whose count in this group is 1. */
    public long seenOnce() {
      return sums[SEEN_ONCE];
    }

    /** In code points, over all occurrences. NaN without words. */
    public double meanLength() {
      return ((double) sums[LENGTH_HIGH] * (1L << HALF) + (double) sums[LENGTH_LOW])
          / (double) words();
    }

    /** The mean share of different words in its windows. NaN if there are none, or not counted. */
    @Internal
    public double mattr() {
      return mattr;
    }

    /** Yule's K: 10,000 × (the sum of the squared counts − words) / words². NaN without words. */
    public double yulesK() {
      BigInteger squares =
          BigInteger.valueOf(sums[SQUARES_HIGH])
              .shiftLeft(Long.SIZE)
              .add(new BigInteger(Long.toUnsignedString(sums[SQUARES_LOW])));
      double excess = squares.subtract(BigInteger.valueOf(words())).doubleValue();
      return 1e4 * excess / ((double) words() * (double) words());
    }
  }

  /** One thread's part of a pass over held groups. */
  private static final class Scan implements RowSource.Sink {
    final long[] sums;

    Scan(int groups) {
      sums = new long[Line.SUMS * groups];
    }

    @Override
    public void row(Group group, Rows row) {
      Line.add(row, sums, Line.SUMS * group.index);
    }
  }

  /** For rows that come right after their group. */
  private static final class GroupByGroup implements RowSource.Sink {
    private final Visitor<Line> visitor;
    private @Nullable Line open;

    GroupByGroup(Visitor<Line> visitor) {
      this.visitor = visitor;
    }

    @Override
    public void group(Group group) throws IOException {
      endGroup();
      open = new Line(group);
    }

    @Override
    public void row(Group group, Rows row) {
      Line.add(row, requireNonNull(open).sums, 0);
    }

    void endGroup() throws IOException {
      if (open != null) {
        visitor.visit(open);
      }
    }
  }
}
