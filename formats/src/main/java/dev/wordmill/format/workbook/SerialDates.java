package dev.wordmill.format.workbook;

import dev.wordmill.format.values.Dates;
import java.time.LocalDate;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Excel stores a date as a number of days. Only the cell's style says that it is one. */
public final class SerialDates {
  /** The built-in formats that show a day, with those of East Asian versions. */
  private static final Pattern BUILT_IN = Pattern.compile("1[4-7]|22|2[7-9]|3[016]|5[0-478]");

  /** Quoted text, escaped characters, colours and locales. */
  private static final Pattern LITERAL = Pattern.compile("\"[^\"]*+\"|[\\\\_*].|\\[[^\\]]*+]");

  private static final Pattern DAY = Pattern.compile("(?i)[dy]|mmm");
  private static final int LONGEST_CODE = 1000;
  private static final int MOST_STYLES = 1 << 17;
  private static final int SECONDS_A_DAY = 86_400;

  /** The start of the year 1. Excel shows no day before 1900, but other programs write them. */
  private static final double FIRST_DAY = -693_593;

  private static final double LAST_DAY = 2_958_466;

  /** Excel takes 1900 for a leap year, so later days count from one day earlier. */
  private static final int FALSE_LEAP_DAY = 60;

  private final Map<Integer, Boolean> ownFormats = new HashMap<>();
  private final BitSet dateStyles = new BitSet();
  private int styles;
  private boolean countsFrom1904;

  /** Takes a number format that the workbook defines, before the styles that use it. */
  public void addFormat(int format, String code) {
    if (ownFormats.size() < MOST_STYLES) {
      ownFormats.put(
          format,
          code.length() < LONGEST_CODE && DAY.matcher(LITERAL.matcher(code).replaceAll("")).find());
    }
  }

  /** Takes the number format of the next style. Styles are numbered from 0. */
  public void addStyle(int format) {
    if (styles < MOST_STYLES) {
      boolean isBuiltInDate = BUILT_IN.matcher(String.valueOf(format)).matches();
      dateStyles.set(styles++, ownFormats.getOrDefault(format, isBuiltInDate));
    }
  }

  public void setCountsFrom1904(boolean from1904) {
    countsFrom1904 = from1904;
  }

  /** The date that a cell shows, to the second, or null if it shows a number. */
  @Nullable String dateOf(double days, int style) {
    if (!dateStyles.get(style) || !(days >= FIRST_DAY && days < LAST_DAY)) {
      return null;
    }
    LocalDate first =
        countsFrom1904
            ? LocalDate.of(1904, 1, 1)
            : LocalDate.of(1899, 12, days >= 0 && days < FALSE_LEAP_DAY ? 31 : 30);
    // The last half second of a day is not rounded up, as that would change the date.
    long day = Math.floorDiv(Math.round(days * SECONDS_A_DAY * 1000), SECONDS_A_DAY * 1000L);
    long seconds = Math.min(Math.round(days * SECONDS_A_DAY), (day + 1) * SECONDS_A_DAY - 1);
    return Dates.of(first.atStartOfDay().plusSeconds(seconds));
  }
}
