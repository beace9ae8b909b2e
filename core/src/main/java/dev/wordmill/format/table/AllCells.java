package dev.wordmill.format.table;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.InputFile;
import dev.wordmill.records.Reading;
import dev.wordmill.records.RecordSink;
import dev.wordmill.records.Statistic;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table of which every cell is text, unless it is a number. A list of counts is refused. */
final class AllCells extends Table {
  private final ListOfCounts listOfCounts = new ListOfCounts();
  private List<String> widest = Collections.emptyList();
  private final boolean isWholeFile;
  private int rows;

  AllCells(InputFile file, String name, Reading reading, boolean isWholeFile) {
    super(file, name, reading);
    this.isWholeFile = isWholeFile;
  }

  @Override
  boolean isKnown() {
    return rows >= FIRST_ROWS;
  }

  @Override
  void read(Row row) throws IOException {
    int width = row.width();
    if (width == 0) {
      reading.report().add(Statistic.SKIPPED_RECORDS, 1);
      return;
    }
    if (!isKnown()) {
      listOfCounts.add(row);
      widest = width > widest.size() ? row.names() : widest;
      if (++rows == FIRST_ROWS) {
        judge();
      }
    }
    RecordSink records = reading.records(file);
    for (int cell = 0; cell < width; cell++) {
      row.writeCell(cell, records);
      records.endCell();
    }
    reading.report().add(Statistic.ROWS_READ_WHOLE, records.endRecord() ? 1 : 0);
  }

  private void judge() throws BadInputException {
    if (isWholeFile && listOfCounts.isOne()) {
      throw ListOfCounts.refusal(name);
    }
    widest.forEach(reading.report()::addField);
  }

  @Override
  public @Nullable BadInputException refusalAsList() {
    return listOfCounts.isOne() ? ListOfCounts.refusal(name) : null;
  }

  @Override
  void finish() throws BadInputException {
    if (!isKnown()) {
      judge();
    }
  }
}
