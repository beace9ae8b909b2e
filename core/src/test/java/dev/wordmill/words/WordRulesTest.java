package dev.wordmill.words;

import static dev.wordmill.words.Words.rules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wordmill.words.WordRules.Case;
import dev.wordmill.words.WordRules.Split;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordRulesTest {
  static Stream<WordRules> rulesThatChangeTokens() {
    return Stream.of(
            rules(),
            rules().letterCase(Case.KEEP).language("ja").dictionary(List.of("C++", "区块链")),
            WordRules.builder().letterCase(Case.LOWER),
            WordRules.builder().stopWords(List.of("${x}", "a,b", " c\r", "\\n")),
            WordRules.builder().builtInStopWords("zh").builtInStopWords("en"),
            WordRules.builder().minLength(2),
            WordRules.builder().noNumbers(true))
        .map(WordRules.Builder::build);
  }

  @ParameterizedTest
  @MethodSource("rulesThatChangeTokens")
  void survivesPropertiesAndBuilder(WordRules rules) {
    Map<String, String> properties = new HashMap<>(rules.toProperties());
    assertThat(properties.keySet()).allMatch(key -> key.startsWith("words."));
    properties.put("other.key", "ignored");
    assertThat(WordRules.fromProperties(properties)).isEqualTo(rules).hasSameHashCodeAs(rules);
    assertThat(rules.toBuilder().build()).isEqualTo(rules).isNotEqualTo(WordRules.WHITESPACE);
    assertThat(rules.isIdentity()).isFalse();
  }

  @Test
  void theDefaultIsHadoopsRuleAndCaseFollowsTheSplit() {
    assertThat(WordRules.fromProperties(Map.of())).isEqualTo(WordRules.WHITESPACE);
    assertThat(WordRules.WHITESPACE.isIdentity()).isTrue();
    assertThat(WordRules.WHITESPACE.sharedBytes()).isZero();
    assertThat(WordRules.WHITESPACE.toBuilder().split(Split.WORDS).build().letterCase())
        .isEqualTo(Case.LOWER);
  }

  @ParameterizedTest
  @CsvSource({"TR,tr", "ja_JP,ja", "zh-Hant-TW,zh", "yue,yue", "he,he"})
  void acceptsLanguageTags(String tag, String language) {
    assertThat(rules().language(tag).build().language()).isEqualTo(language);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "jp", "xx", "turkish", "zzz", "tr-", "tr TR", "x-y"})
  void refusesUnknownLanguages(String tag) {
    assertRefused("--language", () -> rules().language(tag));
  }

  @Test
  void refusesBadSettingsByName() {
    assertRefused("--dictionary", () -> WordRules.builder().dictionary(List.of("C++")).build());
    assertRefused("--stop-words", () -> rules().builtInStopWords("fr"));
    assertRefused("--stop-words", () -> rules().stopWords(List.of("a\nb")));
    assertRefused("--min-length", () -> rules().minLength(-1));
    for (String key : List.of("words.split", "words.no-numbers", "words.min-length", "words.x")) {
      assertRefused(key, () -> WordRules.fromProperties(Map.of(key, "maybe")));
    }
  }

  @Test
  void warnsOfEntriesThatCanNeverMatch() {
    WordRules rules =
        rules()
            .stopWords(List.of("Fig", "isn’t", "C++", "F#", "New York", "\u001B[", "我们", "喜欢音乐"))
            .dictionary(List.of("C++", "你好，世界"))
            .build();
    assertThat(rules.warnings())
        .containsExactly(
            "--stop-words: '\\u001B[' can never match: it holds no word",
            "--stop-words: 'F#' can never match: it is read as 'f'",
            "--stop-words: 'New York' can never match: it is read as 'new', 'york'",
            "--stop-words: '喜欢音乐' can never match: it is read as '喜欢', '音乐'",
            "--dictionary: '你好，世界' can never match: text is always cut at spaces and at 。，、；：！？");
    assertThat(WordRules.builder().stopWords(List.of("F#", "New York")).build().warnings())
        .containsExactly("--stop-words: 'New York' can never match: it holds white space");
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "zh"})
  void everyBuiltInStopWordIsAWord(String name) {
    List<String> entries = WordLists.builtInStopWords(name);
    assertThat(entries).hasSizeGreaterThan(200);
    assertThat(rules().stopWords(entries).build().warnings()).isEmpty();
  }

  private static void assertRefused(String name, ThrowingCallable call) {
    assertThatIllegalArgumentException().isThrownBy(call).withMessageStartingWith(name);
  }
}
