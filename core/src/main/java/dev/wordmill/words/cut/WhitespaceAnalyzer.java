package dev.wordmill.words.cut;

import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.tokenize.WordSink;
import dev.wordmill.words.steps.StepChain;
import dev.wordmill.words.text.WordClass;
import java.io.IOException;

/** Hadoop's rule: a token is one word. */
public final class WhitespaceAnalyzer implements Analyzer {
  private final StepChain steps;

  public WhitespaceAnalyzer(StepChain steps) {
    this.steps = steps;
  }

  @Override
  public void analyze(byte[] token, int offset, int length, WordSink sink) throws IOException {
    sink.place(token, WordSink.APART, offset, offset + length);
    steps.finish(token, offset, offset + length, WordClass.UNKNOWN, sink);
  }
}
