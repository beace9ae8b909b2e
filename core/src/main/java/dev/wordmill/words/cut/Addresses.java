package dev.wordmill.words.cut;

import dev.wordmill.words.text.Characters;
import dev.wordmill.words.text.Utf8;

/** Finds the http and https addresses in a token. */
final class Addresses {
  private static final String SLASHES = "://";
  private static final String NEVER_INSIDE = "\"<>\\^`{|}";
  private static final String NEVER_LAST = ".,:;!?'*([";

  /** Chinese goes on without a space after an address, so it is inside only after one of these. */
  private static final String BEFORE_UNSPACED = "/=#_-+:(";

  private Addresses() {}

  /** Where the first address starts, or else {@code end}. */
  static int next(byte[] text, int start, int end) {
    for (int colon = start + "http".length(); colon + SLASHES.length() < end; colon++) {
      if (text[colon] == ':' && spells(text, colon, SLASHES)) {
        int scheme = colon - ((text[colon - 1] | 0x20) == 's' ? "https" : "http").length();
        int host = Utf8.codePointAt(text, colon + SLASHES.length());
        if (scheme >= start
            && spells(text, scheme, "http")
            && (scheme == start || text[scheme - 1] < 0 || !Characters.isLetter(text[scheme - 1]))
            && (Characters.isLetterOrDigit(host) || host == '[')) {
          return scheme;
        }
      }
    }
    return end;
  }

  /** Where an address ends: before the punctuation after it, and a bracket that it never opened. */
  static int endOf(byte[] text, int start, int end) {
    int addressEnd = start;
    int openBrackets = 0;
    int previous = 0;
    for (int at = start; at < end; at += Utf8.width(text[at])) {
      int c = Utf8.codePointAt(text, at);
      openBrackets += c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0;
      if (openBrackets < 0 || !continues(previous, c)) {
        break;
      }
      if (NEVER_LAST.indexOf(c) < 0) {
        addressEnd = at + Utf8.width(text[at]);
      }
      previous = c;
    }
    return addressEnd;
  }

  private static boolean continues(int previous, int c) {
    if (c < 0x80) {
      return c > ' ' && c < 0x7F && NEVER_INSIDE.indexOf(c) < 0;
    }
    if (!Characters.isLetterOrDigit(c)) {
      return Characters.isAttached(c);
    }
    return previous >= 0x80 || !Characters.isUnspaced(c) || BEFORE_UNSPACED.indexOf(previous) >= 0;
  }

  private static boolean spells(byte[] text, int start, String lowerCase) {
    for (int i = 0; i < lowerCase.length(); i++) {
      int b = text[start + i];
      if ((b >= 'A' && b <= 'Z' ? b | 0x20 : b) != lowerCase.charAt(i)) {
        return false;
      }
    }
    return true;
  }
}
