package dev.wordmill;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.count.CountSettings;
import dev.wordmill.words.Analyzer;
import dev.wordmill.words.WordSink;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;

/** The obvious way to count, with strings and a map: the oracle for the engine. */
final class NaiveCounter {
  private static final String LEFT_OUT = "\n";

  private final CountSettings settings;
  private final Analyzer analyzer;
  private final Map<String, Long> counts = new HashMap<>();
  private long total;

  NaiveCounter(CountSettings settings) {
    this.settings = settings;
    this.analyzer = settings.words().newAnalyzer();
  }

  /** Adds a file of UTF-8, read as Hadoop reads it. */
  void addFile(byte[] content) throws IOException {
    String text = new String(content, UTF_8);
    addText(text.startsWith("\uFEFF") ? text.substring(1) : text);
  }

  void addText(String text) throws IOException {
    boolean byLine = settings.document() == CountSettings.Document.LINE;
    for (String document : byLine ? text.split("[\r\n]") : new String[] {text}) {
      addDocument(document, 1);
    }
  }

  void addDocument(String text, long times) throws IOException {
    List<String> words = wordsOf(text);
    for (int end = settings.ngram(); end <= words.size(); end++) {
      List<String> ngram = words.subList(end - settings.ngram(), end);
      total += times;
      if (!ngram.contains(LEFT_OUT)) {
        counts.merge(String.join(" ", ngram), times, Long::sum);
      }
    }
  }

  private List<String> wordsOf(String text) throws IOException {
    List<String> words = new ArrayList<>();
    WordSink sink =
        new WordSink() {
          @Override
          public void word(byte[] bytes, int offset, int length) {
            words.add(new String(bytes, offset, length, UTF_8));
          }

          @Override
          public void leftOut() {
            words.add(LEFT_OUT);
          }
        };
    for (StringTokenizer tokens = new StringTokenizer(text); tokens.hasMoreTokens(); ) {
      String token = tokens.nextToken();
      if (settings.words().isIdentity()) {
        words.add(token);
      } else {
        byte[] bytes = token.getBytes(UTF_8);
        analyzer.analyze(bytes, 0, bytes.length, sink);
      }
    }
    return words;
  }

  long total() {
    return total;
  }

  /** The lines of one of so many parts, as Hadoop's partitioner and sort order give them. */
  List<String> lines(int part, int parts) {
    return counts.keySet().stream()
        .filter(word -> counts.get(word) >= settings.minCount())
        .map(word -> word.getBytes(UTF_8))
        .filter(word -> (Arrays.hashCode(word) & Integer.MAX_VALUE) % parts == part)
        .sorted((Comparator<byte[]>) Arrays::compareUnsigned)
        .map(word -> new String(word, UTF_8))
        .map(word -> word + "\t" + counts.get(word))
        .toList();
  }
}
