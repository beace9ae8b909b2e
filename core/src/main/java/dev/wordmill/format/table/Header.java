package dev.wordmill.format.table;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The headings of a table, by which the header of a file that was joined to it is known. */
final class Header {
  private final List<String> names;
  private final Set<String> inAnyCase = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final int mostBytes;

  /** {@code names} is empty for a table without a header. */
  Header(List<String> names) {
    this.names = names;
    inAnyCase.addAll(names);
    // A character takes at most three bytes, and so does a byte-order mark.
    mostBytes = 3 * (1 + names.stream().mapToInt(String::length).max().orElse(0));
  }

  boolean exists() {
    return !names.isEmpty();
  }

  /**
   * Whether a row is this header again, in any case, or is another that has the chosen columns and
   * shares two headings with this one. A single cell may equal a heading by chance.
   */
  boolean isRepeatedBy(Row row, List<String> chosen) {
    // Most rows are told apart by their first cell, which costs least.
    int first = row.isBlank(0) ? 1 : 0;
    if (names.size() < 2
        || row.isBlank(first)
        || row.end(first) - row.start(first) > mostBytes
        || !inAnyCase.contains(row.name(first))) {
      return false;
    }
    List<String> cells = row.names();
    if (String.join("\n", cells).equalsIgnoreCase(String.join("\n", names))) {
      return true;
    }
    // Numbers are no evidence, as they head the columns of a data frame and also fill them.
    Set<String> shared = new HashSet<>(cells);
    shared.removeIf(cell -> !names.contains(cell) || cell.chars().noneMatch(Character::isLetter));
    return shared.size() > 1
        && cells.lastIndexOf("") < first
        && Columns.firstMissing(chosen, row) == null;
  }
}
