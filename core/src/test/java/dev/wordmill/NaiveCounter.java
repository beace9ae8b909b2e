package dev.wordmill;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.count.CountSettings;
import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.tokenize.WordSink;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The obvious way to count, with strings and a map: the oracle for the engine. */
final class NaiveCounter {
  private static final String LEFT_OUT = "\n";

  private static final String UNSPACED = "[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}ー]";
  private static final Pattern WRAPPED = Pattern.compile("(?s).{19,}" + UNSPACED);
  private static final Pattern WRAPPED_ON = Pattern.compile(UNSPACED);
  private static final Pattern HYPHENATED_ON = Pattern.compile("[ \t]{0,80}(?=[^ \t\f])");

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
    List<String> words = wordsOf(unwrapped(text));
    for (int end = settings.ngram(); end <= words.size(); end++) {
      List<String> ngram = words.subList(end - settings.ngram(), end);
      total += times;
      if (!ngram.contains(LEFT_OUT)) {
        counts.merge(String.join(" ", ngram), times, Long::sum);
      }
    }
  }

  private String unwrapped(String text) {
    boolean joins =
        settings.words().split() == WordRules.Split.WORDS
            && settings.document() == CountSettings.Document.FILE;
    if (!joins) {
      return text;
    }
    StringBuilder joined = new StringBuilder();
    String before = "";
    for (String line : text.split("\r\n|\r|\n", -1)) {
      Matcher indent = HYPHENATED_ON.matcher(line);
      if (before.endsWith("\u00AD") && indent.lookingAt()) {
        joined.append(line.substring(indent.end()));
      } else if (WRAPPED.matcher(before).matches() && WRAPPED_ON.matcher(line).lookingAt()) {
        joined.append(line);
      } else {
        joined.append('\n').append(line);
      }
      before = line;
    }
    return joined.toString();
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

  /** Before the least count is applied. */
  Map<String, Long> counts() {
    return counts;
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
