package dev.wordmill.format.json;

import java.io.IOException;
import java.io.Reader;

/**
 * Rewrites JSON's escapes for half a surrogate pair, which a program leaves when it cuts text
 * inside an emoji. The parser refuses them in any name, even one that we never look at.
 */
final class LoneSurrogates extends Reader {
  private static final int ESCAPE_CHARS = 6;

  private final Reader in;
  private final String replacement;
  private final char[] buffer = new char[8 << 10];
  private int position;
  private int rewritten;
  private int limit;
  private boolean hasEnded;

  /** They become U+FFFD if that is allowed, and else NUL, which is malformed in the same way. */
  LoneSurrogates(Reader in, boolean replaces) {
    this.in = in;
    this.replacement = replaces ? "fffd" : "0000";
  }

  @Override
  public int read(char[] chars, int offset, int length) throws IOException {
    while (position == rewritten) {
      if (hasEnded) {
        return -1;
      }
      fill();
    }
    int count = Math.min(length, rewritten - position);
    System.arraycopy(buffer, position, chars, offset, count);
    position += count;
    return count;
  }

  private void fill() throws IOException {
    limit -= rewritten;
    System.arraycopy(buffer, rewritten, buffer, 0, limit);
    int count = in.read(buffer, limit, buffer.length - limit);
    hasEnded = count < 0;
    limit += Math.max(0, count);
    int at = 0;
    for (int end = hasEnded ? limit : limit - 2 * ESCAPE_CHARS; at < end; ) {
      at += buffer[at] == '\\' ? passEscape(at) : 1;
    }
    position = 0;
    rewritten = Math.min(at, limit);
  }

  /** Returns how many characters to pass. */
  private int passEscape(int at) {
    char escaped = escapeAt(at);
    if (Character.isSurrogatePair(escaped, escapeAt(at + ESCAPE_CHARS))) {
      return 2 * ESCAPE_CHARS;
    }
    if (Character.isSurrogate(escaped)) {
      replacement.getChars(0, 4, buffer, at + 2);
    }
    return 2;
  }

  /** The character of an escape with four digits, or 0 if there is none. */
  private char escapeAt(int at) {
    if (at + ESCAPE_CHARS > limit || buffer[at] != '\\' || buffer[at + 1] != 'u') {
      return 0;
    }
    int value = 0;
    for (int i = at + 2; i < at + ESCAPE_CHARS; i++) {
      value = value << 4 | Character.digit(buffer[i], 16);
    }
    return (char) Math.max(0, value);
  }

  @Override
  public void close() {}
}
