package dev.wordmill.format.mail;

import dev.wordmill.format.values.Dates;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the dates of messages, which keep to their standard less often than a library expects. */
final class MailDates {
  private static final String MONTHS = "janfebmaraprmayjunjulaugsepoctnovdec";
  private static final int LONGEST = 100;
  private static final String MONTH =
      "(?<month>jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*+";
  private static final String DAY = "(?<!\\d)(?<day>\\d\\d?)";

  /** As in {@code Tue, 2 Jan 2024 09:05}, {@code Tue Jan 2 09:05:00 2024} and ISO 8601. */
  private static final Pattern[] DATES = {
    Pattern.compile(DAY + "[ -]+" + MONTH + "[ ,-]+(?<year>\\d{2,4})(?![\\d:])"),
    Pattern.compile(MONTH + " +" + DAY + "\\b.*? (?<year>\\d{4})\\b"),
    Pattern.compile("(?<year>\\d{4})-(?<month>\\d\\d)-" + DAY)
  };

  private static final Pattern TIME = Pattern.compile("(\\d\\d?):(\\d\\d)(?::(\\d\\d))?( pm| am)?");

  private MailDates() {}

  /** The date and time on the sender's clock, or the empty string if there is none to be read. */
  static String toIso(String header) {
    String text = header.substring(0, Math.min(header.length(), LONGEST)).toLowerCase(Locale.ROOT);
    for (Pattern form : DATES) {
      Matcher date = form.matcher(text);
      if (date.find()) {
        try {
          return Dates.of(dateOf(date).atTime(timeOf(text)));
        } catch (DateTimeException noSuchDate) {
          return "";
        }
      }
    }
    return "";
  }

  private static LocalDate dateOf(Matcher date) {
    int year = Integer.parseInt(date.group("year"));
    String month = date.group("month");
    // This is how RFC 5322 reads years of two or three digits.
    return LocalDate.of(
        year + (year < 50 ? 2000 : year < 1000 ? 1900 : 0),
        month.length() == 2 ? Integer.parseInt(month) : MONTHS.indexOf(month) / 3 + 1,
        Integer.parseInt(date.group("day")));
  }

  private static LocalTime timeOf(String text) {
    Matcher time = TIME.matcher(text);
    if (!time.find()) {
      return LocalTime.MIDNIGHT;
    }
    int hour = Integer.parseInt(time.group(1));
    return LocalTime.of(
        time.group(4) == null ? hour : hour % 12 + (time.group(4).equals(" pm") ? 12 : 0),
        Integer.parseInt(time.group(2)),
        time.group(3) == null ? 0 : Math.min(59, Integer.parseInt(time.group(3))));
  }
}
