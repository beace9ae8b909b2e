package dev.wordmill.format.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.Chunk;
import dev.wordmill.input.Content;
import dev.wordmill.input.Peekable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** How one file separates and quotes its cells. */
final class Dialect {
  /** For a table of one column, in which no character separates. */
  private static final byte NONE = '\n';

  /** Hive's separator, which no text holds. */
  private static final byte HIVE = 1;

  private static final int SHORT_LOOK = 32 << 10;
  private static final int LONG_LOOK = 512 << 10;

  private final byte separator;
  private final boolean hasLooseQuotes;
  private final boolean isDeclared;
  private Escapes escapes = Escapes.NONE;

  // What the first rows look like when they are read in this way.
  private int width;
  private int rowsOfThatWidth;
  private int headerWidth;
  private long headerRow;
  private int faults;
  private int rowsSeen;
  private int quotedCells;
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
    List<Dialect> readings = new ArrayList<>();
    Dialect best = null;
    for (byte separator : separators(content, head).getBytes(ISO_8859_1)) {
      Dialect dialect = new Dialect(separator, !isPunctuation(separator), false);
      dialect.measure(content, head, isWhole);
      best = best == null || dialect.isBetterThan(best) ? dialect : best;
      readings.add(dialect);
    }
    if (requireNonNull(best).headerWidth == 1 && !best.hasRowNames(content)) {
      return new Dialect(NONE, content.suffix().equals("tsv"), false);
    }
    for (Dialect other : readings) {
      best.checkIsBetterThan(other, content);
    }
    // In saved counts, a backslash is part of a word.
    if (!isPunctuation(best.separator) && !content.settings().isSavedCounts()) {
      best.escapes = Escapes.of(head, best.separator);
    }
    return best;
  }

  /** The separators to try. Of two that fit equally well, the earlier is taken. */
  private static String separators(Content content, byte[] head) {
    // Any table has a first column, so only the suffix can say where that ends.
    boolean wantsFirstOnly =
        content.settings().requiredFields(content.file()).equals(Collections.singletonList("1"));
    boolean isTsv = content.suffix().equals("tsv");
    if (isTsv && wantsFirstOnly) {
      return "\t";
    }
    // The rare ones are tried only if they are near the start, so that a small file costs no more.
    String start = new String(head, 0, Math.min(head.length, SHORT_LOOK), ISO_8859_1);
    return (isTsv ? "\t,;" : ",;\t")
        + (start.indexOf('|') >= 0 ? "|" : "")
        + (start.indexOf(HIVE) >= 0 ? String.valueOf((char) HIVE) : "");
  }

  private void measure(Content content, byte[] head, boolean isWhole) throws IOException {
    List<String> names = new ArrayList<>(content.settings().requiredFields(content.file()));
    names.removeIf(Columns::isPosition);
    // The scanner asks its dialect for the width, which must stay unknown while it is measured.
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
      quotedCells = rows.quotedCells();
      faults += rows.fault() == null ? 0 : 1;
      // A name that stands alone may be a title, if the first wider row has it too.
      boolean mayBeHeader = headerWidth == 0 || (!hasWideRow && row.width() > 1);
      if (mayBeHeader && !names.isEmpty() && Columns.firstMissing(names, row) == null) {
        headerWidth = row.size();
        headerRow = row.number();
      }
      hasWideRow |= row.width() > 1;
      for (int cell = 1; cell < row.size(); cell++) {
        mayBeText &= isPunctuation(separator) && row.continuesText(cell);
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
    boolean winsTie =
        !isPunctuation(separator)
            || (isPunctuation(other.separator)
                && (quotedCells == other.quotedCells
                    ? other.mayBeText && !mayBeText
                    : quotedCells > other.quotedCells));
    return regularity > others || (regularity == others && winsTie);
  }

  /** Throws if the columns are chosen by position, and nothing says which separator is meant. */
  private void checkIsBetterThan(Dialect other, Content content) throws BadInputException {
    boolean isTie =
        separator != other.separator
            && isRegular()
            && other.isRegular()
            && quotedCells == other.quotedCells;
    List<String> columns = content.settings().requiredFields(content.file());
    if (isTie && !columns.isEmpty() && columns.stream().allMatch(Columns::isPosition)) {
      throw new BadInputException(
          String.format(
              Locale.ROOT,
              "%s: can be read as %d columns parted by '%c', or as %d parted by '%c';"
                  + " say which with a first line sep=%3$c or sep=%5$c",
              content.file(),
              width,
              (char) separator,
              other.width,
              (char) other.separator));
    }
  }

  /** Whether each row has a name and a tab before the one column, as R's write.table puts them. */
  private boolean hasRowNames(Content content) {
    return separator == '\t'
        && width == 2
        && rowsOfThatWidth == rowsSeen - 1
        && (content.suffix().equals("tsv") || quotedCells >= rowsSeen);
  }

  /** Whether a sign that text may hold too parts every row into as many cells. */
  private boolean isRegular() {
    return isPunctuation(separator) && !mayBeText && rowsOfThatWidth == rowsSeen;
  }

  private static boolean isPunctuation(byte separator) {
    return separator != '\t' && separator != HIVE;
  }

  Escapes escapes() {
    return escapes;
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

  /** How many cells the header has, or else most rows, or 0 if that is not known. */
  int width() {
    return headerWidth > 1 ? headerWidth : width;
  }
}
