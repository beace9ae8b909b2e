package dev.wordmill.cli.results;

import dev.wordmill.count.CountSettings;
import dev.wordmill.input.GroupNames;
import dev.wordmill.rank.Visitor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Collects the columns of a {@link Sheet}, each with the way to get its cell from an entry. */
final class Cells<T> {
  private final List<Sheet.Column> columns = new ArrayList<>();
  private final List<Cell<T>> cells = new ArrayList<>();

  Cells<T> add(Sheet.Column column, Cell<T> cell) {
    columns.add(column);
    cells.add(cell);
    return this;
  }

  Cells<T> addIf(boolean isWanted, Sheet.Column column, Cell<T> cell) {
    return isWanted ? add(column, cell) : this;
  }

  /**
   * Adds a column for each that the groups have, which may be none. A group that is still one
   * string is parted with {@link GroupNames#columnsOf}.
   */
  Cells<T> addGroups(CountSettings settings, Function<T, List<String>> group) {
    List<String> headings = settings.aggregation().columns().groupHeadings();
    for (int i = 0; i < headings.size(); i++) {
      int column = i;
      add(
          new Sheet.Column(headings.get(i), headings.get(i), Sheet.Kind.GROUP),
          entry -> group.apply(entry).get(column));
    }
    return this;
  }

  /** See {@link Sheet} for the arguments. */
  Sheet sheet(
      String name,
      Sheet.@Nullable Column rankedBy,
      List<Sheet.Total> totals,
      String note,
      long size,
      Entries<T> entries) {
    return new Sheet(
        name,
        columns,
        columns.indexOf(rankedBy),
        totals,
        note,
        size,
        visitor -> entries.forEach(entry -> visitor.visit(rowOf(entry))));
  }

  List<Sheet.Column> columns() {
    return columns;
  }

  List<@Nullable Object> rowOf(T entry) {
    List<@Nullable Object> row = new ArrayList<>(cells.size());
    for (Cell<T> cell : cells) {
      row.add(cell.of(entry));
    }
    return row;
  }

  @FunctionalInterface
  interface Cell<T> {
    @Nullable Object of(T entry);
  }

  @FunctionalInterface
  interface Entries<T> {
    void forEach(Visitor<T> visitor) throws IOException;
  }
}
