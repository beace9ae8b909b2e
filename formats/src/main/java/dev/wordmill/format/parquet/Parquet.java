package dev.wordmill.format.parquet;

import dev.wordmill.input.Content;
import dev.wordmill.input.FileSplit;
import dev.wordmill.records.Format;
import dev.wordmill.records.Reading;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.parquet.format.RowGroup;

/**
 * Parquet. A row is a document, and a split owns the row groups that start in it.
 *
 * <p>The library decodes the structures and the values. We fetch the pages for it, one at a time,
 * since its own file reader needs Hadoop and holds a whole row group in memory.
 */
public final class Parquet implements Format {
  /** Columns of these kinds cannot choose or group rows. */
  private static final Set<ParquetKind> NO_FIELDS =
      EnumSet.of(ParquetKind.KEY, ParquetKind.BYTES, ParquetKind.OTHER);

  private static final int SMALL_FOOTER = 64 << 10;
  private static final int LEAST_BYTES_PER_FOOTER_BYTE = 256;

  @Override
  public boolean canSplit(Content content) throws IOException {
    // Every split parses the footer, which must stay a small part of the work.
    long worthwhile = Math.max(SMALL_FOOTER, content.file().size() / LEAST_BYTES_PER_FOOTER_BYTE);
    if (ParquetFooter.length(content) > worthwhile) {
      return false;
    }
    ParquetFooter footer = ParquetFooter.read(content);
    footer.checkReadable(
        content.settings().isSavedCounts()
            ? footer.columns()
            : ParquetChoice.columnsOf(ParquetChoice.of(content, footer.columns())));
    return true;
  }

  @Override
  public void read(Content content, Reading reading) throws IOException {
    reading.parse(content, () -> readGroups(content, reading));
  }

  private static void readGroups(Content content, Reading reading) throws IOException {
    ParquetFooter footer = ParquetFooter.read(content);
    GroupReader rows =
        content.settings().isSavedCounts()
            ? new ParquetCounts(content, footer).reader(reading)
            : readerOfText(content, reading, footer);
    FileSplit split = content.split();
    long firstRow = 1;
    for (RowGroup group : footer.groups()) {
      long start = ParquetFooter.startOf(group.getColumns().get(0).getMeta_data());
      if (start >= split.start() && start < split.end()) {
        rows.read(group, firstRow);
      }
      firstRow += group.getNum_rows();
    }
  }

  private static GroupReader readerOfText(Content content, Reading reading, ParquetFooter footer)
      throws IOException {
    List<ParquetChoice> choices = ParquetChoice.of(content, footer.columns());
    footer.checkReadable(ParquetChoice.columnsOf(choices));
    List<String> asked = content.settings().recordFields();
    IntStream.range(0, asked.size())
        .filter(field -> choices.stream().noneMatch(choice -> choice.recordField() == field))
        .forEach(field -> reading.lacksColumn(content.file(), asked.get(field)));
    boolean isFirst = content.split().start() == 0;
    boolean readsAll = content.settings().fields().isEmpty();
    if (isFirst && readsAll) {
      new ParquetCounts(content, footer).checkIsText();
    }
    reading.commit();
    if (isFirst && readsAll) {
      reportColumns(content, reading, footer.columns());
    } else if (isFirst && choices.stream().allMatch(choice -> choice.keyColumns().isEmpty())) {
      // Where a key of a map is asked for, the keys that there are will be noted in their place.
      footer.columns().stream()
          .filter(column -> !NO_FIELDS.contains(column.kind()))
          .forEach(column -> reading.report().addField(column.name()));
    }
    return new ParquetRows(content, reading, choices)::read;
  }

  /** Says what is counted when nothing was chosen, and what the user may miss. */
  private static void reportColumns(Content content, Reading reading, List<ParquetColumn> columns) {
    boolean hasText = false;
    for (ParquetColumn column : columns) {
      if (column.kind() == ParquetKind.TEXT) {
        hasText = true;
        boolean isField =
            content.settings().recordFields().stream().anyMatch(column.name()::equalsIgnoreCase);
        reading.report().addField(isField ? "" : column.name());
      } else if (column.kind() == ParquetKind.BYTES) {
        String problem = "the column " + column.name() + " is binary, and counts only if chosen";
        reading.warn(content.file(), column.index(), problem);
      }
    }
    if (!hasText) {
      reading.warn(content.file(), columns.size(), "has no column of strings");
    }
  }

  /** Reads one row group. The rows of a file are numbered from 1. */
  @FunctionalInterface
  interface GroupReader {
    void read(RowGroup group, long firstRow) throws IOException;
  }
}
