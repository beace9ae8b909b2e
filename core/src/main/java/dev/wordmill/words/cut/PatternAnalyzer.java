package dev.wordmill.words.cut;

import dev.wordmill.input.ChunkReader;
import dev.wordmill.input.GuardedMatcher;
import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.tokenize.WordSink;
import dev.wordmill.words.steps.StepChain;
import dev.wordmill.words.text.Utf8;
import dev.wordmill.words.text.WordClass;
import java.io.IOException;
import java.util.regex.Pattern;

/** Takes lines for tokens. Each match of a pattern, or its first group, is a word. */
public final class PatternAnalyzer implements Analyzer {
  private final GuardedMatcher matcher;
  private final StepChain steps;

  // One place in the line, as the matcher counts and in bytes.
  private int charsPassed;
  private int bytePlace;

  public PatternAnalyzer(Pattern pattern, StepChain steps) {
    this.matcher = new GuardedMatcher(pattern);
    this.steps = steps;
  }

  @Override
  public void analyze(byte[] line, int offset, int length, WordSink sink) throws IOException {
    boolean isAscii = matcher.reset(line, offset, length) == length;
    charsPassed = 0;
    bytePlace = offset;
    while (matcher.find()) {
      int start = isAscii ? offset + matcher.start() : placeOf(matcher.start(), line);
      int end = isAscii ? offset + matcher.end() : placeOf(matcher.end(), line);
      while (start < end && ChunkReader.isSeparator(line[start])) {
        start++;
      }
      while (end > start && ChunkReader.isSeparator(line[end - 1])) {
        end--;
      }
      if (start < end) {
        sink.place(line, WordSink.APART, start, end);
        finish(line, start, end, sink);
      }
    }
  }

  /** A group that looks behind or ahead may lie on either side of the last. */
  private int placeOf(int chars, byte[] line) {
    while (charsPassed > chars) {
      do {
        bytePlace--;
      } while (Utf8.isContinuation(line[bytePlace]));
      charsPassed -= Utf8.width(line[bytePlace]) == Utf8.WIDEST ? 2 : 1;
    }
    while (charsPassed < chars) {
      int width = Utf8.width(line[bytePlace]);
      bytePlace += width;
      charsPassed += width == Utf8.WIDEST ? 2 : 1;
    }
    return bytePlace;
  }

  /** White space inside a match becomes one space. */
  private void finish(byte[] line, int start, int end, WordSink sink) throws IOException {
    int space = start;
    while (space < end && !ChunkReader.isSeparator(line[space])) {
      space++;
    }
    if (space == end) {
      steps.finish(line, start, end, WordClass.UNKNOWN, sink);
      return;
    }
    byte[] word = new byte[end - start];
    int length = 0;
    for (int at = start; at < end; at++) {
      if (!ChunkReader.isSeparator(line[at])) {
        word[length++] = line[at];
      } else if (word[length - 1] != ' ') {
        word[length++] = ' ';
      }
    }
    steps.finish(word, 0, length, WordClass.UNKNOWN, sink);
  }
}
