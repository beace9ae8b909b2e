package dev.wordmill.options;

import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sizes such as {@code 512m} and {@code 2g}. The launcher reads the same forms. */
final class Sizes {
  private static final Pattern SIZE = Pattern.compile("([0-9]+)([kmgt]?)b?");
  private static final int MOST_BITS = 50;

  private Sizes() {}

  static long parse(String option, String text) {
    Matcher size = SIZE.matcher(text.toLowerCase(Locale.ROOT));
    if (!size.matches()) {
      throw new UsageException(option + " " + text + ": write a size like 512m or 2g");
    }
    String unit = size.group(2);
    int shift = unit.isEmpty() ? 0 : 10 * (1 + "kmgt".indexOf(unit));
    BigInteger bytes = new BigInteger(size.group(1)).shiftLeft(shift);
    if (bytes.bitLength() > MOST_BITS) {
      throw new UsageException(option + " " + text + ": no machine has that much");
    }
    return bytes.longValue();
  }
}
