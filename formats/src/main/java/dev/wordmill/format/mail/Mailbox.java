package dev.wordmill.format.mail;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.Content;
import dev.wordmill.storage.BulkInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/**
 * The bytes of one message after another: the stream ends with each message. In a mailbox, a line
 * such as {@code From ash@example.com Mon Jan 1 09:05:00 2024} stands before each. Not every
 * program escapes the lines of a body that start with that word, so such a line counts only if it
 * has a time, or nothing more, and a header follows it.
 */
final class Mailbox extends BulkInputStream {
  /** Enough to see a line that parts two messages, and the start of the next line. */
  private static final int LOOK_AHEAD = 1000;

  private static final String HEADER = "[!-9;-~]{1,100}+[ \t]*+:";
  private static final Pattern STARTS_MESSAGE = Pattern.compile("(?:From [^\n]*+\n)?" + HEADER);
  private static final Pattern SEPARATOR =
      Pattern.compile("From (?:[^\n]*\\d:\\d\\d[^\n]*+|[- \r]*+)\n>?(?:From |" + HEADER + ")");

  private final InputStream in;
  private final boolean hasMany;
  private final byte[] buffer = new byte[32 << 10];
  private int position;
  private int limit;
  private boolean hasEnded;
  private boolean isAtLineStart = true;
  private boolean isInMessage;
  private long line = 1;

  Mailbox(Content content) throws IOException {
    this.in = content.bytes();
    fill();
    position = ahead().startsWith("\u00EF\u00BB\u00BF") ? 3 : 0;
    while (fill() && (buffer[position] & 0xFF) <= ' ' && buffer[position] != 0) {
      line += buffer[position++] == '\n' ? 1 : 0;
    }
    this.hasMany = ahead().startsWith("From ") || content.suffix().equals("mbox");
    if (position < limit && !STARTS_MESSAGE.matcher(ahead()).lookingAt()) {
      throw new BadInputException(
          content.file() + ": is not mail: it does not start with a header such as Subject:",
          Remedy.NAME_FORMAT);
    }
    int firstReturn = ahead().indexOf('\r');
    if (firstReturn >= 0 && ahead().indexOf('\n') < 0 && firstReturn < ahead().length() - 1) {
      throw new BadInputException(
          content.file() + ": has carriage returns as line ends; save it with LF or CRLF");
    }
  }

  /** Passes over the rest of this message, and returns whether another follows. */
  boolean nextMessage() throws IOException {
    IOUtils.consume(this);
    if (fill() && ahead().startsWith("From ")) {
      position += ahead().indexOf('\n') + 1;
      line++;
    }
    isInMessage = fill();
    return isInMessage;
  }

  /** The number of the line that is read next. */
  long line() {
    return line;
  }

  @Override
  protected int readSome(byte[] bytes, int offset, int length) throws IOException {
    int count = 0;
    while (isInMessage && count < length && fill()) {
      if (isAtLineStart && hasMany) {
        if (startsWithFrom(position) && SEPARATOR.matcher(ahead()).lookingAt()) {
          isInMessage = false;
          break;
        }
        position += buffer[position] == '>' && isEscapedFrom() ? 1 : 0;
      }
      int start = position;
      int most = Math.min(limit, position + length - count);
      do {
        isAtLineStart = buffer[position++] == '\n';
      } while (!isAtLineStart && position < most);
      line += isAtLineStart ? 1 : 0;
      System.arraycopy(buffer, start, bytes, offset + count, position - start);
      count += position - start;
    }
    return count == 0 ? -1 : count;
  }

  private boolean isEscapedFrom() {
    int at = position;
    while (at < limit && at < position + LOOK_AHEAD / 2 && buffer[at] == '>') {
      at++;
    }
    return startsWithFrom(at);
  }

  private boolean startsWithFrom(int at) {
    return at + 5 <= limit
        && buffer[at] == 'F'
        && new String(buffer, at, 5, ISO_8859_1).equals("From ");
  }

  /** The next bytes, with a character for each. */
  private String ahead() {
    return new String(buffer, position, Math.min(LOOK_AHEAD, limit - position), ISO_8859_1);
  }

  /** Has the look-ahead in the buffer, and returns whether any byte is left. */
  private boolean fill() throws IOException {
    if (limit - position < LOOK_AHEAD && !hasEnded) {
      limit -= position;
      System.arraycopy(buffer, position, buffer, 0, limit);
      position = 0;
      while (limit < LOOK_AHEAD && !hasEnded) {
        int count = in.read(buffer, limit, buffer.length - limit);
        hasEnded = count < 0;
        limit += Math.max(0, count);
      }
    }
    return position < limit;
  }
}
