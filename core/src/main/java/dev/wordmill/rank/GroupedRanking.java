package dev.wordmill.rank;

import static java.util.Objects.requireNonNull;

import dev.wordmill.sort.SortedCounts;
import dev.wordmill.sort.Sorter;
import dev.wordmill.table.CountCursor;
import dev.wordmill.table.TupleKey;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Orders any number of rows that are more than a word and its count, and gives the first of each
 * group. Groups come in natural order. Their rows come by score, then by weight, the largest first,
 * and then by their bytes.
 */
final class GroupedRanking implements Closeable {
  private final Sorter sorter;
  private final long limit;
  private final SortKey key = new SortKey();
  private @Nullable SortedCounts sorted;
  private byte @Nullable [] openGroup;
  private long inOpenGroup;
  private long offered;
  private long size;

  GroupedRanking(long memoryBytes, Path tempDir, long limit) throws IOException {
    this.sorter = new Sorter(memoryBytes, tempDir);
    this.limit = limit;
  }

  /** Adds a row that differs from all others. Those of one group must be added together. */
  void add(byte[] group, double score, long weight, TupleKey row) throws IOException {
    if (!Arrays.equals(group, openGroup)) {
      openGroup = group;
      inOpenGroup = 0;
      sorter.add(key.ofTotals(new Group(group, 0, 0)), 0);
    }
    offered++;
    size += ++inOpenGroup <= limit ? 1 : 0;
    // Changed like this, the bits of doubles of either sign sort as unsigned numbers.
    long bits = Double.doubleToLongBits(score);
    sorter.add(
        key.ofRow(group, group.length)
            .descending(bits ^ (bits >> 63 | Long.MIN_VALUE))
            .descending(weight)
            .raw(row.array(), row.length()),
        0);
  }

  /** Ends the adding. */
  void sort() throws IOException {
    sorted = sorter.sort();
  }

  /** All rows that were added. */
  long offered() {
    return offered;
  }

  /** How many rows {@link #forEach} gives. */
  long size() {
    return size;
  }

  void forEach(Sink sink) throws IOException {
    byte[] group = {};
    long given = 0;
    try (CountCursor cursor = requireNonNull(sorted).cursor()) {
      for (long left = size; left > 0 && cursor.next(); ) {
        TupleKey.Reader reader = new TupleKey.Reader(cursor);
        Group next = SortKey.readStart(reader);
        if (next != null) {
          group = next.utf8;
          given = 0;
        } else if (given++ < limit) {
          reader.descending();
          reader.descending();
          sink.row(group, reader);
          left--;
        }
      }
    }
  }

  @Override
  public void close() throws IOException {
    sorter.close();
  }

  /** Takes the rows in order. */
  @FunctionalInterface
  interface Sink {
    void row(byte[] group, TupleKey.Reader row) throws IOException;
  }
}
