package dev.wordmill.cli.results;

import dev.wordmill.rank.Visitor;
import java.io.Flushable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A result in the terms that all formats share.
 *
 * @param name what the rows are, in the plural
 * @param rankedBy the index of the column that orders each group's rows, or {@link #UNRANKED}
 * @param totals figures about the whole
 * @param note what the figures are relative to
 * @param size the number of rows, or {@link #STREAMED}
 */
public record Sheet(
    String name,
    List<Column> columns,
    int rankedBy,
    List<Total> totals,
    String note,
    long size,
    Rows rows) {
  /** How many rows a ranking has, unless the user says otherwise. */
  public static final long USUAL_ROWS = 20;

  static final int UNRANKED = -1;

  /** The size of rows that are found while they are written, and so can be read only once. */
  static final long STREAMED = -1;

  /** What a column holds. A figure that is not known is null. */
  public enum Kind {
    /** A {@code String} that may hold anything. It comes first, and ranks start anew with each. */
    GROUP,
    /** A {@code String} without a tab or a line break. */
    TEXT,
    /** A {@code Long}. */
    COUNT,
    /** A {@code Double} that follows from the count, and may be tiny. */
    RATE,
    /** Another {@code Double} that may be tiny. */
    WEIGHT,
    /** Any other {@code Double}. */
    SCORE;

    boolean isText() {
      return this == GROUP || this == TEXT;
    }
  }

  /** Programs see the key, people the heading. */
  public record Column(String key, String heading, Kind kind) {
    /** A record's own method is linked on first use, which would add milliseconds to every run. */
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Column column
          && key.equals(column.key)
          && heading.equals(column.heading)
          && kind == column.kind;
    }

    @Override
    public int hashCode() {
      return key.hashCode();
    }

    Column(String key, Kind kind) {
      this(key, key.replace('_', ' '), kind);
    }
  }

  public record Total(String key, long value) {}

  /** The rows, which may be too many to hold, and can be read again. Each has a cell a column. */
  @FunctionalInterface
  public interface Rows {
    void forEach(Visitor<List<@Nullable Object>> visitor) throws IOException;

    /** The same, and flushes {@code out} whenever the next row may take a while. */
    default void forEach(Visitor<List<@Nullable Object>> visitor, Flushable out)
        throws IOException {
      forEach(visitor);
    }
  }

  public Sheet withRows(Rows others) {
    return new Sheet(name, columns, rankedBy, totals, note, size, others);
  }

  /** The header of a spreadsheet. */
  public List<String> keys() {
    return columns.stream().map(Column::key).toList();
  }
}
