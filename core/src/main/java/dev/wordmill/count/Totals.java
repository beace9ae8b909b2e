package dev.wordmill.count;

import dev.wordmill.input.BadInputException;
import dev.wordmill.input.TextFormat;
import java.util.Collection;
import java.util.SortedSet;
import java.util.TreeSet;

/** What one counter, or all of them together, has read. */
public final class Totals {
  private static final int MOST_FIELDS = 20;

  private final SortedSet<String> otherFields = new TreeSet<>();
  private long words;
  private long records;
  private long recordsWithField;
  private long skippedRecords;

  /** Words or n-grams, before any filter. */
  public long words() {
    return words;
  }

  /** JSON records. */
  public long records() {
    return records;
  }

  /** JSON records that have the field, even as null. */
  public long recordsWithField() {
    return recordsWithField;
  }

  /** Blank lines, and JSON records whose field is absent or null. */
  public long skippedRecords() {
    return skippedRecords;
  }

  /** Some names met in JSON records that lack the field. */
  public SortedSet<String> otherFields() {
    return new TreeSet<>(otherFields);
  }

  /** No word's count can exceed the total, so checking this sum checks them all. */
  void addWords(long count) throws BadInputException {
    words += count;
    if (words < 0) {
      throw overflow();
    }
  }

  void addRecord(boolean hasField) {
    records++;
    recordsWithField += hasField ? 1 : 0;
  }

  void addSkippedRecord() {
    skippedRecords++;
  }

  void addOtherField(String name) {
    if (otherFields.size() < MOST_FIELDS) {
      otherFields.add(name);
    }
  }

  void add(Totals other) throws BadInputException {
    addWords(other.words);
    records += other.records;
    recordsWithField += other.recordsWithField;
    skippedRecords += other.skippedRecords;
    other.otherFields.forEach(this::addOtherField);
  }

  /** Throws if the whole input had JSON records and none had the field: surely a wrong name. */
  void checkFieldWasFound(TextFormat format) throws BadInputException {
    String field = format.jsonField();
    if (field != null && records > 0 && recordsWithField == 0) {
      throw missingField(field, otherFields);
    }
  }

  /** The error for input in which no record has the field. */
  public static BadInputException missingField(String field, Collection<String> otherFields) {
    return new BadInputException(
        "--json-field "
            + field
            + ": no record has this field; "
            + (otherFields.isEmpty()
                ? "the records are empty"
                : "they have: " + String.join(", ", otherFields)));
  }

  /** The error for a sum past 64 bits. */
  public static BadInputException overflow() {
    return new BadInputException(
        "the counts add up to more than " + Long.MAX_VALUE + ", so the sum would overflow");
  }
}
