package dev.wordmill.words.cut;

import dev.wordmill.words.text.Characters;
import dev.wordmill.words.text.PieceSink;
import java.io.IOException;

/**
 * The word boundaries of UAX #29 for ASCII, less its rule for the colon. Letters, digits and
 * underscores stick together. So do two letters around one of {@code . '} and two digits around one
 * of {@code . ' , ;}. Any other byte, in ASCII or not, stands between words.
 */
final class AsciiCutter {
  private static final int LETTER = 1;
  private static final int DIGIT = 2;
  private static final int UNDERSCORE = 4;
  private static final int IN_WORD = LETTER | DIGIT | UNDERSCORE;

  /** A joiner holds the kinds that it joins, shifted left by this. */
  private static final int JOINS = 3;

  private static final byte[] KINDS = new byte[256];

  static {
    for (int c = 0; c < 0x80; c++) {
      if (Characters.isLetterOrDigit(c)) {
        KINDS[c] = (byte) (Characters.isLetter(c) ? LETTER : DIGIT);
      }
    }
    KINDS['_'] = UNDERSCORE;
    KINDS[','] = DIGIT << JOINS;
    KINDS[';'] = DIGIT << JOINS;
    KINDS['.'] = (LETTER | DIGIT) << JOINS;
    KINDS['\''] = (LETTER | DIGIT) << JOINS;
  }

  private AsciiCutter() {}

  /** Whether the text is letters and digits alone, and so one word with nothing around it. */
  static boolean isPlainWord(byte[] text, int start, int end) {
    int at = start;
    while (at < end && (kind(text[at]) & (LETTER | DIGIT)) != 0) {
      at++;
    }
    return at == end && start < end;
  }

  static void cut(byte[] text, int start, int end, PieceSink sink) throws IOException {
    int at = start;
    while (at < end) {
      if ((kind(text[at]) & (LETTER | DIGIT)) == 0) {
        at++;
        continue;
      }
      int wordStart = at++;
      while (at < end && ((kind(text[at]) & IN_WORD) != 0 || joins(text, at, end))) {
        at++;
      }
      int wordEnd = at;
      while (text[wordEnd - 1] == '_') {
        wordEnd--;
      }
      Elisions.report(text, wordStart, wordEnd, sink);
    }
  }

  private static boolean joins(byte[] text, int at, int end) {
    return at + 1 < end
        && ((kind(text[at]) >> JOINS) & kind(text[at - 1]) & kind(text[at + 1])) != 0;
  }

  private static int kind(byte b) {
    return KINDS[b & 0xFF];
  }
}
