package dev.wordmill.words.cut;

import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.tokenize.WordSink;
import dev.wordmill.words.chinese.ChineseSegmenter;
import dev.wordmill.words.japanese.AozoraText;
import dev.wordmill.words.lists.UserDictionary;
import dev.wordmill.words.steps.StepChain;
import dev.wordmill.words.text.Characters;
import dev.wordmill.words.text.Morpheme;
import dev.wordmill.words.text.PieceSink;
import dev.wordmill.words.text.Utf8;
import dev.wordmill.words.text.WordClass;
import dev.wordmill.words.text.WordNormalizer;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Cuts a token into addresses and runs, has each run cut into words, and finishes those. */
public final class WordAnalyzer implements Analyzer {
  private final Cutter cutter;
  private final boolean mayHaveAsciiEntries;
  private final boolean allJapanese;
  private final WordNormalizer normalizer;

  private final StepChain steps;

  /** {@code normalizer} spells text as the dictionary's entries are spelled. */
  public WordAnalyzer(
      UserDictionary dictionary, boolean allJapanese, WordNormalizer normalizer, StepChain steps) {
    this.normalizer = normalizer;
    this.steps = steps;
    mayHaveAsciiEntries = !dictionary.others.isEmpty();
    this.allJapanese = allJapanese;
    Cutter runs = new RunCutter(dictionary.han);
    cutter = dictionary.all.isEmpty() ? runs : new DictionaryCutter(dictionary, runs, normalizer);
  }

  @Override
  public void analyze(byte[] token, int offset, int length, WordSink sink) throws IOException {
    int end = offset + length;
    if (!mayHaveAsciiEntries && AsciiCutter.isPlainWord(token, offset, end)) {
      // Most tokens of English are this simple, and are spared the search for addresses and
      // elisions.
      sink.place(token, WordSink.APART, offset, end);
      steps.finish(token, offset, end, WordClass.UNKNOWN, sink);
      return;
    }
    AozoraText plain = Utf8.isAscii(token, offset, end) ? null : AozoraText.of(token, offset, end);
    PieceSink words = new Finisher(token, plain, sink);
    if (plain == null) {
      cut(token, offset, end, words);
    } else {
      cut(plain.bytes(), 0, plain.length(), words);
    }
    normalizer.release();
  }

  @Override
  public boolean endsWordsAtPunctuation() {
    return !mayHaveAsciiEntries;
  }

  /** Finds the places of a token's words. */
  public void cut(byte[] token, int start, int end, PieceSink sink) throws IOException {
    int at = start;
    while (at < end) {
      int address = Addresses.next(token, at, end);
      if (!mayHaveAsciiEntries && Utf8.isAscii(token, at, address)) {
        AsciiCutter.cut(token, at, address, sink);
      } else {
        cutIntoRuns(token, at, address, sink);
      }
      at = Addresses.endOf(token, address, end);
      if (at > address) {
        sink.piece(token, address, at);
      }
    }
  }

  private void cutIntoRuns(byte[] text, int start, int end, PieceSink sink) throws IOException {
    int runStart = start;
    boolean japanese = allJapanese;
    for (int at = start; at < end; at += Utf8.width(text[at])) {
      int c = Utf8.codePointAt(text, at);
      if (Characters.endsRun(c)) {
        cutRun(text, runStart, at, japanese, sink);
        runStart = at + Utf8.width(text[at]);
        japanese = allJapanese;
      } else if (!japanese) {
        japanese = Characters.isKana(c);
      }
    }
    cutRun(text, runStart, end, japanese, sink);
  }

  private void cutRun(byte[] text, int start, int end, boolean japanese, PieceSink sink)
      throws IOException {
    int from = start;
    if (end - start > ChineseSegmenter.LONGEST_STRETCH) {
      int unbroken = 0;
      for (int at = start; at < end; at += Utf8.width(text[at])) {
        int c = Utf8.codePointAt(text, at);
        if (Characters.isAttached(c)) {
          continue;
        }
        unbroken = Characters.isHan(c) ? unbroken + 1 : 0;
        if (unbroken > ChineseSegmenter.LONGEST_STRETCH) {
          cutter.cut(text, from, at, japanese, sink);
          from = at;
          unbroken = 1;
        }
      }
    }
    cutter.cut(text, from, end, japanese, sink);
  }

  /** Tells the sink where each word of one token is, and takes it through the steps. */
  private final class Finisher implements PieceSink {
    private final byte[] token;
    private final @Nullable AozoraText plain;
    private final WordSink sink;

    /** Where in the token the last word ended. */
    private int previousEnd = WordSink.APART;

    Finisher(byte[] token, @Nullable AozoraText plain, WordSink sink) {
      this.token = token;
      this.plain = plain;
      this.sink = sink;
    }

    @Override
    public void piece(byte[] text, int from, int to, Morpheme morpheme) throws IOException {
      int start = plain == null ? from : plain.placeInToken(from);
      int end = plain == null ? to : plain.placeInToken(to);
      sink.place(token, previousEnd, start, end);
      steps.finish(text, from, to, morpheme, sink);
      previousEnd = end;
    }
  }
}
