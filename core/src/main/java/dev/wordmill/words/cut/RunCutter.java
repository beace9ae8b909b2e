package dev.wordmill.words.cut;

import dev.wordmill.words.chinese.ChineseModel;
import dev.wordmill.words.chinese.ChineseSegmenter;
import dev.wordmill.words.japanese.JapaneseSegmenter;
import dev.wordmill.words.korean.KoreanSegmenter;
import dev.wordmill.words.text.Characters;
import dev.wordmill.words.text.PieceSink;
import dev.wordmill.words.text.Segmenter;
import dev.wordmill.words.text.Utf8;
import dev.wordmill.words.text.WordSet;
import java.io.IOException;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Hands each stretch of a run to the cheapest cutter that is right for it. */
final class RunCutter implements Cutter {
  private final WordSet hanEntries;
  private @Nullable Segmenter unicode;
  private @Nullable Segmenter chinese;
  private @Nullable Segmenter japanese;
  private @Nullable Segmenter korean;

  RunCutter(WordSet hanEntries) {
    this.hanEntries = hanEntries;
  }

  @Override
  public void cut(byte[] text, int start, int end, boolean japanese, PieceSink sink)
      throws IOException {
    if (japanese && holds(Characters::isJapanese, text, start, end)) {
      japanese().cut(text, start, end, sink);
      return;
    }
    int at = start;
    while (at < end) {
      int hanStart = nextHan(text, at, end);
      if (holds(Characters::isHangul, text, at, hanStart)) {
        korean().cut(text, at, hanStart, sink);
      } else {
        cutByUnicode(text, at, hanStart, sink);
      }
      at = endOfHan(text, hanStart, end);
      if (at > hanStart) {
        chinese().cut(text, hanStart, at, sink);
      }
    }
  }

  private static boolean holds(IntPredicate script, byte[] text, int start, int end) {
    for (int at = start; at < end; at += Utf8.width(text[at])) {
      if (text[at] < 0 && script.test(Utf8.codePointAt(text, at))) {
        return true;
      }
    }
    return false;
  }

  private void cutByUnicode(byte[] text, int start, int end, PieceSink sink) throws IOException {
    if (hasOnlyAsciiWords(text, start, end)) {
      AsciiCutter.cut(text, start, end, sink);
    } else if (Characters.holdsLetterOrDigit(text, start, end)) {
      unicode().cut(text, start, end, sink);
    }
  }

  private static boolean hasOnlyAsciiWords(byte[] text, int start, int end) {
    for (int at = start; at < end; at += Utf8.width(text[at])) {
      if (text[at] < 0 && !Characters.standsBetweenWords(Utf8.codePointAt(text, at))) {
        return false;
      }
    }
    return true;
  }

  private static int nextHan(byte[] text, int start, int end) {
    int at = start;
    while (at < end && !Characters.isHan(Utf8.codePointAt(text, at))) {
      at += Utf8.width(text[at]);
    }
    return at;
  }

  private static int endOfHan(byte[] text, int start, int end) {
    int at = start;
    while (at < end) {
      int c = Utf8.codePointAt(text, at);
      if (!Characters.isHan(c) && !Characters.isAttached(c)) {
        break;
      }
      at += Utf8.width(text[at]);
    }
    return at;
  }

  private Segmenter unicode() {
    if (unicode == null) {
      unicode = new UnicodeSegmenter();
    }
    return unicode;
  }

  private Segmenter japanese() {
    if (japanese == null) {
      japanese =
          new JapaneseSegmenter((text, start, end, sink) -> cut(text, start, end, false, sink));
    }
    return japanese;
  }

  private Segmenter korean() {
    if (korean == null) {
      korean = new KoreanSegmenter(this::cutByUnicode);
    }
    return korean;
  }

  private Segmenter chinese() throws IOException {
    if (chinese == null) {
      chinese = new ChineseSegmenter(ChineseModel.shared(), hanEntries);
    }
    return chinese;
  }
}
