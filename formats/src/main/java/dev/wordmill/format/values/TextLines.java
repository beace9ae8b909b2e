package dev.wordmill.format.values;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.Content;
import dev.wordmill.input.Encoding;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** The lines of a file of text, one at a time. They may end in LF, CRLF or CR. */
public final class TextLines {
  private static final int LONGEST_WHOLE = 512 << 20;

  private final Content content;
  private final Reader in;
  private final char[] buffer = new char[8 << 10];
  private int position;
  private int limit;
  private boolean isAfterReturn;
  private long number;

  public TextLines(Content content) throws IOException {
    this(content, null);
  }

  /** {@code declared} is the encoding that the file claims to have, if it does. */
  public TextLines(Content content, @Nullable Encoding declared) throws IOException {
    this.content = content;
    this.in = content.characters(declared);
  }

  /** The next line without its end, or null after the last. */
  public @Nullable String next() throws IOException {
    if (isAfterReturn && hasMore() && buffer[position] == '\n') {
      position++;
    }
    if (!hasMore()) {
      return null;
    }
    number++;
    StringBuilder line = new StringBuilder();
    do {
      int start = position;
      while (position < limit && buffer[position] != '\n' && buffer[position] != '\r') {
        position++;
      }
      line.append(buffer, start, position - start);
      TextLimits.hold(content, line.length(), () -> "line " + number);
    } while (position == limit && hasMore());
    isAfterReturn = position < limit && buffer[position++] == '\r';
    // Files that were joined have a byte-order mark in the middle.
    return line.substring(line.length() > 0 && line.charAt(0) == '\uFEFF' ? 1 : 0);
  }

  private boolean hasMore() throws IOException {
    if (position == limit) {
      position = 0;
      limit = Math.max(0, in.read(buffer));
    }
    return position < limit;
  }

  /** The number of the line that was read last, from 1. */
  public long number() {
    return number;
  }

  /** All that is left, with LF as the line end, claiming so much memory for each character. */
  public String rest(int heapPerCharacter) throws IOException {
    StringBuilder text = new StringBuilder();
    while (hasMore()) {
      content.claim((long) heapPerCharacter * (limit - position));
      for (; position < limit; position++) {
        char c = buffer[position];
        if (c != '\n' || !isAfterReturn) {
          text.append(c == '\r' ? '\n' : c);
        }
        isAfterReturn = c == '\r';
      }
      if (text.length() > LONGEST_WHOLE) {
        throw new BadInputException(content.file() + ": is over the limit of 512 MiB of text");
      }
    }
    return text.toString();
  }
}
