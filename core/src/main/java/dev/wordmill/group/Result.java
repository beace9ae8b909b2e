package dev.wordmill.group;

import dev.wordmill.sort.SortedCounts;
import dev.wordmill.table.CountCursor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** A count's merged keys, with all that it takes to read them as words or as rows. */
public final class Result {
  private final SortedCounts keys;
  private final Aggregation aggregation;
  private final Path tempDir;

  public Result(SortedCounts keys, Aggregation aggregation, Path tempDir) {
    this.keys = keys;
    this.aggregation = aggregation;
    this.tempDir = tempDir;
  }

  public SortedCounts keys() {
    return keys;
  }

  public Aggregation aggregation() {
    return aggregation;
  }

  /** Each word with its count in all groups. Takes charge of a cursor over some of the keys. */
  public CountCursor words(CountCursor cursor) {
    return aggregation.hasTuples() ? fold(cursor).sums() : cursor;
  }

  /** Reads all words on all threads, in any order. The keys of one word stay together. */
  public <T> List<T> scanInAnyOrder(Supplier<T> newSink, SortedCounts.RangeReader<T> reader)
      throws IOException {
    return aggregation.hasTuples()
        ? keys.scan(newSink, reader)
        : keys.scanInAnyOrder(newSink, reader);
  }

  /** All words, also those with too low a count or too few documents. */
  public CountCursor wordsWithRare() throws IOException {
    CountCursor all = keys.cursorWithRare();
    return aggregation.hasTuples() ? unfiltered().fold(all).sums() : all;
  }

  /** A row for each word, with its count and its documents in all groups together. */
  public Rows wordRows() throws IOException {
    CountCursor kept = keys.cursor();
    return aggregation.hasTuples() ? fold(kept).withGroupsAdded() : Rows.of(kept);
  }

  /** The same, also for the words with too low a count or too few documents. */
  public Rows wordRowsWithRare() throws IOException {
    CountCursor all = keys.cursorWithRare();
    return aggregation.hasTuples() ? unfiltered().fold(all).withGroupsAdded() : Rows.of(all);
  }

  private Result unfiltered() {
    return new Result(keys, new Aggregation(aggregation.columns(), 0, 0), tempDir);
  }

  /** Takes charge of a cursor over some of the keys. */
  public Rows rows(CountCursor cursor) {
    return aggregation.hasTuples() ? fold(cursor) : Rows.of(cursor);
  }

  /** The same for keys that are known to be tuples. */
  public Fold fold(CountCursor cursor) {
    return new Fold(
        cursor,
        keys.partitioner().prefixLength(),
        aggregation,
        keys.budget().heldRowBytes(),
        tempDir);
  }
}
