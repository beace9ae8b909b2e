package dev.wordmill.words.steps;

import dev.wordmill.tokenize.WordSink;
import dev.wordmill.words.text.Morpheme;
import dev.wordmill.words.text.WordClass;
import java.io.ByteArrayOutputStream;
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
    run(text, start, end, morpheme);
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

  /** Treats each part of a saved n-gram as it would have been treated in the text. */
  public void finishNgram(byte[] ngram, int from, int to, WordSink sink) throws IOException {
    int end = endOfPart(ngram, from, to);
    if (end == to) {
      finish(ngram, from, to, WordClass.UNKNOWN, sink);
      return;
    }
    ByteArrayOutputStream finished = new ByteArrayOutputStream(to - from + 1);
    for (int start = from; start <= to; start = end + 1) {
      end = endOfPart(ngram, start, to);
      if (end > start) {
        run(ngram, start, end, WordClass.UNKNOWN);
        finished.write(word.bytes, word.offset, word.length);
        word.release();
        if (word.isLeftOut) {
          sink.leftOut();
          return;
        }
      }
      finished.write(' ');
    }
    sink.word(finished.toByteArray(), 0, finished.size() - 1);
  }

  private static int endOfPart(byte[] ngram, int start, int to) {
    int end = start;
    while (end < to && ngram[end] != ' ') {
      end++;
    }
    return end;
  }

  private void run(byte[] text, int start, int end, Morpheme morpheme) {
    word.reset(text, start, end, morpheme);
    for (int i = 0; i < steps.length && !word.isLeftOut; i++) {
      steps[i].apply(word);
    }
  }
}
