package dev.wordmill.count;

import dev.wordmill.input.ChunkReader;
import dev.wordmill.words.Analyzer;
import java.io.IOException;

/** Adds up {@code word<TAB>count} lines. */
final class SavedCountLines extends LineCounter {
  private final Analyzer analyzer;
  private final WeightedWords words;

  SavedCountLines(TextCheck check, Analyzer analyzer, WeightedWords words) {
    super(check);
    this.analyzer = analyzer;
    this.words = words;
  }

  @Override
  void countLine(byte[] bytes, int start, int end, ChunkReader origin) throws IOException, BadLine {
    if (start == end) {
      return;
    }
    int tab = start;
    while (tab < end && (bytes[tab] == ' ' || !ChunkReader.isSeparator(bytes[tab]))) {
      tab++;
    }
    if (tab == start || tab == end || bytes[tab] != '\t') {
      throw new BadLine("is not a word, a tab and a count, which is what --counts reads");
    }
    if (bytes[start] == ' ' || bytes[tab - 1] == ' ') {
      throw new BadLine("the word starts or ends with a space");
    }
    long count = parseCount(bytes, tab + 1, end);
    if (count > 0) {
      analyzer.analyzeSaved(bytes, start, tab - start, words.times(count));
    }
  }

  private static long parseCount(byte[] bytes, int from, int to) throws BadLine {
    if (bytes[from] == '-') {
      throw new BadLine("the count is negative; Hadoop's own counts wrap around past 2147483647");
    }
    long count = 0;
    for (int i = from; i < to; i++) {
      int digit = bytes[i] - '0';
      if (digit < 0 || digit > 9) {
        throw new BadLine(
            "what follows the first tab is not a count in plain digits;"
                + " --counts reads two columns and no header");
      }
      if (count > (Long.MAX_VALUE - digit) / 10) {
        throw new BadLine("the count would overflow 64 bits");
      }
      count = 10 * count + digit;
    }
    return count;
  }
}
