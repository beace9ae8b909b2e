package dev.wordmill.format.workbook;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.format.table.Row;
import dev.wordmill.format.table.Table;
import dev.wordmill.format.values.Digits;
import dev.wordmill.format.values.TextLimits;
import dev.wordmill.format.zipped.XmlCursor;
import dev.wordmill.input.Content;
import dev.wordmill.input.Unpacking;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.Damage;
import dev.wordmill.records.Reading;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes the cells of a spreadsheet in any format, row by row, and reads each sheet as a table,
 * hidden or not. It judges what depends on all the sheets: whether a column is missing, and whether
 * the file is a list of counts.
 */
public final class Workbook {
  public static final int MOST_COLUMNS = 16_384;

  /** For a sheet, or for what leads to one. */
  static final int HEAP_PER_LINK = 1000;

  private static final int LONGEST_NUMBER = 400;

  /** Excel shows 0.3 where it has stored 0.30000000000000004. */
  private static final MathContext AS_SHOWN = new MathContext(15);

  /** What a cell costs beside its text, so that a billion empty ones count for something. */
  private static final int BYTES_PER_CELL = 8;

  private static final String EARLY_DATES =
      "has dates before 1900, which some programs write a day too early; CSV keeps them exactly";

  private final Content content;
  private final Reading reading;
  private final Unpacking unpacking;
  private final SerialDates dates = new SerialDates();
  private final Row row = new Row();
  private final List<String> cells = new ArrayList<>();
  private final List<Table.MissingColumnException> lacking = new ArrayList<>();
  private long characters;

  /** Of the open sheet. It is null once the sheet has been found to lack a column. */
  private @Nullable Table table;

  private boolean sheetHasCells;
  private @Nullable BadInputException firstList;
  private boolean hasOtherSheet;
  private boolean hasKnownTable;
  private boolean hasUnsavedResult;
  private boolean hasEarlyDate;

  public Workbook(Content content, Reading reading) throws BadInputException {
    this.content = content;
    this.reading = reading;
    this.unpacking = Unpacking.of(content.file());
  }

  /** The limit on what the file unpacks to, which its cells count against too. */
  Unpacking unpacking() {
    return unpacking;
  }

  /** Whether dates are wanted as dates. As text they are just numbers, which are faster to read. */
  public boolean showsDates() {
    return !content.settings().recordFields().isEmpty();
  }

  /** Takes the workbook's styles, before any cell. */
  public SerialDates dates() {
    return dates;
  }

  /** A stored number in a cell of this style, which may make it a date. */
  public String textOfNumber(String stored, int style) throws BadInputException {
    String date = showsDates() ? dates.dateOf(Double.parseDouble(stored), style) : null;
    hasEarlyDate |= date != null && stored.startsWith("-");
    return date != null ? date : digitsOf(stored);
  }

  /** A stored number, as a person would write it. */
  public String digitsOf(String stored) throws BadInputException {
    if (stored.length() > LONGEST_NUMBER) {
      throw Damage.of(content, "a number is too long");
    }
    BigDecimal number = new BigDecimal(stored).stripTrailingZeros();
    return Digits.of(number.scale() > 0 ? number.round(AS_SHOWN).stripTrailingZeros() : number);
  }

  public void startSheet(String name) {
    table = Table.sheet(content.file(), name, reading);
    sheetHasCells = false;
  }

  /** Sets a cell of the open row. Columns are numbered from 0, and may come in any order. */
  public void setCell(long column, String text) throws IOException {
    if (text.isEmpty()) {
      return;
    }
    if (column < 0 || column >= MOST_COLUMNS) {
      throw Damage.of(content, "a cell is outside the sheet");
    }
    characters += text.length();
    checkLength(characters);
    while (cells.size() <= column) {
      cells.add("");
    }
    cells.set((int) column, text);
  }

  /** Collects the text of a cell, for as long as it fits. */
  XmlCursor.TextSink appenderTo(StringBuilder cell) {
    return (text, start, length) -> {
      checkLength((long) cell.length() + length);
      cell.append(text, start, length);
    };
  }

  void checkLength(long length) throws IOException {
    TextLimits.hold(content, length, () -> "a row");
  }

  /** Notes a formula that no program has calculated yet. */
  void addUnsavedResult() {
    hasUnsavedResult = true;
  }

  /** Ends the open row. Rows are numbered from 1. */
  public void endRow(long number) throws IOException {
    endRows(number, 1);
  }

  /** Ends the open row, which the file stores once for so many equal rows. */
  void endRows(long first, long count) throws IOException {
    sheetHasCells |= !cells.isEmpty();
    // A sheet is often filled up with a million empty rows, which are no records.
    long rows = cells.isEmpty() && count > 1 ? 0 : count;
    for (long number = first; number < first + rows && table != null; number++) {
      // Any number of cells can share one long string.
      unpacking.add(characters + (long) BYTES_PER_CELL * (1 + cells.size()));
      try {
        addRow(table, number);
      } catch (Table.MissingColumnException e) {
        leaveOut(e);
      }
    }
    cells.clear();
    characters = 0;
  }

  private void addRow(Table sheet, long number) throws IOException {
    row.start(number);
    try {
      for (String cell : cells) {
        row.add(wellFormed(cell));
      }
      sheet.add(row);
    } catch (BadRecord e) {
      sheet.skip(row, e);
    }
  }

  private String wellFormed(String cell) throws BadRecord {
    StringBuilder repaired = null;
    for (int i = 0; i < cell.length(); ) {
      int c = cell.codePointAt(i);
      boolean isHalf = c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE;
      if ((isHalf || c == 0) && !content.settings().replacesMalformed()) {
        String problem = isHalf ? "half of a surrogate pair" : "a NUL character";
        throw new BadRecord("a cell holds " + problem, Remedy.REPLACE_MALFORMED);
      }
      if (isHalf) {
        repaired = repaired == null ? new StringBuilder(cell) : repaired;
        repaired.setCharAt(i, '\uFFFD');
      }
      i += Character.charCount(c);
    }
    return repaired == null ? cell : repaired.toString();
  }

  public void endSheet() throws IOException {
    if (table == null) {
      return;
    }
    try {
      hasKnownTable |= table.end();
      BadInputException list = table.refusalAsList();
      firstList = firstList == null ? list : firstList;
      hasOtherSheet |= list == null && sheetHasCells;
    } catch (Table.MissingColumnException e) {
      leaveOut(e);
    }
  }

  private void leaveOut(Table.MissingColumnException cause) throws IOException {
    content.claim(HEAP_PER_LINK + 2L * cause.toString().length());
    lacking.add(cause);
    table = null;
  }

  /** Says that there are no more sheets. */
  public void end() throws IOException {
    if (firstList != null && !hasOtherSheet) {
      throw firstList;
    }
    if (!hasKnownTable && !lacking.isEmpty()) {
      throw lacking.get(0);
    }
    if (hasUnsavedResult) {
      String problem = "has formulas without a saved result; open and save it to count theirs";
      reading.warn(content.file(), 0, problem);
    }
    if (hasEarlyDate) {
      reading.warn(content.file(), 0, EARLY_DATES);
    }
    for (int i = 0; i < lacking.size(); i++) {
      String warning = lacking.get(i).getMessage() + "; the sheet was left out";
      reading.report().warnings().add(content.file(), i + 1, warning);
    }
  }
}
