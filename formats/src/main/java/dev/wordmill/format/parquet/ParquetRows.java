package dev.wordmill.format.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.fault.Remedy;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.input.Content;
import dev.wordmill.input.TextCheck;
import dev.wordmill.input.Unpacking;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.ReadReport;
import dev.wordmill.records.Reading;
import dev.wordmill.records.RecordSink;
import dev.wordmill.records.Statistic;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.format.RowGroup;
import org.jspecify.annotations.Nullable;

/** Makes a document of each row of a Parquet file, from the values of the chosen columns. */
final class ParquetRows {
  private final Content content;
  private final Reading reading;
  private final ReadReport report;
  private final List<ParquetChoice> choices;
  private final RecordSink records;
  private final Unpacking unpacking;
  private final TextCheck check;
  private final boolean readsAll;

  /** A bit for each of the settings' fields that is a column, or a key that some row has. */
  private long found;

  /** What is wrong with the open row, if anything is. */
  private @Nullable BadRecord fault;

  ParquetRows(Content content, Reading reading, List<ParquetChoice> choices) throws IOException {
    this.content = content;
    this.reading = reading;
    this.report = reading.report();
    this.choices = choices;
    this.records = reading.records(content.file());
    this.unpacking = Unpacking.of(content.file());
    this.check = new TextCheck(content.settings());
    this.readsAll = content.settings().fields().isEmpty();
    for (ParquetChoice choice : choices) {
      found |= choice.fieldsOfAll();
    }
  }

  void read(RowGroup group, long firstRow) throws IOException {
    if (choices.isEmpty()) {
      report.add(Statistic.SKIPPED_RECORDS, group.getNum_rows());
      return;
    }
    List<Values> columns = new ArrayList<>();
    for (ParquetChoice choice : choices) {
      columns.add(new Values(choice, group));
    }
    for (long row = 0; row < group.getNum_rows(); row++) {
      fault = null;

      for (Values column : columns) {
        column.readRow();
      }
      endRow(firstRow + row);
    }
    for (Values column : columns) {
      column.end();
    }
    report.add(Statistic.RECORDS_SEARCHED, readsAll ? 0 : group.getNum_rows());
    report.addFieldsFound(found);
  }

  private void endRow(long number) throws IOException {
    BadRecord bad = fault;
    if (bad != null) {
      records.dropRecord();
      reading.skipRecord(content.file(), number, () -> bad.at(content.file(), "row " + number));
    } else if (records.endRecord() && readsAll) {
      report.add(Statistic.ROWS_READ_WHOLE, 1);
    }
  }

  private void write(ByteBuffer value, ParquetChoice choice) throws IOException {
    byte[] bytes = value.array();
    int from = value.arrayOffset() + value.position();
    int to = from + value.remaining();
    // A dictionary can repeat a long value any number of times.
    unpacking.add(to - from);
    while (from < to && ChunkReader.isSeparator(bytes[from])) {
      from++;
    }
    if (from == to || fault != null || (choice.recordField() < 0 && records.isLeftOut())) {
      return;
    }
    // Malformed bytes that may be replaced are left for the sink to replace.
    int faultAt = content.settings().replacesMalformed() ? -1 : check.firstFault(bytes, from, to);
    int field = choice.recordField();
    try {
      if (faultAt >= 0 && field >= 0) {
        records.rejectField(field, malformed(choice.column(), bytes[faultAt]));
      } else if (faultAt >= 0) {
        fault = malformed(choice.column(), bytes[faultAt]);
      } else if (field >= 0) {
        records.field(field, new String(bytes, from, to - from, UTF_8));
      } else {
        records.append(bytes, from, to);
        records.endCell();
      }
    } catch (BadRecord e) {
      fault = e;
    }
  }

  private static BadRecord malformed(ParquetColumn column, byte first) {
    String problem = first == 0 ? " holds a NUL character" : " is not valid UTF-8";
    return new BadRecord("the column " + column.name() + problem, Remedy.REPLACE_MALFORMED);
  }

  /** A chosen column in one row group, in step with the keys of its maps if they matter. */
  private final class Values {
    private final ParquetChoice choice;
    private final ParquetCursor values;
    private final List<ParquetCursor> maps = new ArrayList<>();
    private final List<@Nullable String> keys = new ArrayList<>();

    Values(ParquetChoice choice, RowGroup group) throws IOException {
      this.choice = choice;
      for (ParquetColumn column : choice.keyColumns()) {
        maps.add(new ParquetCursor(content, unpacking, column, group));
        keys.add(null);
      }
      this.values = new ParquetCursor(content, unpacking, choice.column(), group);
    }

    void readRow() throws IOException {
      do {
        boolean isWanted = maps.isEmpty() || readKeys();
        ByteBuffer value = values.next();
        if (value != null && isWanted) {
          write(value, choice);
        }
        values.advance();
      } while (values.repetition() > 0);
    }

    /** Returns whether the next value is under keys that a field names. */
    private boolean readKeys() throws IOException {
      for (int i = 0; i < maps.size(); i++) {
        ParquetCursor map = maps.get(i);
        // Otherwise the value is another element of a list under the same key.
        if (values.repetition() <= map.depth()) {
          ByteBuffer key = map.next();
          unpacking.add(key == null ? 0 : key.remaining());
          keys.set(i, key == null ? null : UTF_8.decode(key).toString());
          map.advance();
        }
      }
      long fields = choice.fieldsOf(keys);
      found |= fields;
      if (Long.bitCount(found) < content.settings().namedFields().size() && !keys.contains(null)) {
        report.addField(choice.column().pathWith(keys));
      }
      return fields != 0;
    }

    void end() throws IOException {
      values.end();
      for (ParquetCursor map : maps) {
        map.end();
      }
    }
  }
}
