package dev.wordmill.format.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.fault.Remedy;
import dev.wordmill.format.counts.CountColumns;
import dev.wordmill.format.table.ListOfCounts;
import dev.wordmill.format.table.Row;
import dev.wordmill.input.Content;
import dev.wordmill.input.TextCheck;
import dev.wordmill.input.Unpacking;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.Reading;
import dev.wordmill.records.Statistic;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.format.RowGroup;
import org.jspecify.annotations.Nullable;

/** A Parquet table of words and counts: it is read as saved counts, and refused as text. */
final class ParquetCounts {
  /** So many rows show whether the values of a column are single words. */
  private static final int FIRST_ROWS = 20;

  private final Content content;
  private final ParquetFooter footer;
  private final Unpacking unpacking;
  private final List<String> names = new ArrayList<>();
  private final @Nullable CountColumns columns;

  ParquetCounts(Content content, ParquetFooter footer) throws IOException {
    this.content = content;
    this.footer = footer;
    this.unpacking = Unpacking.of(content.file());
    boolean isFlat = true;
    for (ParquetColumn column : footer.columns()) {
      names.add(column.name());
      isFlat &= column.descriptor().getMaxRepetitionLevel() == 0;
    }
    this.columns = isFlat ? CountColumns.named(names, this::holdsText) : null;
  }

  private boolean holdsText(int column) {
    ParquetKind kind = footer.columns().get(column).kind();
    return kind == ParquetKind.TEXT || kind == ParquetKind.BYTES;
  }

  /** Checks the columns, and returns what reads a row group of this split as saved counts. */
  Parquet.GroupReader reader(Reading reading) throws IOException {
    if (columns == null) {
      throw CountColumns.notCounts(names).at(content.file(), "its schema");
    }
    footer.checkReadable(footer.columns());
    CountColumns.Entries entries = columns.open(reading, content.file(), content.file());
    reading.commit();
    reading.report().add(Statistic.DOCUMENTS, content.split().start() == 0 ? 1 : 0);
    TextCheck check = new TextCheck(content.settings());
    return (group, firstRow) ->
        forRows(
            group,
            group.getNum_rows(),
            (index, cells) -> {
              long row = firstRow + index;
              try {
                for (int i = 0; i < cells.size(); i++) {
                  cells.set(i, checked(cells.get(i), i, check));
                }
                entries.add(cells);
              } catch (BadRecord e) {
                reading.skipRecord(content.file(), row, () -> e.at(content.file(), "row " + row));
              }
            });
  }

  private ByteBuffer checked(ByteBuffer cell, int column, TextCheck check) throws BadRecord {
    int from = cell.arrayOffset() + cell.position();
    if (check.firstFault(cell.array(), from, from + cell.remaining()) < 0) {
      return cell;
    }
    if (!content.settings().replacesMalformed()) {
      throw new BadRecord(
          "the column " + names.get(column) + " is not valid text", Remedy.REPLACE_MALFORMED);
    }
    return UTF_8.encode(UTF_8.decode(cell));
  }

  /** Throws for a list of counts, in which each word would count once. */
  void checkIsText() throws IOException {
    if (columns == null) {
      return;
    }
    ListOfCounts list = new ListOfCounts();
    Row row = new Row();
    names.forEach(row::add);
    list.add(row);
    if (!list.isOne() && holdsText(0) && !footer.groups().isEmpty()) {
      footer.checkReadable(footer.columns());
      RowGroup group = footer.groups().get(0);
      forRows(
          group,
          Math.min(FIRST_ROWS, group.getNum_rows()),
          (index, cells) -> {
            row.start(index);
            cells.forEach(cell -> row.add(startOf(cell)));
            // A table that SQL has made may have a row for the empty word.
            if (cells.get(0).hasRemaining()) {
              list.add(row);
            }
          });
    }
    if (list.isOne()) {
      throw ListOfCounts.refusal(content.file());
    }
  }

  /** Enough of a value to see that it is no word. */
  private static String startOf(ByteBuffer cell) {
    int length = Math.min(cell.remaining(), 500);
    return new String(cell.array(), cell.arrayOffset() + cell.position(), length, UTF_8);
  }

  private void forRows(RowGroup group, long rows, RowVisitor visitor) throws IOException {
    List<ParquetCursor> cursors = new ArrayList<>();
    for (ParquetColumn column : footer.columns()) {
      cursors.add(new ParquetCursor(content, unpacking, column, group));
    }
    List<ByteBuffer> cells = new ArrayList<>();
    for (long row = 0; row < rows; row++) {
      cells.clear();
      for (ParquetCursor cursor : cursors) {
        ByteBuffer value = cursor.next();
        // A dictionary can repeat a long value any number of times.
        unpacking.add(value == null ? 0 : value.remaining());
        cells.add(value == null ? ByteBuffer.allocate(0) : value);
      }
      visitor.visit(row, cells);
      for (ParquetCursor cursor : cursors) {
        cursor.advance();
      }
    }
    for (ParquetCursor cursor : cursors) {
      if (rows == group.getNum_rows()) {
        cursor.end();
      } else {
        cursor.abandon();
      }
    }
  }

  @FunctionalInterface
  private interface RowVisitor {
    void visit(long index, List<ByteBuffer> cells) throws IOException;
  }
}
