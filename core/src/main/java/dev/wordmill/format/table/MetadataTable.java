package dev.wordmill.format.table;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.Condition;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.Metadata;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.Reading;
import dev.wordmill.records.Spaces;
import dev.wordmill.storage.ReadablePath;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a table of {@link Metadata}. The header is the first row with more than one cell. Of a
 * workbook, only the first sheet with a header is read.
 */
public final class MetadataTable {
  private final String key;
  private final List<String> wanted;
  private @Nullable Metadata metadata;

  private MetadataTable(String key, List<String> wanted) {
    this.key = key;
    this.wanted = wanted;
  }

  /**
   * Reads the table, in the encoding that the settings give to its name.
   *
   * @param settings if they ask for any fields, the cells of all other columns are not held
   */
  public static Metadata read(ReadablePath path, String key, ReadSettings settings)
      throws IOException {
    MetadataTable table = new MetadataTable(key, settings.askedFields());
    try {
      SideTable.read(
          path,
          settings,
          (file, name, reading, isDelimited) -> table.new Sheet(file, name, reading, isDelimited));
    } catch (BadInputException e) {
      // The usual advice, to skip or exclude what is bad, does not apply to this file.
      boolean isEncoding =
          e.remedy() == Remedy.NAME_ENCODING || e.remedy() == Remedy.EXCLUDE_OR_NAME_ENCODING;
      throw BadInputException.fatal(
              String.valueOf(e.getMessage()),
              isEncoding ? Remedy.NAME_ENCODING_OF_METADATA : Remedy.CORRECT_METADATA)
          .causedBy(e);
    }
    if (table.metadata == null || table.metadata.firstKeys().isEmpty()) {
      throw BadInputException.fatal(
          path + ": needs a header, and rows with a key and at least one more column",
          Remedy.CORRECT_METADATA);
    }
    return table.metadata;
  }

  private final class Sheet extends Table {
    private final boolean isDelimited;
    private final boolean isFirst = metadata == null;
    private List<String> header = Collections.emptyList();
    private int width;
    private final BitSet held = new BitSet();

    Sheet(InputFile file, String name, Reading reading, boolean isDelimited) {
      super(file, name, reading);
      this.isDelimited = isDelimited;
    }

    @Override
    boolean isKnown() {
      return metadata != null;
    }

    @Override
    void read(Row row) throws IOException, BadRecord {
      if (metadata == null && row.width() > 1) {
        takeHeader(row);
      } else if (metadata != null && isFirst && !row.isBlank(0)) {
        readRow(row, metadata);
      }
    }

    private void takeHeader(Row row) throws BadRecord {
      header = row.names();
      width = row.size();
      // The keys are a column like any other, so that they can name groups too.
      Metadata table = new Metadata(file.toString(), key, header);
      for (String field : wanted) {
        int column = table.columnOf(field);
        if (column >= 0 && header.lastIndexOf(header.get(column)) != column) {
          throw new BadRecord("has two columns " + field + "; rename one");
        } else if (column >= 0) {
          held.set(column);
        }
      }
      held.set(0, wanted.isEmpty() ? header.size() : 0);
      metadata = table;
    }

    private void readRow(Row row, Metadata table) throws IOException, BadRecord {
      if (isDelimited && row.width() > width) {
        throw ChosenCells.tooWide(row, width);
      }
      List<String> cells = new ArrayList<>(Collections.singletonList(valueOf(row, 0)));
      for (int cell = 0; cell < header.size(); cell++) {
        cells.add(held.get(cell) ? valueOf(row, cell) : "");
      }
      if (!table.add(cells)) {
        throw new BadRecord(
            "has the key "
                + Condition.shown(cells.get(0))
                + " a second time; the first column must name each document once");
      }
    }

    private String valueOf(Row row, int cell) {
      return row.isBlank(cell)
          ? ""
          : Normalizer.normalize(Spaces.trimmed(row.text(cell)), Normalizer.Form.NFC);
    }
  }
}
