package dev.wordmill.cli.explore;

import dev.wordmill.input.NaturalOrder;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a table that are on the screen, once the user has searched, sorted and paged.
 *
 * @param size the number of all rows that the search has left
 */
record Excerpt(List<Table.Row> rows, long size) {
  private static final int USUAL_ROWS = 100;
  private static final int MOST_ROWS = 5000;

  /** To sort by a column, the rows up to the last that is shown are held in memory. */
  private static final int MOST_SORTED = 50_000;

  static Excerpt of(Table table, Request request) throws IOException {
    long offset = request.number("offset", 0, 0, Long.MAX_VALUE);
    long end = offset + request.number("limit", USUAL_ROWS, 1, MOST_ROWS);
    String sought = request.text("find").toLowerCase(Locale.ROOT);
    boolean isSorted = !request.text("order").isEmpty();
    if (isSorted && Math.min(end, table.size()) > MOST_SORTED) {
      throw new IllegalArgumentException(
          "only the first 50,000 rows are shown in this order; reverse it, search, or save the table");
    }
    Comparator<Table.Row> order = orderOf(table, request.text("order"));
    Queue<Table.Row> kept = new PriorityQueue<>(order.reversed());
    AtomicLong found = new AtomicLong();
    table.forEach(
        sought.isEmpty() && !isSorted ? end : table.size(),
        row -> {
          if (sought.isEmpty() || holds(row, sought)) {
            long number = found.getAndIncrement();
            if (isSorted || (number >= offset && number < end)) {
              kept.add(row);
            }
            if (kept.size() > end) {
              kept.remove();
            }
          }
        });
    return new Excerpt(
        kept.stream().sorted(order).skip(isSorted ? offset : 0).toList(),
        sought.isEmpty() ? table.size() : found.get());
  }

  private static boolean holds(Table.Row row, String sought) {
    return row.cells().stream()
        .anyMatch(
            cell -> cell instanceof String text && text.toLowerCase(Locale.ROOT).contains(sought));
  }

  /** By a column's key, with a minus before it for the descending order. Ties stay as they are. */
  private static Comparator<Table.Row> orderOf(Table table, String order) {
    Comparator<Table.Row> byRank = Comparator.comparingLong(Table.Row::rank);
    if (order.isEmpty()) {
      return byRank;
    }
    int column = table.shape().keys().indexOf(order.replaceFirst("^-", ""));
    if (column < 0) {
      throw new IllegalArgumentException("the table has no such column");
    }
    Comparator<Table.Row> byCell =
        (one, other) -> compare(one.cells().get(column), other.cells().get(column));
    return (order.startsWith("-") ? byCell.reversed() : byCell).thenComparing(byRank);
  }

  private static int compare(@Nullable Object one, @Nullable Object other) {
    if (one instanceof String text && other instanceof String otherText) {
      return NaturalOrder.compare(text, otherText);
    }
    return Double.compare(figureOf(one), figureOf(other));
  }

  private static double figureOf(@Nullable Object cell) {
    return cell instanceof Number figure ? figure.doubleValue() : Double.NEGATIVE_INFINITY;
  }
}
