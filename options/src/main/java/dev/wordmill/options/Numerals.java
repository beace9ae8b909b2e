package dev.wordmill.options;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Numbers as text that is the same in every locale and Java version, and has no exponent. */
public final class Numerals {
  private Numerals() {}

  /** For programs: the fewest digits that read back as the same number. */
  public static String exact(Number number) {
    if (number instanceof Long) {
      return number.toString();
    }
    // Double.toString chooses other digits before Java 19 than after.
    String shortest = NumberOutput.toString(number.doubleValue(), true);
    return shortest.contains("E")
        ? new BigDecimal(shortest).stripTrailingZeros().toPlainString()
        : shortest;
  }

  public static String grouped(long number) {
    return withCommas(Long.toString(number));
  }

  /** For people: rounded, and with commas. */
  public static String grouped(double number, int decimals) {
    return withCommas(
        new BigDecimal(number).setScale(decimals, RoundingMode.HALF_UP).toPlainString());
  }

  /** Such as {@code 1 file} and {@code 1,200 files}. */
  public static String counted(long number, String noun) {
    return grouped(number) + " " + noun + (number == 1 ? "" : noun.endsWith("ch") ? "es" : "s");
  }

  /** What so many words in a row are called. */
  public static String unit(int ngram) {
    return ngram == 1 ? "word" : ngram + "-gram";
  }

  /** By hand, because loading the JDK's number formats would take a tenth of a short run. */
  private static String withCommas(String plain) {
    StringBuilder text = new StringBuilder(plain);
    int start = plain.startsWith("-") ? 1 : 0;
    int point = plain.indexOf('.');
    for (int at = (point < 0 ? plain.length() : point) - 3; at > start; at -= 3) {
      text.insert(at, ',');
    }
    return text.toString();
  }
}
