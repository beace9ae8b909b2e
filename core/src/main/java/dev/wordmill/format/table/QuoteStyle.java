package dev.wordmill.format.table;

/**
 * How a table writes a quote inside a quoted cell. One cell does not always tell: {@code "C:\",1}
 * is two cells by RFC 4180, but may be the start of Spark's {@code "C:\",1 and so on"}. So the text
 * that follows is read in both ways, and the way that fits for longer is taken.
 */
enum QuoteStyle {
  DOUBLED,
  BACKSLASHED;

  /**
   * The style of the text from the start of a cell on. Valid CSV is always {@link #DOUBLED}.
   *
   * @param isAtEnd whether the file ends at {@code to}
   */
  static QuoteStyle of(byte[] text, int from, int to, boolean isAtEnd, byte separator) {
    return BACKSLASHED.firstMisfit(text, from, to, isAtEnd, separator)
            > DOUBLED.firstMisfit(text, from, to, isAtEnd, separator)
        ? BACKSLASHED
        : DOUBLED;
  }

  /** The quote that closes the one at {@code open}, or else {@code to}. */
  int closeOf(byte[] text, int open, int to) {
    for (int at = open + 1; at < to; at++) {
      boolean isQuote = text[at] == '"';
      if (this == DOUBLED ? isQuote && at + 1 < to && text[at + 1] == '"' : text[at] == '\\') {
        at++;
      } else if (isQuote) {
        return at;
      }
    }
    return to;
  }

  /**
   * Where quotes first fail to enclose a whole cell, or a place past {@code to} if they never do.
   */
  private int firstMisfit(byte[] text, int from, int to, boolean isAtEnd, byte separator) {
    boolean isCellBlank = true;
    boolean isCellClosed = false;
    for (int at = from; at < to; at++) {
      if (text[at] == separator || text[at] == '\n' || text[at] == '\r') {
        isCellBlank = true;
        isCellClosed = false;
      } else if (text[at] == '"' && isCellBlank) {
        at = closeOf(text, at, to);
        if (at == to && isAtEnd) {
          return to;
        }
        isCellBlank = false;
        isCellClosed = true;
      } else if (text[at] == '"' || (isCellClosed && text[at] != ' ')) {
        return at;
      } else {
        isCellBlank &= text[at] == ' ';
      }
    }
    return to + 1;
  }
}
