package dev.wordmill.records;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Tells values that are just a number, however a spreadsheet shows it, from text. */
final class Numbers {
  private static final int LONGEST = 64;

  /** With the marks of dates and times, which a spreadsheet holds as numbers too. */
  private static final String MARKS = "+-−.,:/%‰'’()";

  private Numbers() {}

  static boolean isNumber(byte[] utf8, int from, int to) {
    if (to - from > LONGEST || from == to || Character.isLetter(utf8[from])) {
      return false;
    }
    String value = new String(utf8, from, to - from, UTF_8).trim();
    boolean hasDigit = false;
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      if (Character.isDigit(c)) {
        hasDigit = true;
      } else if (!isMark(c) && !isLetterOfNumber(value, i)) {
        return false;
      }
    }
    return hasDigit;
  }

  private static boolean isMark(char c) {
    return MARKS.indexOf(c) >= 0
        || Character.isSpaceChar(c)
        || Character.getType(c) == Character.CURRENCY_SYMBOL;
  }

  /** The letters of 1e-5 and of 2024-01-02T03:04Z. */
  private static boolean isLetterOfNumber(String value, int at) {
    if (at == 0 || !Character.isDigit(value.charAt(at - 1))) {
      return false;
    }
    char c = value.charAt(at);
    boolean isLast = at == value.length() - 1;
    boolean isTime = value.indexOf(':') >= 0;
    return isLast ? c == 'Z' && isTime : c == 'e' || c == 'E' || (c == 'T' && isTime);
  }
}
