package dev.wordmill.format.xlsx;

import dev.wordmill.format.values.Dates;
import java.time.LocalDate;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** A workbook stores a date as a number of days. Only the cell's style says that it is one. */
final class XlsxDates {
  /** The built-in formats that show a day, with those of East Asian versions. */
  private static final Pattern BUILT_IN = Pattern.compile("1[4-7]|22|2[7-9]|3[016]|5[0-478]");

  /** Quoted text, escaped characters, colours and locales. */
  private static final Pattern LITERAL = Pattern.compile("\"[^\"]*+\"|[\\\\_*].|\\[[^\\]]*+]");

  private static final Pattern DAY = Pattern.compile("(?i)[dy]|mmm");
  private static final int LONGEST_CODE = 1000;
  private static final int MOST_STYLES = 1 << 17;
  private static final int SECONDS_A_DAY = 86_400;
  private static final double LAST_DAY = 2_958_466;

  /** Excel takes 1900 for a leap year, so later days count from one day earlier. */
  private static final int FALSE_LEAP_DAY = 60;

  private final Map<String, Boolean> ownFormats = new HashMap<>();
  private final BitSet dateStyles = new BitSet();
  private int styles;
  private boolean isInCellStyles;
  private boolean countsFrom1904;

  /** Takes each start tag of the styles and of the workbook's main part. */
  void read(XMLStreamReader tag) {
    String name = tag.getLocalName();
    String format = String.valueOf(tag.getAttributeValue(null, "numFmtId"));
    if (name.equals("numFmt") && ownFormats.size() < MOST_STYLES && format.length() < 10) {
      String code = String.valueOf(tag.getAttributeValue(null, "formatCode"));
      ownFormats.put(
          format,
          code.length() < LONGEST_CODE && DAY.matcher(LITERAL.matcher(code).replaceAll("")).find());
    } else if (name.equals("xf") && isInCellStyles && styles < MOST_STYLES) {
      dateStyles.set(styles++, ownFormats.getOrDefault(format, BUILT_IN.matcher(format).matches()));
    } else if (name.endsWith("Xfs")) {
      isInCellStyles = name.equals("cellXfs");
    } else if (name.equals("workbookPr")) {
      countsFrom1904 |= String.valueOf(tag.getAttributeValue(null, "date1904")).matches("1|true");
    }
  }

  boolean isDate(@Nullable String style) {
    return !dateStyles.isEmpty() && dateStyles.get(style == null ? 0 : Integer.parseInt(style));
  }

  /** The date, to the second. A number that is none stays as it is. */
  String show(String number) {
    double days = number.isEmpty() ? -1 : Double.parseDouble(number);
    if (!(days >= 0 && days < LAST_DAY)) {
      return number;
    }
    LocalDate first =
        countsFrom1904
            ? LocalDate.of(1904, 1, 1)
            : LocalDate.of(1899, 12, days < FALSE_LEAP_DAY ? 31 : 30);
    return Dates.of(first.atStartOfDay().plusSeconds(Math.round(days * SECONDS_A_DAY)));
  }
}
