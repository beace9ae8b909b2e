package dev.wordmill.tokenize;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.input.Chunk;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The tokenizer's shortcuts, against analysing each token by itself. */
final class TokenizerTest {
  private static final String[] PIECES = {
    "a",
    "Z",
    "tea",
    "l",
    "eau",
    "7",
    "20",
    "_",
    ".",
    ",",
    ";",
    "'",
    "-",
    "(",
    ")",
    "*",
    ":",
    "/",
    "@",
    "[",
    "`",
    "{",
    "\u007F",
    " ",
    " ",
    " ",
    "\n",
    "x".repeat(14),
    "y".repeat(100)
  };
  private static final String[] RARE_PIECES = {
    "http://a.org/b-c,d", "HTTPS://x/(y)", "é", "茶叶", "’", "—", "\0"
  };

  @Property(tries = 200)
  void findsTheWordsOfEachTokenWithAnyMemory(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    StringBuilder written = new StringBuilder();
    int rarity = 1 + random.nextInt(1 << random.nextInt(12));
    for (int left = random.nextInt(6000); left > 0; left--) {
      String[] pieces = random.nextInt(rarity) == 0 ? RARE_PIECES : PIECES;
      written.append(pieces[random.nextInt(pieces.length)]);
    }
    byte[] bytes = written.toString().getBytes(UTF_8);
    Chunk text = new Chunk();
    text.append(bytes, 0, bytes.length);
    WordRules rules = WordRules.WORDS.toBuilder().stopWords(List.of("tea")).build();

    List<String> found = new ArrayList<>();
    new Tokenizer(rules.tokens(), rules.newAnalyzer(), random.nextInt(4), 1L << random.nextInt(24))
        .tokenize(
            text,
            0,
            text.length(),
            words -> {
              for (int word = words.from(); word < words.size(); word++) {
                found.add(
                    words.start(word)
                        + "-"
                        + words.end(word)
                        + " "
                        + words.spellings.string(words.ids[word]));
              }
            });

    assertThat(found).isEqualTo(oneByOne(bytes, rules.newAnalyzer()));
  }

  private static List<String> oneByOne(byte[] text, Analyzer analyzer) throws IOException {
    List<String> words = new ArrayList<>();
    WordSink sink =
        new WordSink() {
          private String place = "";

          @Override
          public void place(byte[] token, int previousEnd, int start, int end) {
            place = start + "-" + end + " ";
          }

          @Override
          public void word(byte[] bytes, int offset, int length) {
            words.add(place + new String(bytes, offset, length, UTF_8));
          }

          @Override
          public void leftOut() {
            words.add(place);
          }
        };
    for (int start = 0, end = 0; end <= text.length; end++) {
      if (end == text.length || text[end] == ' ' || text[end] == '\n') {
        if (end > start) {
          analyzer.analyze(text, start, end - start, sink);
        }
        start = end + 1;
      }
    }
    return words;
  }
}
