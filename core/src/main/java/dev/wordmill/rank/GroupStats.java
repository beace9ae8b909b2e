package dev.wordmill.rank;

import static java.util.Objects.requireNonNull;

import dev.wordmill.Counts;
import dev.wordmill.Resources;
import dev.wordmill.api.Api;
import dev.wordmill.api.Internal;
import dev.wordmill.group.Rows;
import dev.wordmill.words.text.Utf8;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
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
        scans.forEach(scan -> line.sums.addAll(scan.byGroup[group.index]));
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
    private final Group group;
    private final Sums sums = new Sums();
    private double mattr = Double.NaN;

    private Line(Group group) {
      this.group = group;
    }

    public Group group() {
      return group;
    }

    /** The occurrences of all words. */
    public long words() {
      return sums.words;
    }

    public long distinct() {
      return sums.distinct;
    }

    /** The words whose count in this group is 1. */
    public long seenOnce() {
      return sums.seenOnce;
    }

    /** In code points, over all occurrences. NaN without words. */
    public double meanLength() {
      return sums.codePoints / (double) words();
    }

    /** The mean share of different words in its windows. NaN if there are none, or not counted. */
    @Internal
    public double mattr() {
      return mattr;
    }

    /** Yule's K: 10,000 × (the sum of the squared counts − words) / words². NaN without words. */
    public double yulesK() {
      return 1e4 * sums.samePairs / ((double) words() * (double) words());
    }
  }

  /** What is added up over the words of a group. */
  private static final class Sums {
    long words;
    long distinct;
    long seenOnce;

    // These two may outgrow a long. A double is exact up to 2^53, and then still has 15 digits.
    double codePoints;

    /** The ordered pairs of occurrences that are the same word. */
    double samePairs;

    void add(Rows row) {
      double count = (double) row.count();
      words += row.count();
      distinct++;
      seenOnce += row.count() == 1 ? 1 : 0;
      codePoints += count * Utf8.codePointCount(row.word(), 0, row.wordLength());
      samePairs += count * (count - 1);
    }

    void addAll(Sums other) {
      words += other.words;
      distinct += other.distinct;
      seenOnce += other.seenOnce;
      codePoints += other.codePoints;
      samePairs += other.samePairs;
    }
  }

  /** One thread's part of a pass over held groups. */
  private static final class Scan implements RowSource.Sink {
    final Sums[] byGroup;

    Scan(int groups) {
      byGroup = new Sums[groups];
      Arrays.setAll(byGroup, index -> new Sums());
    }

    @Override
    public void row(Group group, Rows row) {
      byGroup[group.index].add(row);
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
      requireNonNull(open).sums.add(row);
    }

    void endGroup() throws IOException {
      if (open != null) {
        visitor.visit(open);
      }
    }
  }
}
