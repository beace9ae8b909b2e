package dev.wordmill.words.chinese;

import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.tokenize.WordSink;
import dev.wordmill.words.text.Characters;
import dev.wordmill.words.text.Morpheme;
import dev.wordmill.words.text.PieceSink;
import dev.wordmill.words.text.Segmenter;
import dev.wordmill.words.text.Utf8;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reports, in place of a token's words, the key of a {@link HanWindow} for each Han character. */
public final class HanWindowAnalyzer implements Analyzer, PieceSink {
  private static final int WIDTH = HanWindow.LONGEST + 1;
  private static final int PLACES = (1 << WIDTH) - 1;

  private final Segmenter words;
  private final byte[] key = new byte[HanWindow.MOST_BYTES];
  private @Nullable WordSink sink;

  // The characters whose windows are still to be reported, and what is known of the places there.
  private final int[] waiting = new int[WIDTH];
  private int size;
  private int edges;
  private int insideListed;
  private int before = HanWindow.NONE;
  private int lastEnd;

  public HanWindowAnalyzer(Segmenter words) {
    this.words = words;
  }

  @Override
  public void analyze(byte[] token, int offset, int length, WordSink sink) throws IOException {
    if (!Utf8.isAscii(token, offset, offset + length)) {
      this.sink = sink;
      words.cut(token, offset, offset + length, this);
      endStretch();
    }
  }

  @Override
  public void piece(byte[] text, int start, int end, Morpheme morpheme) throws IOException {
    int listedBit = morpheme instanceof Morpheme.Guess ? 0 : 1;
    if (start != lastEnd) {
      endStretch();
    }
    lastEnd = end;
    for (int at = start; at < end; at += Utf8.width(text[at])) {
      int c = Utf8.codePointAt(text, at);
      if (Characters.isHan(c)) {
        edges |= at == start ? 1 << size : 0;
        insideListed |= at == start ? 0 : listedBit << size;
        waiting[size++] = Characters.canonicalHan(c);
        if (size == WIDTH) {
          reportFirst();
        }
      } else if (!Characters.isAttached(c)) {
        endStretch();
      }
    }
  }

  private void endStretch() throws IOException {
    edges |= 1 << size;
    while (size > 0) {
      reportFirst();
    }
    edges = 0;
    before = HanWindow.NONE;
  }

  private void reportFirst() throws IOException {
    int length = 0;
    for (int i = 0; i < size; i++) {
      length = Utf8.put(waiting[i], key, length);
    }
    key[length++] = (byte) (edges & PLACES);
    key[length++] = (byte) (insideListed & PLACES);
    length = before == HanWindow.NONE ? length : Utf8.put(before, key, length);
    Objects.requireNonNull(sink).word(key, 0, length);
    before = waiting[0];
    System.arraycopy(waiting, 1, waiting, 0, --size);
    edges >>>= 1;
    insideListed >>>= 1;
  }
}
