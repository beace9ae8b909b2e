package dev.wordmill.format.table;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.PathFields;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.Reading;
import dev.wordmill.records.RecordSink;
import dev.wordmill.records.Statistic;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table with named columns: those of the text, those that choose and group rows, or both. */
final class ChosenCells extends Table {
  private static final String ROW_NAMES = ", and R's write.table needs row.names=FALSE";

  /** The columns that the table must have. */
  private final List<String> columns;

  private final boolean isDelimited;
  private int[] chosen = {};

  /** The cell of each of the settings' record fields, unless it is missing. */
  private int[] fieldCells = {};

  private final BitSet holdsField = new BitSet();
  private int width;
  private Header header = new Header(Collections.emptyList());

  /** The cell of each of the settings' named fields, as the header has them. */
  private int[] namedCells = {};

  // The likeliest header so far, to show if none has the columns.
  private List<String> widest = Collections.emptyList();
  private @Nullable String missing;
  private int rowsSearched;

  /** The rows from a name that stands alone, until it is known whether that is a title. */
  private final List<Row> undecided = new ArrayList<>();

  /** A sheet stores no blank cells at a row's end, so a row that lacks a position is no title. */
  private final List<Row> shortRows = new ArrayList<>();

  ChosenCells(InputFile file, String name, Reading reading, boolean isDelimited) {
    super(file, name, reading);
    this.columns = reading.settings().requiredFields(file);
    this.isDelimited = isDelimited;
  }

  @Override
  boolean isKnown() {
    return width > 0;
  }

  @Override
  void read(Row row) throws IOException, BadRecord {
    if (isKnown()) {
      readRecord(row);
    } else if (!undecided.isEmpty()) {
      decide(row);
    } else if (row.width() > 0) {
      search(row);
    }
  }

  private void readRecord(Row row) throws IOException, BadRecord {
    boolean hasNamedCells = !columns.isEmpty() || header.exists();
    if (isDelimited && hasNamedCells && row.size() > width && row.width() > width) {
      throw tooWide(row, width);
    }
    if (header.isRepeatedBy(row, columns)) {
      passOverHeader(row);
    } else if (row.width() == 0) {
      reading.report().add(Statistic.SKIPPED_RECORDS, 1);
    } else {
      write(row);
    }
  }

  static BadRecord tooWide(Row row, int width) {
    return new BadRecord(
        "has "
            + row.width()
            + " cells where the first row has "
            + width
            + "; a cell that holds the separator must be in quotes"
            + (row.number() == 2 && row.width() == width + 1 ? ROW_NAMES : ""));
  }

  private void search(Row row) throws IOException, BadRecord {
    String lacking = Columns.firstMissing(columns, row);
    if (lacking == null && row.width() == 1 && !hasOnlyPositions()) {
      undecided.add(row.copy());
      return;
    }
    if (lacking == null) {
      takeHeader(row);
      if (!header.exists()) {
        for (Row earlier : shortRows) {
          write(earlier);
        }
        shortRows.clear();
        readRecord(row);
      }
      return;
    }
    if (!isDelimited && hasOnlyPositions()) {
      shortRows.add(row.copy());
    }
    if (row.width() > widest.size()) {
      widest = row.names();
      missing = lacking;
    }
    if (++rowsSearched == FIRST_ROWS) {
      finish();
    }
  }

  private boolean hasOnlyPositions() {
    return columns.stream().allMatch(Columns::isPosition);
  }

  private void decide(Row row) throws IOException {
    if (row.width() > 1 && Columns.firstMissing(columns, row) == null) {
      undecided.clear();
      takeHeader(row);
      return;
    }
    undecided.add(row.copy());
    if (row.width() > 1 || undecided.size() == FIRST_ROWS) {
      takeLoneHeader();
    }
  }

  private void takeLoneHeader() throws IOException {
    takeHeader(undecided.get(0));
    for (Row row : undecided.subList(1, undecided.size())) {
      add(row);
    }
    undecided.clear();
  }

  private void takeHeader(Row row) throws BadInputException {
    List<String> named = reading.settings().namedFields();
    int ofText = reading.settings().fields().size();
    namedCells = Columns.find(named, row);
    int[] cells = namedCells.clone();
    boolean isHeader = false;
    for (int i = 0; i < cells.length; i++) {
      if (cells[i] == Columns.AMBIGUOUS
          && reading.settings().kept().isOptional(PathFields.ofRecord(named.get(i)))) {
        reading.report().giveUpField(PathFields.ofRecord(named.get(i)));
        cells[i] = Columns.MISSING;
      } else if (cells[i] == Columns.AMBIGUOUS) {
        throw new BadInputException(
            name + ": has two columns " + named.get(i) + "; rename one, or give its position");
      } else if (cells[i] == Columns.MISSING) {
        reading.lacksColumn(file, named.get(i));
      } else {
        isHeader |= !Columns.isPosition(named.get(i));
        holdsField.set(cells[i], holdsField.get(cells[i]) || i >= ofText);
        reading.report().addFieldsFound(i >= ofText ? 1L << i : 0);
      }
    }
    fieldCells = Arrays.copyOfRange(cells, ofText, cells.length);
    width = row.size();
    chosen = Arrays.stream(cells, 0, ofText).distinct().toArray();
    List<String> headings = isHeader ? row.names() : Collections.emptyList();
    header = new Header(headings);
    for (int cell = 0; cell < headings.size(); cell++) {
      reading.report().addField(holdsField.get(cell) ? "" : headings.get(cell));
    }
    Row first = shortRows.isEmpty() ? row : shortRows.get(0);
    reading.report().add(Statistic.TITLE_ROWS, first.number() - 1);
  }

  /**
   * Leaves out the header of a joined file, or throws if it has a named column in another place.
   * That error cannot be skipped, as the rows after it would still be misread.
   */
  private void passOverHeader(Row row) throws BadInputException {
    List<String> named = reading.settings().namedFields();
    int[] cells = Columns.find(named, row);
    for (int i = 0; i < cells.length; i++) {
      String field = PathFields.ofRecord(named.get(i));
      if (cells[i] != namedCells[i] && reading.settings().kept().isOptional(field)) {
        reading.report().giveUpField(field);
      } else if (cells[i] != namedCells[i]) {
        throw BadInputException.fatal(
            name
                + ": row "
                + row.number()
                + ": is a second header, in which the column "
                + named.get(i)
                + " is not in the same place; if files were joined, name them one by one,"
                + " and if it is data, choose by position",
            Remedy.NONE);
      }
    }
    reading.report().add(Statistic.TITLE_ROWS, 1);
  }

  private void write(Row row) throws IOException, BadRecord {
    RecordSink records = reading.records(file);
    boolean readsAll = chosen.length == 0;
    try {
      for (int i = 0; i < fieldCells.length; i++) {
        if (fieldCells[i] != Columns.MISSING && !row.isBlank(fieldCells[i])) {
          records.field(i, row.text(fieldCells[i]));
        }
      }
    } catch (BadRecord e) {
      records.dropRecord();
      throw e;
    }
    for (int i = 0; i < (readsAll ? row.size() : chosen.length) && !records.isLeftOut(); i++) {
      int cell = readsAll ? i : chosen[i];
      if (!row.isBlank(cell) && !(readsAll && holdsField.get(cell))) {
        row.writeCell(cell, records);
        records.endCell();
      }
    }
    reading.report().add(Statistic.ROWS_READ_WHOLE, records.endRecord() && readsAll ? 1 : 0);
  }

  @Override
  void finish() throws IOException {
    if (!undecided.isEmpty()) {
      takeLoneHeader();
    }
    if (!isKnown() && missing != null) {
      throw new MissingColumnException(name, missing, widest);
    }
  }
}
