package dev.wordmill.format.table;

/**
 * What backslashes mean in a table with tabs. MySQL, PostgreSQL and Hive write a line break as
 * {@code \n} and a missing value as {@code \N}, but in other files {@code C:\new} is just text.
 */
enum Escapes {
  NONE,
  /** It has {@code \n} or {@code \t}, and nothing shows whether those are escapes. */
  POSSIBLE,
  /** It has a missing value, and every backslash starts an escape. */
  CERTAIN;

  private static final String WRITTEN = "nrt0bfvZ\\\"'\n\r\t\u0001";

  /** What each of those stands for. The rare control characters part words, as a space does. */
  private static final String MEANT = "\n\r\t     \\\"'\n\r\t ";

  /** Judges by the start of the file. */
  static Escapes of(byte[] head, byte separator) {
    boolean hasMissingValue = false;
    boolean hasWhiteSpace = false;
    for (int at = 0; at + 1 < head.length; at++) {
      if (head[at] == '\\') {
        byte next = head[at + 1];
        boolean isMissingValue =
            next == 'N' && isEdge(head, at - 1, separator) && isEdge(head, at + 2, separator);
        if (!isMissingValue && meaningOf(next) < 0) {
          return NONE;
        }
        hasMissingValue |= isMissingValue;
        hasWhiteSpace |= next == 'n' || next == 't';
        at++;
      }
    }
    return hasMissingValue ? CERTAIN : hasWhiteSpace ? POSSIBLE : NONE;
  }

  private static boolean isEdge(byte[] head, int at, byte separator) {
    return at < 0
        || at >= head.length
        || head[at] == separator
        || head[at] == '\n'
        || head[at] == '\r';
  }

  /** The byte that this one stands for after a backslash, or -1 if that is no escape. */
  static int meaningOf(byte escaped) {
    int index = WRITTEN.indexOf(escaped);
    return index < 0 ? -1 : MEANT.charAt(index);
  }
}
