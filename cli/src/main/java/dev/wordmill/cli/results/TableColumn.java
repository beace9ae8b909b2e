package dev.wordmill.cli.results;

import dev.wordmill.options.Numerals;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A column of a table for people. It learns its width and its decimals from its cells. */
final class TableColumn {
  private static final int SCORE_DECIMALS = 2;
  private static final int SIGNIFICANT_DIGITS = 3;
  private static final String UNKNOWN = "-";
  private static final String EMPTY_GROUP = "(none)";

  private final Sheet.Column column;
  private Number smallest = 0L;
  private Number largest = 0L;
  private double leastPositive = Double.POSITIVE_INFINITY;
  private int decimals = SCORE_DECIMALS;
  private int width;

  // Neighbours often have the same cell, and rounding is slow.
  private @Nullable Object last = this;
  private String lastText = "";

  TableColumn(Sheet.Column column) {
    this.column = column;
    this.width = shown(column.heading()).width();
  }

  void measure(@Nullable Object cell) {
    if (cell instanceof String text) {
      width = Math.max(width, shown(text).width());
    } else if (cell instanceof Number figure) {
      double value = figure.doubleValue();
      smallest = value < smallest.doubleValue() ? figure : smallest;
      largest = value > largest.doubleValue() ? figure : largest;
      leastPositive = value > 0 ? Math.min(leastPositive, value) : leastPositive;
    }
  }

  /** Ends the measuring. */
  void settle() {
    boolean mayBeTiny = column.kind() == Sheet.Kind.RATE || column.kind() == Sheet.Kind.WEIGHT;
    if (mayBeTiny && Double.isFinite(leastPositive)) {
      int wholeDigits = 1 + (int) Math.floor(StrictMath.log10(leastPositive));
      decimals = Math.max(0, SIGNIFICANT_DIGITS - wholeDigits);
    }
    if (!column.kind().isText()) {
      width = Math.max(width, Math.max(text(smallest).length(), text(largest).length()));
    }
  }

  double largest() {
    return largest.doubleValue();
  }

  String heading() {
    TerminalWord shown = shown(column.heading());
    return padded(shown.text(), shown.width());
  }

  String cell(@Nullable Object cell) {
    if (!Objects.equals(cell, last)) {
      last = cell;
      TerminalWord shown =
          shown(cell instanceof Number figure ? text(figure) : Objects.toString(cell, UNKNOWN));
      lastText = padded(shown.text(), shown.width());
    }
    return lastText;
  }

  private static TerminalWord shown(String text) {
    return TerminalWord.of(text.isEmpty() ? EMPTY_GROUP : text);
  }

  private String padded(String text, int columns) {
    String spaces = " ".repeat(width - columns);
    return column.kind().isText() ? text + spaces : spaces + text;
  }

  private String text(Number figure) {
    return column.kind() == Sheet.Kind.COUNT
        ? Numerals.grouped(figure.longValue())
        : Numerals.grouped(figure.doubleValue(), decimals);
  }
}
