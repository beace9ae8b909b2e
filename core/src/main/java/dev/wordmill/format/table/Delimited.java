package dev.wordmill.format.table;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.format.counts.CountLines;
import dev.wordmill.input.Content;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.Parts;
import dev.wordmill.input.SplitText;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.Format;
import dev.wordmill.records.Reading;
import java.io.IOException;

/** CSV and TSV. Only a reader from the start knows what is inside quotes, so there is one split. */
public final class Delimited implements Format {
  private static final String POSSIBLE_ESCAPES =
      "has \\n or \\t, which were counted as they are written; if they stand for line breaks and"
          + " tabs, as in a database's export, replace them with spaces first";

  @Override
  public void read(Content content, Reading reading) throws IOException {
    InputFile file = content.file();
    SplitText text = content.text();
    if (content.settings().isSavedCounts()
        && Parts.isPart(file.source())
        && Parts.startsWithCount(text.stream())) {
      new CountLines().read(content, reading);
      return;
    }
    Dialect dialect = Dialect.of(content);
    RowScanner rows = new RowScanner(content, text.stream(), dialect, reading.scratch());
    Table table = Table.delimited(file, reading);
    if (dialect.escapes() == Escapes.POSSIBLE) {
      reading.warn(file, 0, POSSIBLE_ESCAPES);
    }
    Row row = new Row();
    while (rows.next(row)) {
      if (rows.doubt() != null) {
        reading.warn(file, row.number(), "row " + row.number() + ": " + rows.doubt());
      }
      BadRecord fault = rows.fault();
      BadInputException notText = rows.check(row);
      if (notText != null && !table.isKnown()) {
        throw notText;
      } else if (notText != null) {
        reading.skipRecord(file, row.number(), () -> notText);
      } else if (rows.hasOpenQuote() && content.cut() != null) {
        break;
      } else if (fault != null) {
        table.skip(row, fault);
      } else if (!(dialect.isDeclared() && row.number() == 0) && table.add(row)) {
        reading.commit();
      }
    }
    table.end();
  }
}
