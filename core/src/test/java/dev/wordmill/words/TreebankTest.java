package dev.wordmill.words;

import static dev.wordmill.words.Words.rules;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Accuracy on treebanks of Universal Dependencies. Each test skips if they are absent. */
class TreebankTest {
  private static final Predicate<String> JAPANESE = word -> word.matches("[ぁ-ヺー-ヿ々\\p{IsHan}]+");
  private static final Predicate<String> LETTERS = word -> word.matches("\\p{L}+");

  @Test
  void japaneseWordsAndVerbs() throws IOException {
    Treebank bank = Treebank.read("ja_gsd");
    List<String> words = bank.cutBy(rules()).stream().filter(JAPANESE).toList();
    assertThat(f1(bank.forms(".*").filter(JAPANESE).toList(), words)).isGreaterThan(91);
    assertThat(found(bank.forms("VERB").filter(JAPANESE).toList(), words)).isGreaterThan(90);
  }

  @Test
  void koreanNouns() throws IOException {
    Treebank bank = Treebank.read("ko_gsd");
    List<String> nouns = new ArrayList<>();
    for (Token token : bank.tokens) {
      String[] parts = token.lemma.split("\\+", -1);
      String[] tags = token.ownTag.split("\\+", -1);
      for (int i = 0; i < Math.min(parts.length, tags.length); i++) {
        if (tags[i].matches("NN[GP]") && parts[i].matches("[가-힣]+")) {
          nouns.add(parts[i]);
        }
      }
    }
    assertThat(found(nouns, bank.cutBy(rules()))).isGreaterThan(89);
  }

  @ParameterizedTest
  @CsvSource({"en, en_ewt, 96", "de, de_gsd, 89"})
  void lemmas(String language, String name, double least) throws IOException {
    Treebank bank = Treebank.read(name);
    List<String> lemmas =
        bank.tokens.stream()
            .filter(token -> token.tag.matches("NOUN|VERB|ADJ") && LETTERS.test(token.form))
            .map(token -> token.lemma.toLowerCase(Locale.ROOT))
            .toList();
    assertThat(found(lemmas, bank.cutBy(rules().lemmas(language)))).isGreaterThan(least);
  }

  @ParameterizedTest
  @CsvSource({"zh, zh_gsdsimp, 2, 66", "en, en_ewt, 1, 89", "de, de_gsd, 1, 93"})
  void nouns(String language, String name, int shortest, double least) throws IOException {
    Treebank bank = Treebank.read(name);
    Predicate<String> counts = LETTERS.and(word -> word.length() >= shortest);
    List<String> nouns = bank.cutBy(rules().language(language).wordClasses(List.of("noun")));
    assertThat(
            f1(
                bank.forms("NOUN|PROPN").filter(counts).toList(),
                nouns.stream().filter(counts).toList()))
        .isGreaterThan(least);
  }

  private static double found(List<String> expected, List<String> actual) {
    return 100.0 * overlap(expected, actual) / expected.size();
  }

  private static double f1(List<String> expected, List<String> actual) {
    return 200.0 * overlap(expected, actual) / (expected.size() + actual.size());
  }

  private static int overlap(List<String> expected, List<String> actual) {
    Map<String, Integer> counts = Words.counts(actual);
    return Words.counts(expected).entrySet().stream()
        .mapToInt(word -> Math.min(word.getValue(), counts.getOrDefault(word.getKey(), 0)))
        .sum();
  }

  private record Token(String form, String lemma, String tag, String ownTag) {}

  private record Treebank(String text, List<Token> tokens) {
    static Treebank read(String name) throws IOException {
      Path file = Words.GOLD.resolve(name + "-ud-dev.conllu.gz");
      assumeTrue(Files.exists(file), file + " is absent; it is not part of this repository");
      StringBuilder text = new StringBuilder();
      List<Token> tokens = new ArrayList<>();
      try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
        for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
          String[] columns = line.split("\t", -1);
          if (line.startsWith("# text = ")) {
            text.append(line.substring("# text = ".length())).append("\n\n");
          } else if (columns[0].matches("\\d+")) {
            tokens.add(new Token(columns[1], columns[2], columns[3], columns[4]));
          }
        }
      }
      return new Treebank(text.toString(), tokens);
    }

    List<String> cutBy(WordRules.Builder rules) {
      return rules.build().words(text);
    }

    Stream<String> forms(String tags) {
      return tokens.stream()
          .filter(token -> token.tag.matches(tags))
          .map(token -> token.form.toLowerCase(Locale.ROOT));
    }
  }
}
