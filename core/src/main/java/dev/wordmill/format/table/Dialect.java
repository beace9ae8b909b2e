package dev.wordmill.format.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.wordmill.input.Chunk;
import dev.wordmill.input.Content;
import dev.wordmill.input.Peekable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How one file separates and quotes its cells. */
final class Dialect {
  /** For a table of one column, in which no character separates. */
  private static final byte NONE = '\n';

  private static final int SHORT_LOOK = 32 << 10;
  private static final int LONG_LOOK = 512 << 10;

  private final byte separator;
  private final boolean hasLooseQuotes;
  private final boolean isDeclared;

  // What the first rows look like when they are read in this way.
  private int width;
  private int rowsOfThatWidth;
  private int headerWidth;
  private long headerRow;
  private int faults;
  private int rowsSeen;
  private boolean hasWideRow;

  /** Whether the separator stands only where it would also stand in text. */
  private boolean mayBeText = true;

  private Dialect(byte separator, boolean hasLooseQuotes, boolean isDeclared) {
    this.separator = separator;
    this.hasLooseQuotes = hasLooseQuotes;
    this.isDeclared = isDeclared;
  }

  /** The separator that makes the chosen columns cells, or else the most regular one. */
  static Dialect of(Content content) throws IOException {
    Peekable text = content.text().stream();
    byte[] head = text.peek(SHORT_LOOK);
    boolean isWhole = head.length < SHORT_LOOK;
    String start = new String(head, 0, Math.min(head.length, 6), ISO_8859_1);
    if (start.matches("sep=[,;\t|][\r\n]")) {
      return new Dialect(head[4], head[4] == '\t', true);
    }
    if (!isWhole) {
      head = text.peek(LONG_LOOK);
      isWhole = head.length < LONG_LOOK;
    }
    boolean isTsv = content.suffix().equals("tsv");
    Dialect best = null;
    // Any table has a first column, so only the suffix can say where that ends.
    boolean wantsFirstOnly =
        content.settings().namedFields().equals(Collections.singletonList("1"));
    for (byte separator : (!isTsv ? ",;\t" : wantsFirstOnly ? "\t" : "\t,;").getBytes(ISO_8859_1)) {
      Dialect dialect = new Dialect(separator, separator == '\t', false);
      dialect.measure(content, head, isWhole);
      best = best == null || dialect.isBetterThan(best) ? dialect : best;
    }
    boolean isOneColumn = requireNonNull(best).headerWidth == 1;
    return isOneColumn ? new Dialect(NONE, isTsv, false) : best;
  }

  private void measure(Content content, byte[] head, boolean isWhole) throws IOException {
    List<String> names = new ArrayList<>(content.settings().namedFields());
    names.removeIf(Columns::isPosition);
    Dialect unmeasured = new Dialect(separator, hasLooseQuotes, false);
    RowScanner rows =
        new RowScanner(content, new ByteArrayInputStream(head), unmeasured, new Chunk());
    Map<Integer, Integer> rowsByWidth = new HashMap<>();
    Row row = new Row();
    while (rowsSeen < Table.FIRST_ROWS && rows.next(row)) {
      boolean isCutByUs = !isWhole && rows.isAtEnd() && rowsSeen > 0;
      if (isCutByUs || (row.width() == 0 && rows.fault() == null)) {
        continue;
      }
      rowsSeen++;
      faults += rows.fault() == null ? 0 : 1;
      // A name that stands alone may be a title, if the first wider row has it too.
      boolean mayBeHeader = headerWidth == 0 || (!hasWideRow && row.width() > 1);
      if (mayBeHeader && !names.isEmpty() && Columns.firstMissing(names, row) == null) {
        headerWidth = row.size();
        headerRow = row.number();
      }
      hasWideRow |= row.width() > 1;
      for (int cell = 1; cell < row.size(); cell++) {
        mayBeText &= separator != '\t' && row.continuesText(cell);
      }
      int rowsSoFar = rowsByWidth.merge(row.size(), 1, Integer::sum);
      if (row.size() > 1 && rowsSoFar > rowsOfThatWidth && rows.fault() == null) {
        rowsOfThatWidth = rowsSoFar;
        width = row.size();
      }
    }
  }

  private boolean isBetterThan(Dialect other) {
    if (Math.min(2, headerWidth) != Math.min(2, other.headerWidth)) {
      return headerWidth > other.headerWidth;
    }
    if (headerRow != other.headerRow) {
      return headerRow < other.headerRow;
    }
    boolean isByChance =
        rowsOfThatWidth < Math.min(2, rowsSeen) || (mayBeText ? 1 : 2) * rowsOfThatWidth < rowsSeen;
    if (isByChance && headerWidth < 2) {
      return false;
    }
    int regularity = rowsOfThatWidth - faults;
    int others = other.rowsOfThatWidth - other.faults;
    boolean winsTie = separator == '\t' || (other.mayBeText && !mayBeText);
    return regularity > others || (regularity == others && winsTie);
  }

  byte separator() {
    return separator;
  }

  /** Whether a quote that does not enclose a whole cell is text, and not a fault. */
  boolean hasLooseQuotes() {
    return hasLooseQuotes;
  }

  /** Whether the first line is Excel's {@code sep=;}, and no row. */
  boolean isDeclared() {
    return isDeclared;
  }

  /** How many cells most rows have, or 0 if that is not known. */
  int width() {
    return width;
  }
}
