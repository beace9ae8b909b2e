package dev.wordmill.words;

import static java.util.Objects.requireNonNull;

import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.tokenize.WordSink;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Replaces the variants among another analyzer's words, and then applies the filter. */
final class FilteringAnalyzer implements Analyzer, WordSink {
  private final Analyzer analyzer;
  private final Variants variants;
  private final WordFilter filter;
  private @Nullable WordSink sink;
  private boolean isSaved;

  FilteringAnalyzer(Analyzer analyzer, Variants variants, WordFilter filter) {
    this.analyzer = analyzer;
    this.variants = variants;
    this.filter = filter;
  }

  @Override
  public void analyze(byte[] token, int offset, int length, WordSink sink) throws IOException {
    this.sink = sink;
    isSaved = false;
    analyzer.analyze(token, offset, length, this);
  }

  @Override
  public void analyzeSaved(byte[] word, int offset, int length, WordSink sink) throws IOException {
    this.sink = sink;
    isSaved = true;
    analyzer.analyzeSaved(word, offset, length, this);
  }

  @Override
  public void place(byte[] token, int previousEnd, int start, int end) {
    requireNonNull(sink).place(token, previousEnd, start, end);
  }

  @Override
  public void word(byte[] bytes, int offset, int length) throws IOException {
    if (isSaved && endOfPart(bytes, offset, offset + length) < offset + length) {
      savedNgram(bytes, offset, offset + length);
      return;
    }
    byte[] shown = variants.shownFor(bytes, offset, length);
    if (shown == null) {
      filter(bytes, offset, length);
    } else {
      filter(shown, 0, shown.length);
    }
  }

  private void filter(byte[] word, int offset, int length) throws IOException {
    if (filter.keeps(word, offset, length)) {
      requireNonNull(sink).word(word, offset, length);
    } else {
      leftOut();
    }
  }

  /** Treats each part as it would have been treated in the text. */
  private void savedNgram(byte[] ngram, int from, int to) throws IOException {
    ByteArrayOutputStream merged = new ByteArrayOutputStream(to - from + 1);
    for (int start = from; start <= to; ) {
      int end = endOfPart(ngram, start, to);
      byte[] shown = variants.shownFor(ngram, start, end - start);
      byte[] part = shown != null ? shown : Arrays.copyOfRange(ngram, start, end);
      if (part.length > 0 && !filter.keeps(part, 0, part.length)) {
        leftOut();
        return;
      }
      merged.write(part, 0, part.length);
      merged.write(' ');
      start = end + 1;
    }
    requireNonNull(sink).word(merged.toByteArray(), 0, merged.size() - 1);
  }

  private static int endOfPart(byte[] ngram, int start, int to) {
    int end = start;
    while (end < to && ngram[end] != ' ') {
      end++;
    }
    return end;
  }

  @Override
  public void leftOut() throws IOException {
    requireNonNull(sink).leftOut();
  }
}
