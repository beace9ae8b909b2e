package dev.wordmill.format.values;

import java.math.BigDecimal;

/** Writes a stored number as a person would, so that it is the same word as in a CSV file. */
public final class Digits {
  /** With more zeros than this, a number keeps its exponent. */
  private static final int MOST_ZEROS = 40;

  private Digits() {}

  public static String of(BigDecimal number) {
    boolean isModest = Math.abs((long) number.scale()) <= MOST_ZEROS;
    return isModest ? number.toPlainString() : number.toString();
  }
}
