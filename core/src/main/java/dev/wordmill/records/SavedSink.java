package dev.wordmill.records;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.SavedColumns;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the formats of saved counts write to, on one thread. Their rows are not text, so they go
 * straight to the operator, but they are chosen and grouped as documents are.
 */
public final class SavedSink {
  private final Reading reading;
  private final RecordSink records;
  private final DocumentFields fields;

  SavedSink(Reading reading, RecordSink records, DocumentFields fields) {
    this.reading = reading;
    this.records = records;
    this.fields = fields;
  }

  /** See {@link Operator#needsDocuments}. */
  public boolean needsDocuments() {
    return reading.operator().needsDocuments();
  }

  /** Throws unless a table with these columns can answer the question. */
  public void checkColumns(SavedColumns columns, InputFile file, Object table)
      throws BadInputException {
    columns.checkServe(reading.settings(), file, needsDocuments(), table);
  }

  /**
   * The group of a row in this count, or null if it fails a condition.
   *
   * @param columns the names of the groups that it was saved with
   * @param values one for each of those
   */
  public @Nullable String groupOf(InputFile file, List<String> columns, List<String> values)
      throws BadInputException, BadRecord {
    records.setFile(file);
    fields.setSaved(columns, values);
    return fields.group("", 1);
  }

  /** Notes a row that has no group, as it fails a condition. */
  public void leaveOut() {
    fields.count(1);
  }

  /** Takes a row whose group was the last to be asked for. */
  public void add(SavedEntry entry) throws IOException {
    reading.report().addSavedEntry(entry);
    fields.count(1);
    try {
      if (entry.count() > 0) {
        reading.operator().saved(entry);
      }
    } catch (IOException e) {
      throw reading.noteSinkFailure(e);
    }
  }

  /** See {@link Operator#savedTotals}. */
  public void addTotals(InputFile file, String group, long words, long documents)
      throws IOException {
    reading.report().add(Statistic.DOCUMENTS, documents);
    reading.operator().savedTotals(file, group, words, documents);
  }
}
