package dev.wordmill.cli.results;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Numbers as text that is the same in every locale and Java version, and has no exponent. */
final class Numerals {
  private Numerals() {}

  /** For programs: the fewest digits that read back as the same number. */
  static String exact(Number number) {
    if (number instanceof Long) {
      return number.toString();
    }
    // Double.toString chooses other digits before Java 19 than after.
    String shortest = NumberOutput.toString(number.doubleValue(), true);
    return shortest.contains("E")
        ? new BigDecimal(shortest).stripTrailingZeros().toPlainString()
        : shortest;
  }

  static String grouped(long number) {
    return withCommas(Long.toString(number));
  }

  /** For people: rounded, and with commas. */
  static String grouped(double number, int decimals) {
    return withCommas(
        new BigDecimal(number).setScale(decimals, RoundingMode.HALF_UP).toPlainString());
  }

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
