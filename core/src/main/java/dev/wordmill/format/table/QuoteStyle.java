package dev.wordmill.format.table;

import org.jspecify.annotations.Nullable;

/**
 * How a table writes a quote inside a quoted cell. One cell does not always tell: {@code "C:\",1}
 * is two cells by RFC 4180, but may be the start of Spark's {@code "C:\",1 and so on"}. So the text
 * that follows is read in both styles, to see which of them first meets a quote that is out of
 * place.
 */
enum QuoteStyle {
  DOUBLED,
  BACKSLASHED;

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

  /** Some text of a table, from the start of a cell on. */
  static final class Sample {
    private final byte[] text;
    private final int from;
    private final int to;
    private final boolean endsFile;
    private final byte separator;

    Sample(byte[] text, int from, int to, boolean endsFile, byte separator) {
      this.text = text;
      this.from = from;
      this.to = to;
      this.endsFile = endsFile;
      this.separator = separator;
    }

    /**
     * The style that gets further without a misplaced quote, or null if both get as far.
     *
     * @param isStrict whether a quote in an unquoted cell, as in {@code 12" disc}, is misplaced
     */
    @Nullable QuoteStyle fittingStyle(boolean isStrict) {
      int lead = firstMisfit(BACKSLASHED, isStrict) - firstMisfit(DOUBLED, isStrict);
      return lead == 0 ? null : lead > 0 ? BACKSLASHED : DOUBLED;
    }

    /** Where a quote is first out of place, or a place past the end if none is. */
    private int firstMisfit(QuoteStyle style, boolean isStrict) {
      boolean isCellBlank = true;
      boolean isCellClosed = false;
      for (int at = from; at < to; at++) {
        if (text[at] == separator || text[at] == '\n' || text[at] == '\r') {
          isCellBlank = true;
          isCellClosed = false;
        } else if (text[at] == '"' && isCellBlank) {
          at = style.closeOf(text, at, to);
          if (at == to && endsFile) {
            return to;
          }
          isCellBlank = false;
          isCellClosed = true;
        } else if ((isStrict && text[at] == '"') || (isCellClosed && text[at] != ' ')) {
          return at;
        } else {
          isCellBlank &= text[at] == ' ';
        }
      }
      return to + 1;
    }
  }
}
