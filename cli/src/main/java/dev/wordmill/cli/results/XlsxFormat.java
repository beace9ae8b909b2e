package dev.wordmill.cli.results;

import dev.wordmill.options.Numerals;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/** An Excel workbook of one sheet, in which every word is a text cell. */
final class XlsxFormat {
  private static final int MOST_WORDS = Worksheet.MAX_ROWS - 1;
  private static final int LONGEST_CELL = 32_767;

  /** The library holds rows until it is told to write them. */
  private static final int ROWS_HELD = 64;

  /** What XML cannot carry, and the start of what would be taken for an escape. */
  private static final Pattern NEEDS_ESCAPE =
      Pattern.compile("[\\x00-\\x1F\\uFFFE\\uFFFF]|_(?=x\\p{XDigit}{4})");

  private final Worksheet cells;
  private int rowNumber;

  private XlsxFormat(Worksheet cells) {
    this.cells = cells;
  }

  static void write(Sheet sheet, OutputStream out) throws IOException {
    if (sheet.size() != Sheet.STREAMED) {
      checkLimits(sheet);
    }
    Workbook workbook = new Workbook(out, "wordmill", null);
    XlsxFormat format = new XlsxFormat(workbook.newWorksheet(sheet.name()));
    format.writeHeader(sheet.columns());
    sheet.rows().forEach(format::writeRow);
    workbook.finish();
  }

  /** Where the rows can be read twice, so that a pipe gets no part of a workbook that must fail. */
  private static void checkLimits(Sheet sheet) throws IOException {
    if (sheet.size() > MOST_WORDS) {
      throw new IOException(
          Numerals.grouped(sheet.size())
              + " "
              + sheet.name()
              + " do not fit in xlsx: Excel has rows for "
              + Numerals.grouped(MOST_WORDS)
              + "; lower -n, or use csv or tsv");
    }
    sheet
        .rows()
        .forEach(
            row -> {
              for (Object cell : row) {
                if (cell instanceof String text) {
                  checkLength(text);
                }
              }
            });
  }

  private static void checkLength(String word) throws IOException {
    if (word.length() > LONGEST_CELL) {
      throw new IOException(
          "the word "
              + word.substring(0, word.offsetByCodePoints(0, 20))
              + "… does not fit in xlsx: Excel's cells hold "
              + Numerals.grouped(LONGEST_CELL)
              + " characters; use csv or tsv");
    }
  }

  private void writeHeader(List<Sheet.Column> columns) {
    cells.freezePane(0, 1);
    for (int column = 0; column < columns.size(); column++) {
      boolean isText = columns.get(column).kind().isText();
      cells.width(column, isText ? 30 : 16);
      cells.inlineString(0, column, columns.get(column).key());
      cells.style(0, column).bold().horizontalAlignment(isText ? "left" : "right").set();
    }
  }

  private void writeRow(List<@Nullable Object> row) throws IOException {
    if (++rowNumber > MOST_WORDS) {
      throw new IOException(
          "the result does not fit in xlsx: Excel has rows for "
              + Numerals.grouped(MOST_WORDS)
              + "; give -n, or use csv or tsv");
    }
    for (int i = 0; i < row.size(); i++) {
      if (row.get(i) instanceof String text) {
        checkLength(text);
        // Inline, because the table of shared strings would stay in memory.
        cells.inlineString(rowNumber, i, escaped(text));
      } else if (row.get(i) instanceof Number figure) {
        cells.value(rowNumber, i, figure);
      }
    }
    if (rowNumber % ROWS_HELD == 0) {
      cells.flush();
    }
  }

  /** The format's own escape, which Excel undoes: U+001B is {@code _x001B_}. */
  private static String escaped(String word) {
    return NEEDS_ESCAPE
        .matcher(word)
        .replaceAll(match -> String.format("_x%04X_", (int) match.group().charAt(0)));
  }
}
