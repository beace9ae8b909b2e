package dev.wordmill.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;

/**
 * Writes one document of running text, as a parser meets it, in any length. Control characters
 * become spaces. A line that was wrapped between two Chinese or Japanese characters is joined
 * again.
 */
public final class Prose {
  private static final int BUFFER_CHARS = 4 << 10;

  private final RecordSink records;
  private final char[] buffer = new char[BUFFER_CHARS + 1];
  private int length;

  /** The last character that was not white space, or 0 after a break. */
  private char last;

  private boolean isAfterSpace;
  private int lineBreaks;
  private boolean hasText;

  public Prose(RecordSink records) {
    this.records = records;
  }

  /** Adds text, which may continue the last word. */
  public void append(CharSequence text) throws IOException {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c <= ' ' || (c >= 0x7F && c < 0xA0)) {
        isAfterSpace = true;
        lineBreaks += c == '\n' ? 1 : 0;
      } else {
        if (isAfterSpace && !(lineBreaks == 1 && isUnspaced(last) && isUnspaced(c))) {
          put(lineBreaks > 0 || last == 0 ? records.lineEnd() : ' ');
        }
        put(c);
        last = c;
        isAfterSpace = false;
        lineBreaks = 0;
        hasText = true;
      }
    }
  }

  /**
   * Whether a character is of a script that is written without spaces: Han or kana, in any form.
   */
  public static boolean isUnspaced(char c) {
    return (c >= '\u3041' && c <= '\u30FF' && c != '\u30FB')
        || (c >= '\u3400' && c <= '\u9FFF')
        || (c >= '\uF900' && c <= '\uFAFF')
        || (c >= '\u2E80' && c <= '\u2FD5')
        || (c >= '\uFF66' && c <= '\uFF9F')
        || c == '々'
        || c == '〇';
  }

  /** Ends the word, as a tab, a footnote's mark or a picture within a line does. */
  public void breakWord() {
    isAfterSpace = true;
    last = 0;
  }

  /** Ends the line, where the author has broken it. The paragraph and the sentence go on. */
  public void breakLine() {
    breakWord();
  }

  /** Ends a paragraph, a heading, an item of a list or a cell of a table. */
  public void endParagraph() {
    breakWord();
  }

  private void put(char c) throws IOException {
    buffer[length++] = c;
    if (length > BUFFER_CHARS || (length == BUFFER_CHARS && !Character.isHighSurrogate(c))) {
      drain();
      records.passOnPart();
    }
  }

  private void drain() throws IOException {
    // Half a surrogate pair becomes a question mark, which is no word.
    byte[] utf8 = new String(buffer, 0, length).getBytes(UTF_8);
    records.append(utf8, 0, utf8.length);
    length = 0;
  }

  /** Whether there has been more than white space. */
  public boolean hasText() {
    return hasText;
  }

  /** Ends a field. No n-gram reaches into the next. */
  public void endValue() throws IOException {
    drain();
    records.endValue();
    breakWord();
  }

  /** Ends the text of a whole file. See {@link RecordSink#endDocument}. */
  public void end() throws IOException {
    drain();
    records.endDocument();
    reset();
  }

  /** Ends one record of many. See {@link RecordSink#endRecord}. */
  public void endRecord() throws IOException {
    drain();
    records.endRecord();
    reset();
  }

  private void reset() {
    last = 0;
    isAfterSpace = false;
    hasText = false;
  }
}
