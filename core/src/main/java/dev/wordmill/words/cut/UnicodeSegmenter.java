package dev.wordmill.words.cut;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import dev.wordmill.words.text.Characters;
import dev.wordmill.words.text.LookAlikes;
import dev.wordmill.words.text.PieceSink;
import dev.wordmill.words.text.Segmenter;
import dev.wordmill.words.text.Utf8;
import java.io.IOException;

/**
 * ICU's word boundaries, with its dictionaries for Thai, Lao, Khmer and Burmese. Chinese, Japanese
 * and Korean have segmenters of their own, but a kana mark that stands alone may still come here.
 *
 * <p>ICU needs a dozen bytes for each character, so long text passes through a window. Boundaries
 * near the window's end could be changed by what follows; they are held back, and the next window
 * starts before them.
 */
final class UnicodeSegmenter implements Segmenter {
  private static final int WINDOW_BYTES = 1 << 16;
  private static final int HELD_BACK = 64;

  private final BreakIterator boundaries = BreakIterator.getWordInstance(ULocale.ROOT);
  private final int[] latestEnds = new int[HELD_BACK];
  private boolean japaneseLoaded;

  @Override
  public void cut(byte[] text, int start, int end, PieceSink sink) throws IOException {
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
    boundaries.setText(withSafeKanaMarks(plain(new String(text, start, end - start, UTF_8))));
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
      Elisions.report(text, wordStart, wordEnd, sink);
    }
    return end;
  }

  /** Shows ICU ideographs for radicals, and for a colon a mark that joins no words. */
  private static String plain(String window) {
    char[] plain = window.toCharArray();
    for (int i = 0; i < plain.length; i++) {
      char c = plain[i];
      plain[i] = c == ':' || c == '\uFE13' || c == '\uFE55' ? '!' : (char) LookAlikes.ideograph(c);
    }
    return new String(plain);
  }

  /**
   * Once ICU meets a kana mark that no loaded dictionary takes, it gives up on all such marks for
   * the life of the JVM, and ー|東京 becomes one word. The words would depend on the order of the
   * text. So the Japanese dictionary is loaded before the first mark, and the few marks that it
   * does not take are shown to ICU as ー, which it does.
   */
  private String withSafeKanaMarks(String window) {
    char[] safe = null;
    for (int i = 0; i < window.length(); i++) {
      char c = window.charAt(i);
      boolean untaken = (c >= '〱' && c <= '〵') || c == '゛' || c == '゜' || c == '゠';
      if (untaken) {
        safe = safe == null ? window.toCharArray() : safe;
        safe[i] = 'ー';
      }
      if (!japaneseLoaded && (untaken || c == 'ー' || (c >= 'ｰ' && c <= 'ﾟ'))) {
        boundaries.setText("日本");
        boundaries.next();
        japaneseLoaded = true;
      }
    }
    return safe == null ? window : new String(safe);
  }
}
