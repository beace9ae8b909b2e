package dev.wordmill.cli.results;

import dev.wordmill.format.table.Formulas;
import dev.wordmill.options.Numerals;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;

/** RFC 4180, for spreadsheets: it shows them that it is UTF-8, and hands them no formula. */
final class CsvFormat {
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  private static final CSVFormat PLAIN = CSVFormat.RFC4180;
  private static final CSVFormat QUOTED = PLAIN.builder().setQuoteMode(QuoteMode.ALL).get();

  private CsvFormat() {}

  static void write(Sheet sheet, Writer out) throws IOException {
    out.write(BYTE_ORDER_MARK);
    PLAIN.printRecord(out, sheet.keys().toArray());
    sheet.rows().forEach(row -> writeRow(row, out), out);
  }

  private static void writeRow(List<@Nullable Object> row, Writer out) throws IOException {
    for (int i = 0; i < row.size(); i++) {
      if (row.get(i) instanceof String text) {
        String cell = Formulas.needsGuard(text) ? "'" + text : text;
        // Where the decimal sign is a comma, spreadsheets start a new cell at a bare semicolon.
        (cell.contains(";") || cell.contains("\t") ? QUOTED : PLAIN).print(cell, out, i == 0);
      } else {
        out.append(i == 0 ? "" : ",")
            .append(row.get(i) instanceof Number figure ? Numerals.exact(figure) : "");
      }
    }
    PLAIN.println(out);
  }
}
