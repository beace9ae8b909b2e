package dev.wordmill.words.text;

import com.ibm.icu.text.Normalizer2;
import java.io.CharArrayReader;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;

/**
 * Cuts the words of one script with one of Lucene's morphological analysers, and leaves the rest of
 * a run to another segmenter, so that a Latin word or a number is cut alike in every language.
 *
 * <p>The analyser is shown a tidied copy of the run. Its own script is in ordinary, composed
 * characters, as its dictionary has them. Each stretch of anything else is one stand-in character,
 * which is all the context that it needs: {@code ｿﾌﾄ2.0を} is shown as {@code ソフト0を}.
 */
public abstract class MorphologicalSegmenter implements Segmenter {
  /** A run with more characters than this is analysed in parts, to bound the memory. */
  private static final int LONGEST_PART = 10_000;

  private final Tokenizer analyser;
  private final OffsetAttribute offsets;
  private final Segmenter others;
  private final Normalizer2 nfc = Normalizer2.getNFCInstance();
  private final StringBuilder ordinary = new StringBuilder();

  // For each char of the copy: what it is, where it starts in the text, and whether it stands in.
  private char[] shown = new char[256];
  private int[] starts = new int[shown.length + 1];
  private final BitSet standIns = new BitSet();
  private int length;

  protected MorphologicalSegmenter(Tokenizer analyser, Segmenter others) {
    this.analyser = analyser;
    this.others = others;
    offsets = analyser.addAttribute(OffsetAttribute.class);
  }

  /** Whether a character is of the script that the analyser cuts. */
  protected abstract boolean isOwn(int codePoint);

  /** What the analyser says of its current token. */
  protected abstract Morpheme morpheme() throws IOException;

  @Override
  public final void cut(byte[] text, int start, int end, PieceSink sink) throws IOException {
    for (int at = start; at < end; at = starts[length]) {
      copy(text, at, end);
      analyser.setReader(new CharArrayReader(shown, 0, length));
      try {
        analyser.reset();
        int reached = 0;
        while (analyser.incrementToken()) {
          report(text, reached, offsets.endOffset(), morpheme(), sink);
          reached = offsets.endOffset();
        }
        report(text, reached, length, WordClass.UNKNOWN, sink);
      } finally {
        // Lucene's tokenizers take new text only after this, and are made to be used again.
        analyser.close();
      }
    }
  }

  /** Reports one token of the analyser. It is parted at any stand-ins, which are cut as usual. */
  private void report(byte[] text, int from, int to, Morpheme morpheme, PieceSink sink)
      throws IOException {
    for (int at = from; at < to; ) {
      int first = at++;
      if (standIns.get(first)) {
        others.cut(text, starts[first], starts[at], sink);
        continue;
      }
      while (at < to && !standIns.get(at)) {
        at++;
      }
      if (Characters.holdsLetterOrDigit(text, starts[first], starts[at])) {
        boolean isWhole = first == from && at == to;
        sink.piece(text, starts[first], starts[at], isWhole ? morpheme : morpheme.wordClass());
      }
    }
  }

  /** Makes the copy of one part, which ends at {@code starts[length]}. */
  private void copy(byte[] text, int start, int end) {
    length = 0;
    standIns.clear();
    int at = start;
    while (at < end && length < LONGEST_PART) {
      int c = Utf8.codePointAt(text, at);
      at = isOwn(c) ? copyLetter(text, at, end) : copyStandIn(text, at, end);
    }
    starts[length] = at;
  }

  /** Copies a letter with the marks, or the parts of a Korean syllable, that follow it. */
  private int copyLetter(byte[] text, int start, int end) {
    ordinary.setLength(0);
    LookAlikes.appendOrdinary(Characters.canonicalHan(Utf8.codePointAt(text, start)), ordinary);
    int at = start + Utf8.width(text[start]);
    for (; at < end; at += Utf8.width(text[at])) {
      int c = Utf8.codePointAt(text, at);
      if (!Characters.isAttached(c) && !isRestOfSyllable(c)) {
        break;
      }
      if (ordinary.length() < 3 && !Characters.isInvisible(c)) {
        LookAlikes.appendOrdinary(c, ordinary);
      }
    }
    int letter =
        ordinary.length() == 1 ? ordinary.charAt(0) : nfc.normalize(ordinary).codePointAt(0);
    // The analysers take a surrogate pair for two symbols, so they see a rare ideograph instead.
    add(letter > Character.MAX_VALUE ? '㐀' : (char) letter, start);
    return at;
  }

  /** The vowels and final consonants of decomposed Hangul. */
  private static boolean isRestOfSyllable(int c) {
    return c >= 0x1160 && c <= 0x11FF;
  }

  private int copyStandIn(byte[] text, int start, int end) {
    int last = 0;
    int at = start;
    for (; at < end && !isOwn(Utf8.codePointAt(text, at)); at += Utf8.width(text[at])) {
      last = Utf8.codePointAt(text, at);
    }
    standIns.set(length);
    add(standIn(last), start);
    return at;
  }

  /** A stretch is known by its last character, which decides what may follow it. */
  private static char standIn(int last) {
    if (Characters.isLetterOrDigit(last)) {
      return Characters.isLetter(last) ? 'Q' : '0';
    }
    return ".,?!「」『』（）・…".indexOf(last) >= 0 ? (char) last : ')';
  }

  private void add(char c, int start) {
    if (length == shown.length) {
      shown = Arrays.copyOf(shown, 2 * length);
      starts = Arrays.copyOf(starts, 2 * length + 1);
    }
    shown[length] = c;
    starts[length++] = start;
  }
}
