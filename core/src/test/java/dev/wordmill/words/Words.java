package dev.wordmill.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.tokenize.WordSink;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.TreeMap;

/** Runs analyzers over strings, the way the engine does over bytes. */
final class Words implements WordSink {
  /** Stands for a word that a filter removed. */
  static final String LEFT_OUT = "<left out>";

  /** Where the outside test data is looked for. */
  static final Path GOLD = Path.of("../../shared/gold");

  private final List<String> words = new ArrayList<>();

  static WordRules.Builder rules() {
    return WordRules.WORDS.toBuilder();
  }

  static List<String> of(String text) {
    return of(text, WordRules.WORDS.newAnalyzer());
  }

  static List<String> of(String text, WordRules.Builder rules) {
    return of(text, rules.build().newAnalyzer());
  }

  static List<String> of(String text, Analyzer analyzer) {
    Words sink = new Words();
    for (StringTokenizer tokens = new StringTokenizer(text); tokens.hasMoreTokens(); ) {
      // Letters on both sides show up any reading beyond the token.
      byte[] padded = ("x" + tokens.nextToken() + "x").getBytes(UTF_8);
      try {
        analyzer.analyze(padded, 1, padded.length - 2, sink);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return sink.words;
  }

  static Map<String, Integer> counts(List<String> words) {
    Map<String, Integer> counts = new TreeMap<>();
    words.forEach(word -> counts.merge(word, 1, Integer::sum));
    return counts;
  }

  /** Reads a file of outside test data, or skips the test. */
  static List<String> goldLines(String name) throws IOException {
    Path file = GOLD.resolve(name);
    assumeTrue(Files.exists(file), file + " is absent; it is not part of this repository");
    return Files.readAllLines(file);
  }

  @Override
  public void word(byte[] bytes, int offset, int length) {
    words.add(new String(bytes, offset, length, UTF_8));
  }

  @Override
  public void leftOut() {
    words.add(LEFT_OUT);
  }
}
