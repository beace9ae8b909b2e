package dev.wordmill.tokenize;

import dev.wordmill.input.ChunkReader;

/** What a token is. The cuts that a reader may make in a text never fall inside one. */
public enum Tokens {
  /** Whatever stands between white space. */
  SPACED,

  /**
   * The same, but a token may also be ended after the Chinese full stop or comma. No real word
   * spans those, and without this a whole book in Chinese could be one token.
   */
  CLAUSES,

  /** A whole line, as a regular expression needs it. */
  LINES;

  /** Whether one token may end and the next begin just before {@code at}, which is at least 1. */
  public boolean canCut(byte[] text, int at) {
    byte last = text[at - 1];
    if (this == LINES) {
      return last == '\n' || last == '\r';
    }
    return last >= 0 ? ChunkReader.isSeparator(last) : this == CLAUSES && endsClause(text, at);
  }

  private static boolean endsClause(byte[] text, int at) {
    int lastThree =
        at < 3
            ? 0
            : (text[at - 3] & 0xFF) << 16 | (text[at - 2] & 0xFF) << 8 | (text[at - 1] & 0xFF);
    // These are 。 and ， in UTF-8.
    return lastThree == 0xE38082 || lastThree == 0xEFBC8C;
  }

  /** The last cut at or before {@code at}, or else {@code floor}. */
  public int cutBefore(byte[] text, int at, int floor) {
    int cut = Math.max(at, floor);
    while (cut > floor && !canCut(text, cut)) {
      cut--;
    }
    return cut;
  }

  /** The first cut after {@code at}, or else {@code limit}. */
  public int cutAfter(byte[] text, int at, int limit) {
    int cut = Math.min(at + 1, limit);
    while (cut < limit && !canCut(text, cut)) {
      cut++;
    }
    return cut;
  }
}
