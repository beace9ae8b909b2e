package dev.wordmill.words;

import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.tokenize.WordSink;
import java.io.IOException;

/** Hadoop's rule: a token is one word, which may be lower-cased. */
final class WhitespaceAnalyzer implements Analyzer {
  private final WordNormalizer normalizer;

  WhitespaceAnalyzer(WordNormalizer normalizer) {
    this.normalizer = normalizer;
  }

  @Override
  public void analyze(byte[] token, int offset, int length, WordSink sink) throws IOException {
    normalizer.normalize(token, offset, offset + length);
    sink.place(token, WordSink.APART, offset, offset + length);
    sink.word(normalizer.bytes(), normalizer.offset(), normalizer.length());
    normalizer.release();
  }
}
