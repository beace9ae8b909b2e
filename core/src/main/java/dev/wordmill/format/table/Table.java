package dev.wordmill.format.table;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.InputFile;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.Reading;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes documents of the rows of one table or sheet, as the settings ask. */
public abstract class Table {
  /** The header, and all that tells what kind of table this is, is within so many rows. */
  static final int FIRST_ROWS = 20;

  final InputFile file;
  final String name;
  final Reading reading;

  Table(InputFile file, String name, Reading reading) {
    this.file = file;
    this.name = name;
    this.reading = reading;
  }

  /** The one table of a file of text, in which a stray separator can move cells. */
  static Table delimited(InputFile file, Reading reading) {
    return of(file, file.toString(), reading, true);
  }

  /** One sheet of a workbook. */
  public static Table sheet(InputFile file, String sheetName, Reading reading) {
    return of(file, file + ": sheet " + sheetName, reading, false);
  }

  private static Table of(InputFile file, String name, Reading reading, boolean isDelimited) {
    if (reading.operator() instanceof SideTable) {
      return ((SideTable) reading.operator()).sheets.create(file, name, reading, isDelimited);
    }
    if (reading.settings().isSavedCounts()) {
      return new SavedRows(file, name, reading, isDelimited);
    }
    return reading.settings().namedFields().isEmpty()
        ? new AllCells(file, name, reading, isDelimited)
        : new ChosenCells(file, name, reading, isDelimited);
  }

  /** Takes the next row, and returns whether it is now known what kind of table this is. */
  public final boolean add(Row row) throws IOException {
    try {
      read(row);
    } catch (BadRecord e) {
      skip(row, e);
    }
    return isKnown();
  }

  /** Goes on past a bad row if that is allowed, and throws otherwise. */
  public final void skip(Row row, BadRecord fault) throws IOException {
    reading.skipRecord(file, row.number(), () -> fault.at(name, "row " + row.number()));
  }

  abstract void read(Row row) throws IOException, BadRecord;

  abstract boolean isKnown();

  void finish() throws IOException {}

  /** Says that there are no more rows, and returns whether the kind of table is known. */
  public final boolean end() throws IOException {
    finish();
    return isKnown();
  }

  /**
   * The error for a sheet that was read as text but is a list of counts, or null. Only its workbook
   * knows whether it has other sheets, which make the list just a part of a text.
   */
  public @Nullable BadInputException refusalAsList() {
    return null;
  }

  /** Makes the table of each sheet of a {@link SideTable}, or its only one. */
  @FunctionalInterface
  interface Factory {
    Table create(InputFile file, String name, Reading reading, boolean isDelimited);
  }

  /** The table lacks a chosen column. A workbook may have it on another sheet. */
  public static final class MissingColumnException extends BadInputException {
    private static final long serialVersionUID = 1L;

    /** {@code names} are the columns that the table has. */
    public MissingColumnException(Object table, String column, List<String> names) {
      super(table + ": has no column " + column + "; it has: " + listed(names));
    }

    private static String listed(List<String> names) {
      List<String> shown = new ArrayList<>();
      for (String name : names.subList(0, Math.min(names.size(), 40))) {
        shown.add(name.length() > 60 ? name.substring(0, 60) + "…" : name);
      }
      shown.removeIf(String::isEmpty);
      return String.join(", ", shown) + (names.size() > 40 ? " and more" : "");
    }
  }
}
