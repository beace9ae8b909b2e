package dev.wordmill.format.table;

/**
 * In CSV, a word that a spreadsheet would run as a formula is written with a {@code '} in front.
 */
public final class Formulas {
  /** Excel in East Asia takes the full-width signs too. */
  private static final String SIGNS = "=+-@＝＋－＠";

  private Formulas() {}

  /**
   * Whether the word gets a {@code '}. So does one that looks as if it had got one already, or
   * reading could not tell the two apart.
   */
  public static boolean needsGuard(String word) {
    int at = 0;
    while (at < word.length() && word.charAt(at) == '\'') {
      at++;
    }
    // A spreadsheet may drop spaces and invisible characters as it reads.
    for (; at < word.length(); at++) {
      char c = word.charAt(at);
      if (!Character.isISOControl(c) && !Character.isSpaceChar(c) && c != '\uFEFF') {
        return SIGNS.indexOf(c) >= 0;
      }
    }
    return false;
  }
}
