package dev.wordmill.records;

/** The spaces that people and spreadsheets leave around a name or a value. */
public final class Spaces {
  private Spaces() {}

  /** The text without white space, no-break spaces and zero-width spaces at its ends. */
  public static String trimmed(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (end > start && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  private static boolean isSpace(char c) {
    return (c >= '\t' && c <= '\r') || c == '\uFEFF' || c == '\u200B' || Character.isSpaceChar(c);
  }
}
