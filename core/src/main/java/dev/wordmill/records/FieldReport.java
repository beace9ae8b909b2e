package dev.wordmill.records;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.Condition;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.Metadata;
import dev.wordmill.input.ReadSettings;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The part of a {@link ReadReport} about the fields that choose and group documents. It exists to
 * tell a misspelled name or value, which would give a wrong count in silence, from a rare one.
 */
final class FieldReport {
  private static final int MOST_VALUES = 8;

  /** A bit for each of the settings' asked fields that has had a value. */
  long withValue;

  /** A bit for each column of the groups that has had a name. */
  long named;

  /** Some values that failed a condition. */
  final Samples failed = new Samples(MOST_VALUES);

  /** Some keys that the metadata has no row for. */
  final Samples unmatched = new Samples(3);

  /** The fields of records that would have been text if they had not been asked for. */
  final Samples notText = new Samples(MOST_VALUES);

  void addAll(FieldReport other) {
    withValue |= other.withValue;
    named |= other.named;
    failed.addAll(other.failed);
    unmatched.addAll(other.unmatched);
    notText.addAll(other.notText);
  }

  void write(DataOutput out) throws IOException {
    out.writeLong(withValue);
    out.writeLong(named);
    failed.write(out);
    unmatched.write(out);
    notText.write(out);
  }

  void readFrom(DataInput in) throws IOException {
    withValue = in.readLong();
    named = in.readLong();
    failed.addFrom(in);
    unmatched.addFrom(in);
    notText.addFrom(in);
  }

  /** Throws if the metadata, a condition or a column of the groups has fitted no document. */
  void check(ReadSettings settings, ReadReport report) throws BadInputException {
    Metadata metadata = settings.metadata();
    if (metadata != null
        && report.get(Statistic.WITHOUT_METADATA) > 0
        && report.get(Statistic.WITH_METADATA) == 0) {
      throw BadInputException.fatal(
          metadata.name()
              + ": has no row for any document; its first column holds "
              + String.join(", ", metadata.firstKeys())
              + ", and their "
              + metadata.key()
              + " is "
              + unmatched,
          Remedy.NAME_METADATA_KEY);
    }
    long kept = report.get(settings.isSavedCounts() ? Statistic.SAVED_ROWS : Statistic.DOCUMENTS);
    long leftOut = report.get(Statistic.LEFT_OUT);
    for (Condition condition : settings.conditions()) {
      int field = settings.askedFields().indexOf(condition.field());
      if (kept + leftOut > 0
          && (withValue & 1L << field) == 0
          && !report.hasFound(settings, field)) {
        throw noValue(
            condition.field(), settings, report, Remedy.CORRECT_CONDITION, Remedy.CHOOSE_TEXT);
      }
    }
    if (leftOut > 0 && kept == 0) {
      throw BadInputException.fatal(
          settings.conditions().stream()
                  .map(Condition::toString)
                  .collect(Collectors.joining(" and "))
              + ": no document passes; some have "
              + failed,
          Remedy.CORRECT_CONDITION);
    }
    Grouping grouping = settings.grouping();
    for (int column = 0; column < grouping.fields().size(); column++) {
      if (report.get(Statistic.IN_EMPTY_GROUP) > 0
          && (named & 1L << column) == 0
          && !settings.kept().isExtra(grouping.fields().get(column))) {
        throw noGroups(column, settings, report);
      }
    }
  }

  private BadInputException noGroups(int column, ReadSettings settings, ReadReport report) {
    Grouping grouping = settings.grouping();
    String field = grouping.fields().get(column);
    if (grouping.patterns().get(column).isEmpty()
        || (withValue & 1L << settings.askedFields().indexOf(field)) == 0) {
      return noValue(field, settings, report, Remedy.CORRECT_GROUPING, Remedy.GROUP_TEXT);
    }
    return BadInputException.fatal(grouping.describeMisfit(column), Remedy.CORRECT_GROUPING);
  }

  private static BadInputException noValue(
      String field, ReadSettings settings, ReadReport report, Remedy usual, Remedy forText) {
    Metadata metadata = settings.metadata();
    List<String> seen = new ArrayList<>();
    if (settings.isSection(field)) {
      seen.add("no line of the text matches " + settings.section());
    } else if (report.hasFound(settings, settings.askedFields().indexOf(field))
        || (metadata != null && metadata.columnOf(field) >= 0)) {
      seen.add("the field is empty in all of them");
    } else {
      if (!report.fields().isEmpty()) {
        seen.add("the records have: " + String.join(", ", report.fields()));
      }
      if (metadata != null) {
        seen.add(metadata.name() + " has: " + String.join(", ", metadata.columns()));
      }
    }
    boolean hasRecords =
        report.get(Statistic.RECORDS_SEARCHED) + report.get(Statistic.RECORDS_READ_WHOLE) > 0;
    if (seen.isEmpty() && !hasRecords && !settings.isSavedCounts()) {
      return BadInputException.fatal(field + ": the input is text, which has no fields", forText);
    }
    seen.add(0, field + ": no document has a value");
    return BadInputException.fatal(String.join("; ", seen), usual);
  }
}
