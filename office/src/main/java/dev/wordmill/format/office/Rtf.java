package dev.wordmill.format.office;

import dev.wordmill.input.Content;
import dev.wordmill.records.Prose;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;
import org.apache.commons.io.input.UnsynchronizedBufferedInputStream;

/** Cuts rich text into its braces, control words and bytes, which {@link RtfText} interprets. */
final class Rtf {
  /** Stands for the number of a control word that has none. A switch without one is on. */
  private static final int NO_NUMBER = 1;

  private static final int LONGEST_CONTROL_WORD = 64;

  /** So much of what follows the last brace is looked at, to tell more text from padding. */
  private static final int TAIL_BYTES = 4 << 10;

  private final InputStream in;
  private final RtfText text;
  private int next;

  private Rtf(Content content, Prose prose) throws IOException {
    in = new UnsynchronizedBufferedInputStream.Builder().setInputStream(content.bytes()).get();
    text = new RtfText(content, new WordText(prose));
  }

  static void read(Content content, Prose prose) throws IOException {
    new Rtf(content, prose).read();
  }

  private void read() throws IOException {
    // A byte-order mark or white space may come before the document's own brace.
    while (take() != '{') {}
    while (true) {
      int c = take();
      if (c == '{') {
        text.openGroup();
      } else if (c == '}') {
        // Some programs write a brace too many, so the end is the last brace and not the first.
        boolean wasWhole = text.closeGroup();
        if (wasWhole && !goesOn()) {
          return;
        }
      } else if (c == '\\' && isLetter(next)) {
        readControlWord();
      } else if (c == '\\') {
        readControlSymbol();
      } else if (c != '\r' && c != '\n' && c != 0) {
        text.addByte(c);
      }
    }
  }

  private int take() throws IOException {
    if (next < 0) {
      throw new EOFException();
    }
    int taken = next;
    next = in.read();
    return taken;
  }

  /** Whether more RTF follows, and not just line ends, padding or a mail program's last words. */
  private boolean goesOn() throws IOException {
    in.mark(TAIL_BYTES);
    int c = next;
    for (int i = 0; i < TAIL_BYTES && c > 0 && c != '\\' && c != '}'; i++) {
      c = in.read();
    }
    in.reset();
    return c > ' ';
  }

  private void readControlSymbol() throws IOException {
    int symbol = take();
    switch (symbol) {
      case '\'' ->
          text.addByte(HexFormat.fromHexDigit(take()) << 4 | HexFormat.fromHexDigit(take()));
      case '\\', '{', '}' -> text.addByte(symbol);
      case '\r', '\n' -> text.control("par", NO_NUMBER);
      default -> text.control(Character.toString(symbol), NO_NUMBER);
    }
  }

  private void readControlWord() throws IOException {
    StringBuilder letters = new StringBuilder();
    while (isLetter(next) && letters.length() < LONGEST_CONTROL_WORD) {
      letters.append((char) take());
    }
    int sign = next == '-' && take() == '-' ? -1 : 1;
    long number = isDigit(next) ? 0 : NO_NUMBER;
    boolean hasNumber = isDigit(next);
    while (isDigit(next)) {
      number = Math.min(Integer.MAX_VALUE, 10 * number + take() - '0');
    }
    if (next == ' ') {
      take();
    }
    String word = letters.toString();
    if (!word.equals("bin")) {
      text.control(word, (int) (sign * number));
    } else if (hasNumber) {
      for (long left = sign * number; left > 0; left--) {
        take();
      }
    }
  }

  private static boolean isLetter(int c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }
}
