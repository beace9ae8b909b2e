package dev.wordmill.cli.results;

import java.io.IOException;
import java.io.Writer;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/** RFC 4180, for spreadsheets: it shows them that it is UTF-8, and hands them no formula. */
final class CsvFormat {
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  /** Excel in East Asia takes the full-width signs too. */
  private static final String FORMULA_SIGNS = "=+-@＝＋－＠";

  private static final CSVFormat PLAIN = CSVFormat.RFC4180;
  private static final CSVFormat QUOTED = PLAIN.builder().setQuoteMode(QuoteMode.ALL).get();

  private CsvFormat() {}

  static void write(Sheet sheet, Writer out) throws IOException {
    out.write(BYTE_ORDER_MARK);
    PLAIN.printRecord(out, sheet.keys().toArray());
    sheet.rows().forEach(row -> writeRow(row, out));
  }

  private static void writeRow(Sheet.Row row, Writer out) throws IOException {
    String word = isFormula(row.word()) ? "'" + row.word() : row.word();
    // Where the decimal sign is a comma, spreadsheets start a new cell at a bare semicolon.
    (word.contains(";") ? QUOTED : PLAIN).print(word, out, true);
    for (Number figure : row.figures()) {
      out.append(',').append(Numerals.exact(figure));
    }
    PLAIN.println(out);
  }

  /** Looks past spaces and invisible characters, which a spreadsheet may drop as it reads. */
  private static boolean isFormula(String word) {
    for (int i = 0; i < word.length(); i++) {
      char c = word.charAt(i);
      if (!Character.isISOControl(c) && !Character.isSpaceChar(c) && c != BYTE_ORDER_MARK) {
        return FORMULA_SIGNS.indexOf(c) >= 0;
      }
    }
    return false;
  }
}
