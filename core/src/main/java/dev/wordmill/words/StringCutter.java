package dev.wordmill.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.input.Chunk;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.records.WrappedLines;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts strings as a count cuts a document. It belongs to one thread at a time. */
final class StringCutter implements WordSink {
  private final WordRules rules;
  private final Analyzer analyzer;
  private final @Nullable PhraseMatcher matcher;
  private final WrappedLines lines = new WrappedLines();
  private List<String> words = new ArrayList<>();

  StringCutter(WordRules rules) {
    this.rules = rules;
    this.analyzer = rules.newAnalyzer();
    this.matcher = rules.only().isEmpty() ? null : rules.newMatcher();
  }

  List<String> cut(String text) throws IOException {
    byte[] utf8 = text.getBytes(UTF_8);
    Chunk chunk = new Chunk();
    chunk.append(utf8, 0, utf8.length);
    if (rules.split() == WordRules.Split.WORDS) {
      chunk.setLength(lines.join(chunk, lines.firstGap(chunk, 0, chunk.length())));
      lines.reset();
    }
    for (int start = 0, end = 0; end <= chunk.length(); end++) {
      if (end == chunk.length() || endsToken(chunk.bytes()[end])) {
        if (end > start) {
          analyzer.analyze(chunk.bytes(), start, end - start, this);
        }
        start = end + 1;
      }
    }
    if (matcher != null) {
      matcher.reset();
    }
    List<String> found = words;
    words = new ArrayList<>();
    return found;
  }

  private boolean endsToken(byte next) {
    return rules.tokensAreLines() ? next == '\n' || next == '\r' : ChunkReader.isSeparator(next);
  }

  @Override
  public void place(byte[] token, int previousEnd, int start, int end) {
    if (matcher != null) {
      matcher.gap(token, previousEnd, start);
    }
  }

  @Override
  public void word(byte[] bytes, int offset, int length) {
    if (matcher == null) {
      words.add(new String(bytes, offset, length, UTF_8));
      return;
    }
    for (int match = 0, matches = matcher.word(bytes, offset, length, true);
        match < matches;
        match++) {
      words.add(new String(matcher.phraseOf(match), UTF_8));
    }
  }

  @Override
  public void leftOut() {}
}
