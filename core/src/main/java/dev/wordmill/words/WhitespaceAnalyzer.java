package dev.wordmill.words;

import java.io.IOException;

/** Hadoop's rule: a token is one word, which may be lower-cased or left out. */
final class WhitespaceAnalyzer implements Analyzer {
  private final Speller speller;
  private final WordFilter filter;

  WhitespaceAnalyzer(Speller speller, WordFilter filter) {
    this.speller = speller;
    this.filter = filter;
  }

  @Override
  public void analyze(byte[] token, int offset, int length, WordSink sink) throws IOException {
    speller.spell(token, offset, offset + length);
    report(filter.keeps(speller.bytes(), speller.offset(), speller.length()), sink);
  }

  @Override
  public void analyzeSaved(byte[] word, int offset, int length, WordSink sink) throws IOException {
    speller.spell(word, offset, offset + length);
    report(keepsEveryPart(speller.bytes(), speller.offset(), speller.length()), sink);
  }

  private void report(boolean kept, WordSink sink) throws IOException {
    if (kept) {
      sink.word(speller.bytes(), speller.offset(), speller.length());
    } else {
      sink.leftOut();
    }
    speller.release();
  }

  private boolean keepsEveryPart(byte[] ngram, int offset, int length) {
    int end = offset + length;
    int start = offset;
    for (int at = offset; at <= end; at++) {
      if (at == end || ngram[at] == ' ') {
        if (at > start && !filter.keeps(ngram, start, at - start)) {
          return false;
        }
        start = at + 1;
      }
    }
    return true;
  }
}
