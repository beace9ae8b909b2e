package dev.wordmill.format.xlsx;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.format.table.Row;
import dev.wordmill.format.table.Table;
import dev.wordmill.format.values.Digits;
import dev.wordmill.input.Content;
import dev.wordmill.input.Unpacking;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.Damage;
import dev.wordmill.records.Reading;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/** Gives the rows of a workbook's sheets to their tables, with each cell as text. */
final class XlsxRows {
  /** How a character that XML cannot hold is written. */
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  /** Excel shows 0.3 where it has stored 0.30000000000000004. */
  private static final MathContext AS_SHOWN = new MathContext(15);

  /** What a cell costs beside its text, so that a billion empty ones count for something. */
  private static final int BYTES_PER_CELL = 8;

  private final Content content;
  private final Reading reading;
  private final Unpacking unpacking;
  private final Row row = new Row();

  XlsxRows(Content content, Reading reading, Unpacking unpacking) {
    this.content = content;
    this.reading = reading;
    this.unpacking = unpacking;
  }

  /** Returns whether the sheet was recognised: with chosen columns, whether it has them. */
  boolean read(Sheet sheet) throws IOException {
    Table table = Table.sheet(content.file(), sheet.getName(), reading);

    long number = 0;
    try (Stream<org.dhatim.fastexcel.reader.Row> stream = sheet.openStream()) {
      for (Iterator<org.dhatim.fastexcel.reader.Row> rows = stream.iterator(); rows.hasNext(); ) {
        org.dhatim.fastexcel.reader.Row cells = rows.next();
        // Rows need not be numbered.
        number = Math.max(number + 1, cells.getRowNum());
        try {
          fill(number, cells);
          table.add(row);
        } catch (BadRecord e) {
          table.skip(row, e);
        }
      }
    }
    return table.end();
  }

  private void fill(long number, org.dhatim.fastexcel.reader.Row cells)
      throws IOException, BadRecord {
    row.start(number);
    long characters = 0;
    int empty = 0;
    for (Cell cell : cells) {
      String text = textOf(cell);
      characters += text.length();
      checkLength(content, characters);
      if (text.isEmpty()) {
        empty++;
        continue;
      }
      for (; empty > 0; empty--) {
        row.add("");
      }
      row.add(text);
    }
    // Any number of cells can share one long string.
    unpacking.add(characters + (long) BYTES_PER_CELL * (1 + cells.getCellCount()));
  }

  static void checkLength(Content content, long characters) throws IOException {
    if (!content.holdText(characters)) {
      throw content.limits().tooLong(content.file() + ": a row");
    }
  }

  private String textOf(@Nullable Cell cell) throws BadInputException, BadRecord {
    if (cell == null) {
      return "";
    }
    switch (cell.getType()) {
      case NUMBER:
        BigDecimal number = cell.asNumber().stripTrailingZeros();
        return Digits.of(number.scale() > 0 ? number.round(AS_SHOWN).stripTrailingZeros() : number);
      case BOOLEAN:
        return cell.getValue() == null ? "" : cell.asBoolean() ? "TRUE" : "FALSE";
      case STRING:
        if (cell.getValue() == null) {
          throw Damage.of(content, XlsxPackage.MISSING_STRING);
        }
        return unescaped(cell.getText());
      case FORMULA:
        return unescaped(cell.getText());
      default:
        // An error, such as #N/A, stands for a value that is missing.
        return "";
    }
  }

  private String unescaped(String text) throws BadRecord {
    if (!text.contains("_x")) {
      return text;
    }
    StringBuilder plain = new StringBuilder();
    int copied = 0;
    for (Matcher escape = ESCAPE.matcher(text); escape.find(); copied = escape.end()) {
      plain.append(text, copied, escape.start());
      plain.append((char) Integer.parseInt(escape.group(1), 16));
    }
    return wellFormed(plain.append(text, copied, text.length()));
  }

  private String wellFormed(StringBuilder text) throws BadRecord {
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      boolean isHalf = Character.getType(text.codePointAt(i)) == Character.SURROGATE;
      if ((isHalf || text.charAt(i) == 0) && !content.settings().replacesMalformed()) {
        String problem = isHalf ? "half of a surrogate pair" : "a NUL character";
        throw new BadRecord("a cell holds " + problem, Remedy.REPLACE_MALFORMED);
      }
      if (isHalf) {
        text.setCharAt(i, '\uFFFD');
      }
    }
    return text.toString();
  }
}
