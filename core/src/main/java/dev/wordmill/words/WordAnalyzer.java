package dev.wordmill.words;

import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.tokenize.WordSink;
import dev.wordmill.words.japanese.AozoraText;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Cuts a token into addresses and runs, has each run cut into words, and spells those. */
final class WordAnalyzer implements Analyzer {
  /** Bounds the memory that it takes to weigh the readings of unbroken Han text. */
  static final int LONGEST_UNBROKEN_HAN = 10_000;

  private final Cutter cutter;
  private final boolean mayHaveAsciiEntries;
  private final boolean allJapanese;
  private final WordNormalizer normalizer;

  private final Output output = new Output();

  WordAnalyzer(WordRules rules, UserDictionary dictionary, boolean allJapanese) {

    normalizer = new WordNormalizer(rules);
    mayHaveAsciiEntries = !dictionary.others.isEmpty();
    this.allJapanese = allJapanese;
    Cutter runs = new RunCutter(dictionary.han);
    cutter = dictionary.all.isEmpty() ? runs : new DictionaryCutter(dictionary, runs, normalizer);
  }

  @Override
  public void analyze(byte[] token, int offset, int length, WordSink sink) throws IOException {
    output.sink = sink;
    output.previousEnd = WordSink.APART;
    int end = offset + length;
    AozoraText plain = Utf8.isAscii(token, offset, end) ? null : AozoraText.of(token, offset, end);
    if (plain == null) {
      cut(
          token,
          offset,
          end,
          (text, from, to, morpheme) -> output.word(text, from, to, token, from, to));
    } else {
      cut(
          plain.bytes(),
          0,
          plain.length(),
          (text, from, to, morpheme) ->
              output.word(text, from, to, token, plain.placeInToken(from), plain.placeInToken(to)));
    }
    normalizer.release();
  }

  /** Finds the places of a token's words. */
  void cut(byte[] token, int start, int end, PieceSink sink) throws IOException {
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
    if (end - start > LONGEST_UNBROKEN_HAN) {
      int unbroken = 0;
      for (int at = start; at < end; at += Utf8.width(text[at])) {
        int c = Utf8.codePointAt(text, at);
        if (Characters.isAttached(c)) {
          continue;
        }
        unbroken = Characters.isHan(c) ? unbroken + 1 : 0;
        if (unbroken > LONGEST_UNBROKEN_HAN) {
          cutter.cut(text, from, at, japanese, sink);
          from = at;
          unbroken = 1;
        }
      }
    }
    cutter.cut(text, from, end, japanese, sink);
  }

  private final class Output {
    private @Nullable WordSink sink;
    private int previousEnd;

    void word(byte[] text, int start, int end, byte[] token, int tokenStart, int tokenEnd)
        throws IOException {
      WordSink words = Objects.requireNonNull(sink);
      normalizer.normalize(text, start, end);
      normalizer.trimEdges();
      words.place(token, previousEnd, tokenStart, tokenEnd);
      words.word(normalizer.bytes(), normalizer.offset(), normalizer.length());
      previousEnd = tokenEnd;
    }
  }
}
