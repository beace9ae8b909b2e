package dev.wordmill.block;

/** A paragraph ends at a line that is empty or holds only spaces. */
public final class Paragraphs implements Boundaries {
  @Override
  public int next(byte[] text, int from, int to, boolean isWhole) {
    for (int at = lineEnd(text, from, to); at < to; ) {
      int line = afterLineEnd(text, at, to);
      int first = afterIndent(text, line, to);
      if (first == to) {
        return ~at;
      } else if (isLineEnd(text[first])) {
        return line;
      }
      at = lineEnd(text, first, to);
    }
    return ~to;
  }

  public static boolean isLineEnd(byte b) {
    return b == '\n' || b == '\r';
  }

  /** Where the next line feed or carriage return is, or else {@code to}. */
  static int lineEnd(byte[] text, int from, int to) {
    int at = from;
    while (at < to && !isLineEnd(text[at])) {
      at++;
    }
    return at;
  }

  /** Where the line after the break at {@code at} starts. */
  public static int afterLineEnd(byte[] text, int at, int to) {
    return text[at] == '\r' && at + 1 < to && text[at + 1] == '\n' ? at + 2 : at + 1;
  }

  /** Passes over spaces and tabs, with the no-break space and the wide one of Chinese. */
  public static int afterIndent(byte[] text, int from, int to) {
    int at = from;
    while (at < to) {
      byte b = text[at];
      if (b == ' ' || b == '\t' || b == '\f') {
        at++;
      } else if (b == (byte) 0xC2 && at + 1 < to && text[at + 1] == (byte) 0xA0) {
        at += 2;
      } else if (b == (byte) 0xE3
          && at + 2 < to
          && text[at + 1] == (byte) 0x80
          && text[at + 2] == (byte) 0x80) {
        at += 3;
      } else {
        break;
      }
    }
    return at;
  }

  /** Whether the text is only spaces and line breaks. */
  static boolean isBlank(byte[] text, int from, int to) {
    int at = afterIndent(text, from, to);
    while (at < to && isLineEnd(text[at])) {
      at = afterIndent(text, at + 1, to);
    }
    return at == to;
  }
}
