package dev.wordmill.records;

import java.io.IOException;

/**
 * Takes text as a parser meets it, in pieces of any length, with the places where its words, lines
 * and paragraphs end. Each run of white space, control characters and such ends becomes one gap. A
 * line that was wrapped between two Chinese or Japanese characters is joined again.
 */
public abstract class RunningText {
  /** What stands between two characters, from the narrowest to the widest. */
  protected enum Gap {
    NONE,
    SPACE,
    /** A line feed in the text, where its source was wrapped. */
    WRAP,
    LINE,
    PARAGRAPH
  }

  /** The last character that was not white space, or 0 after the end of a word. */
  private char last;

  private Gap gap = Gap.NONE;
  private boolean hasText;

  protected abstract void put(char c) throws IOException;

  /** Writes the gap before the next character. It is never {@link Gap#NONE}. */
  protected abstract void put(Gap before) throws IOException;

  /** Adds text, which may continue the last word. */
  public final void append(CharSequence text) throws IOException {
    for (int i = 0; i < text.length(); i++) {
      append(text.charAt(i));
    }
  }

  /** Adds one character, which may continue the last word. */
  public final void append(char c) throws IOException {
    if (c == '\n') {
      last = gap == Gap.WRAP ? 0 : last;
      widen(Gap.WRAP);
    } else if (c <= ' ' || (c >= 0x7F && c < 0xA0)) {
      widen(Gap.SPACE);
    } else {
      if (gap != Gap.NONE && !(gap == Gap.WRAP && isUnspaced(last) && isUnspaced(c))) {
        put(gap);
      }
      put(c);
      last = c;
      gap = Gap.NONE;
      hasText = true;
    }
  }

  /** Adds text that is laid out as typed: a line feed ends a line, and a blank line a paragraph. */
  public final void appendLines(CharSequence text) throws IOException {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\n') {
        end(gap == Gap.LINE ? Gap.PARAGRAPH : Gap.LINE);
      } else {
        append(c);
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
  public final void breakWord() {
    end(Gap.SPACE);
  }

  /** Ends the line, where the author has broken it. The paragraph and the sentence go on. */
  public final void breakLine() {
    end(Gap.LINE);
  }

  /** Ends a paragraph, a heading, an item of a list or a cell of a table. */
  public final void endParagraph() {
    end(Gap.PARAGRAPH);
  }

  private void end(Gap width) {
    widen(width);
    last = 0;
  }

  private void widen(Gap width) {
    gap = width.compareTo(gap) > 0 ? width : gap;
  }

  /** Whether there has been more than white space. */
  public final boolean hasText() {
    return hasText;
  }

  /** Starts another text. */
  protected final void reset() {
    last = 0;
    gap = Gap.NONE;
    hasText = false;
  }
}
