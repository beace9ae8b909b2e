package dev.wordmill.words.steps;

import dev.wordmill.tokenize.WordSink;
import dev.wordmill.words.text.Morpheme;
import java.io.IOException;
import java.util.List;

/** Takes each word of an analyzer through a list of steps, and reports it. One per thread. */
public final class StepChain {
  private final WordStep[] steps;
  private final Word word = new Word();

  public StepChain(List<WordStep> steps) {
    this.steps = steps.toArray(new WordStep[0]);
  }

  /** Reports the word from start to end, whose place the sink has been told. */
  public void finish(byte[] text, int start, int end, Morpheme morpheme, WordSink sink)
      throws IOException {
    word.reset(text, start, end, morpheme);
    for (int i = 0; i < steps.length && !word.isLeftOut; i++) {
      steps[i].apply(word);
    }
    if (word.lacksClass) {
      sink.leftOutWithoutClass();
    } else if (word.isLeftOut) {
      sink.leftOut();
    } else if (word.marks != 0) {
      sink.markedWord(word.bytes, word.offset, word.length, word.marks);
    } else {
      sink.word(word.bytes, word.offset, word.length);
    }
    word.release();
  }
}
