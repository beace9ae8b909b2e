package dev.wordmill.format.table;

import dev.wordmill.records.Spaces;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The chosen columns: each a name in the header, or a number from 1 to 999 for a position. */
public final class Columns {
  static final int MISSING = -1;
  static final int AMBIGUOUS = -2;

  private Columns() {}

  public static boolean isPosition(String column) {
    return column.matches("[1-9][0-9]{0,2}");
  }

  /** Where each column is if {@code row} is the header, or for a position, is any row. */
  static int[] find(List<String> columns, Row row) {
    List<String> names = row.names();
    return columns.stream().mapToInt(column -> find(column, names, row.size())).toArray();
  }

  private static int find(String column, List<String> names, int cells) {
    if (isPosition(column)) {
      int index = Integer.parseInt(column) - 1;
      return index < cells ? index : MISSING;
    }
    String name = Spaces.trimmed(column);
    int exact = onlyMatch(names, name::equals);
    return exact != MISSING ? exact : onlyMatch(names, name::equalsIgnoreCase);
  }

  private static int onlyMatch(List<String> names, Predicate<String> matches) {
    int found = MISSING;
    for (int i = 0; i < names.size(); i++) {
      if (matches.test(names.get(i))) {
        found = found == MISSING ? i : AMBIGUOUS;
      }
    }
    return found;
  }

  /** The first of the columns that the row lacks, if any. */
  static @Nullable String firstMissing(List<String> columns, Row row) {
    int[] cells = find(columns, row);
    for (int i = 0; i < cells.length; i++) {
      if (cells[i] == MISSING) {
        return columns.get(i);
      }
    }
    return null;
  }
}
