package dev.wordmill.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.io.IOException;

/**
 * ICU's word boundaries, with its dictionaries for Japanese, Thai, Lao, Khmer and Burmese.
 *
 * <p>ICU needs a dozen bytes for each character, so long text passes through a window. Boundaries
 * near the window's end could be changed by what follows; they are held back, and the next window
 * starts before them.
 */
final class UnicodeCutter {
  private static final int WINDOW_BYTES = 1 << 16;
  private static final int HELD_BACK = 64;

  private final BreakIterator boundaries = BreakIterator.getWordInstance(ULocale.ROOT);
  private final int[] latestEnds = new int[HELD_BACK];
  private boolean kanaMarksSettled;

  void cut(byte[] text, int start, int end, PieceSink sink) throws IOException {
    int window = WINDOW_BYTES;
    int at = start;
    while (at < end) {
      int windowEnd = end - at <= window ? end : at + window;
      while (windowEnd < end && Utf8.isContinuation(text[windowEnd])) {
        windowEnd++;
      }
      int reached = cutWindow(text, at, windowEnd, windowEnd == end, sink);
      // Growing past very long words keeps the time linear.
      window = reached - at < window / 2 ? 2 * window : WINDOW_BYTES;
      at = reached;
    }
    if (end - start > WINDOW_BYTES) {
      boundaries.setText("");
    }
  }

  /** Returns the boundary up to which words were reported. */
  private int cutWindow(byte[] text, int start, int end, boolean last, PieceSink sink)
      throws IOException {
    String window = new String(text, start, end - start, UTF_8);
    settleKanaMarks(window);
    boundaries.setText(window);
    int reached = start;
    int found = 0;
    int at = start;
    int chars = 0;
    for (int next = boundaries.next(); next != BreakIterator.DONE; next = boundaries.next()) {
      while (chars < next) {
        int width = Utf8.width(text[at]);
        at += width;
        chars += width == 4 ? 2 : 1;
      }
      if (last) {
        reached = report(text, reached, at, sink);
      } else {
        if (found >= HELD_BACK) {
          reached = report(text, reached, latestEnds[found % HELD_BACK], sink);
        }
        latestEnds[found++ % HELD_BACK] = at;
      }
    }
    return reached;
  }

  private static int report(byte[] text, int start, int end, PieceSink sink) throws IOException {
    if (Characters.holdsLetterOrDigit(text, start, end)) {
      int wordStart = start;
      int wordEnd = end;
      while (text[wordStart] == '_') {
        wordStart++;
      }
      while (text[wordEnd - 1] == '_') {
        wordEnd--;
      }
      sink.piece(text, wordStart, wordEnd);
    }
    return end;
  }

  /**
   * ICU treats marks such as ー in one of two ways, for the whole JVM, depending on whether it has
   * ever met one that its Japanese dictionary cannot take. Showing it such a mark first makes the
   * words independent of the order of the text. That takes time, so it waits until it matters.
   */
  private void settleKanaMarks(String window) {
    for (int i = 0; i < window.length() && !kanaMarksSettled; i++) {
      char c = window.charAt(i);
      if ((c >= 0x3031 && c <= 0x30FF) || (c >= 0xFF66 && c <= 0xFF9F)) {
        boundaries.setText("゛゛");
        boundaries.next();
        kanaMarksSettled = true;
      }
    }
  }
}
