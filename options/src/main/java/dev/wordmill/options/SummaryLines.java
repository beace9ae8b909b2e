package dev.wordmill.options;

import static dev.wordmill.options.Numerals.counted;
import static dev.wordmill.options.Numerals.grouped;

import dev.wordmill.Summary;
import dev.wordmill.records.Findings;
import dev.wordmill.records.ReadReport;
import dev.wordmill.records.Statistic;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a count says when it is done. */
final class SummaryLines {
  private SummaryLines() {}

  /** The bad input that was skipped. The counts lack it, so this is said even in a quiet run. */
  static List<String> ofBad(Summary summary) {
    List<String> lines = new ArrayList<>();
    if (summary.bad() > 0) {
      lines.add(
          grouped(summary.bad())
              + (summary.bad() == 1 ? " bad record or file" : " bad records or files")
              + " skipped:");
      lines.addAll(listed(summary.report().bad(), "  "));
    }
    return lines;
  }

  static List<String> warnings(Summary summary) {
    List<String> lines = listed(summary.report().warnings(), "");
    Optional<String> html = summary.report().html();
    if (html.isPresent()) {
      lines.add(
          html.get() + " (count only the text with --markup html, or keep it with --markup none)");
    }
    return lines;
  }

  private static List<String> listed(Findings findings, String indent) {
    List<String> lines = new ArrayList<>();
    for (String finding : findings.first()) {
      lines.add(indent + finding);
    }
    if (findings.count() > lines.size()) {
      lines.add(indent + "and " + grouped(findings.count() - lines.size()) + " more");
    }
    return lines;
  }

  /** What was taken for the text, where the user may have meant something else. */
  static List<String> choices(Summary summary) {
    ReadReport report = summary.report();
    List<String> lines = new ArrayList<>();
    boolean hasRows = report.get(Statistic.ROWS_READ_WHOLE) > 0;
    boolean hasRecords = report.get(Statistic.RECORDS_READ_WHOLE) > 0;
    if (hasRows || hasRecords) {
      lines.add(
          "counted every "
              + (hasRows ? "column" : "field")
              + " but for numbers"
              + (report.fields().isEmpty() ? "" : " (" + String.join(", ", report.fields()) + ")")
              + (report.fieldsNotText().isEmpty()
                  ? ""
                  : ", and left out what chooses or groups them ("
                      + String.join(", ", report.fieldsNotText())
                      + ")")
              + "; choose the text with "
              + (hasRows && hasRecords
                  ? "--column or --json-field"
                  : hasRows ? "--column" : "--json-field"));
    }
    String unit = report.get(Statistic.SAVED_ROWS) > 0 ? "row" : "document";
    if (report.get(Statistic.LEFT_OUT) > 0) {
      lines.add("--where left out " + counted(report.get(Statistic.LEFT_OUT), unit));
    }
    if (report.get(Statistic.WITHOUT_METADATA) > 0) {
      lines.add(
          "--metadata has nothing for " + counted(report.get(Statistic.WITHOUT_METADATA), unit));
    }
    long ungrouped = report.get(Statistic.IN_EMPTY_GROUP);
    if (ungrouped > 0) {
      lines.add(
          "the empty group has "
              + counted(ungrouped, unit)
              + " with no value for --by, or no match");
    }
    long withoutClass = report.get(Statistic.WORDS_WITHOUT_CLASS);
    if (withoutClass > 0) {
      lines.add("--pos left out " + counted(withoutClass, "word") + " of no known class");
    }
    long asText = report.get(Statistic.FILES_READ_AS_TEXT);
    if (asText > 0) {
      lines.add(
          "read "
              + counted(asText, "file")
              + " of records or markup as plain text, as Hadoop does;"
              + " for the words in them, use --split words");
    }
    return lines;
  }

  /** The last line, with {@code found} in its middle. */
  static String totals(Summary summary, String found, long nanos) {
    long hundredths = nanos / 10_000_000;
    return counted(summary.files(), "file")
        + ", "
        + counted(summary.bytes(), "byte")
        + ", "
        + found
        + ", "
        + counted(summary.skippedFiles(), "file")
        + " skipped"
        + skippedIfAny(summary.skippedRecords(), "record")
        + skippedIfAny(summary.report().get(Statistic.TITLE_ROWS), "title row")
        + ", "
        + hundredths / 100
        + "."
        + hundredths / 10 % 10
        + hundredths % 10
        + " s";
  }

  private static String skippedIfAny(long number, String noun) {
    return number == 0 ? "" : ", " + counted(number, noun) + " skipped";
  }
}
