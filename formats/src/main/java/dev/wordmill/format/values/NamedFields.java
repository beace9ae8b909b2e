package dev.wordmill.format.values;

import dev.wordmill.input.Content;
import dev.wordmill.input.InputFile;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.Reading;
import dev.wordmill.records.RecordSink;
import dev.wordmill.records.Statistic;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Makes records of names and values, for formats such as mail and references. It sends each value
 * to the text, to the record's fields, to both or nowhere. Names match whatever their case.
 */
public final class NamedFields {
  /** The names of fields are noted for so many records, to show the user. */
  private static final int RECORDS_NAMED = 100;

  private final InputFile file;
  private final Reading reading;
  private final RecordSink records;
  private final Map<String, Long> chosenBits = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Set<String> text = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final List<String> asked;
  private long recordCount;

  /** {@code usualText} names the fields that are the text, unless the user has chosen others. */
  public NamedFields(Content content, Reading reading, String... usualText) throws IOException {
    this.file = content.file();
    this.reading = reading;
    this.records = reading.records(file);
    this.asked = content.settings().recordFields();
    List<String> chosen = content.settings().fields();
    for (int i = 0; i < chosen.size(); i++) {
      chosenBits.put(chosen.get(i), chosenBits.getOrDefault(chosen.get(i), 0L) | 1L << i);
    }
    text.addAll(chosen.isEmpty() ? Arrays.asList(usualText) : chosen);
    if (chosen.isEmpty()) {
      asked.forEach(text::remove);
    }
  }

  /** Adds a field to the open record. A name may come several times. */
  public void add(String name, Value value) throws IOException, BadRecord {
    add(name, value, false);
  }

  /** Adds a field that may be a copy of another. A copy is text only if it is chosen by name. */
  public void add(String name, Value value, boolean isCopy) throws IOException, BadRecord {
    if (recordCount < RECORDS_NAMED) {
      reading.report().addField(name);
    }
    boolean isText = text.contains(name) && !(isCopy && chosenBits.isEmpty());
    reading.report().addFieldsFound(isText ? chosenBits.getOrDefault(name, 0L) : 0);
    String decoded = null;
    for (int i = 0; i < asked.size(); i++) {
      if (asked.get(i).equalsIgnoreCase(name)) {
        try {
          decoded = decoded == null ? value.decode() : decoded;
          records.field(i, decoded);
        } catch (BadRecord e) {
          records.rejectField(i, e);
        }
      }
    }
    if (isText && !records.isLeftOut()) {
      decoded = decoded == null ? value.decode() : decoded;
      records.append(decoded.toCharArray(), 0, decoded.length());
      records.endCell();
    }
  }

  public void endRecord() throws IOException {
    recordCount++;
    reading.report().add(Statistic.RECORDS_SEARCHED, chosenBits.isEmpty() ? 0 : 1);
    records.endRecord();
  }

  /** Forgets the open record, which starts on this line, and throws unless it may be skipped. */
  public void skipRecord(long line, BadRecord fault) throws IOException {
    records.dropRecord();
    reading.skipRecord(file, line, () -> fault.at(file, "line " + line));
  }

  /** A value that is decoded only if it is needed, so that a fault in any other does no harm. */
  @FunctionalInterface
  public interface Value {
    String decode() throws IOException, BadRecord;
  }
}
