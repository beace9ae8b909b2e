package dev.wordmill.words;

import static dev.wordmill.words.Words.rules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wordmill.words.WordRules.Case;
import dev.wordmill.words.WordRules.Split;
import dev.wordmill.words.lists.BuiltInStopWords;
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
            rules().hanWindows(true),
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
    assertRefused("unknown language", () -> rules().language(tag));
  }

  @Test
  void refusesBadSettingsByName() {
    assertRefused(
        "a dictionary needs", () -> WordRules.builder().dictionary(List.of("C++")).build());
    assertRefused(
        "there is no built-in list 'xx'; use a file, or one of ar, bg",
        () -> rules().builtInStopWords("xx"));
    assertRefused("an entry holds a line break", () -> rules().stopWords(List.of("a\nb")));
    assertRefused("cannot be negative", () -> rules().minLength(-1));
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
    assertThat(rules.deadEntries())
        .map(entry -> entry.kind() + ": " + entry)
        .containsExactly(
            "STOP_WORD: '\u001B[' can never match: it holds no word",
            "STOP_WORD: 'F#' can never match: it is read as 'f'",
            "STOP_WORD: 'New York' can never match: it is read as 'new', 'york'",
            "STOP_WORD: '喜欢音乐' can never match: it is read as '喜欢', '音乐'",
            "DICTIONARY_WORD: '你好，世界' can never match: text is always cut at spaces and at 。，、；：！？");
    assertThat(WordRules.builder().stopWords(List.of("F#", "New York")).build().deadEntries())
        .map(entry -> entry.kind() + ": " + entry)
        .containsExactly("STOP_WORD: 'New York' can never match: it holds white space");
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "zh"})
  void everyBuiltInStopWordIsAWord(String name) {
    List<String> entries = BuiltInStopWords.of(name);
    assertThat(entries).hasSizeGreaterThan(200);
    assertThat(rules().stopWords(entries).build().deadEntries()).isEmpty();
  }

  @Test
  void punctuationInAPublishedListGetsNoWarning() {
    List<String> marks = List.of("，", "———", "……", "! !", "_", "￥");
    assertThat(rules().stopWords(marks).dictionary(marks).build().deadEntries()).isEmpty();
    assertThat(WordRules.builder().stopWords(marks).build().deadEntries()).isEmpty();
  }

  @Test
  void everyLanguageThatIsNamedHasAList() {
    assertThat(WordRules.BUILT_IN_STOP_WORDS)
        .hasSizeGreaterThan(30)
        .allSatisfy(
            tag ->
                assertThat(BuiltInStopWords.of(tag))
                    .hasSizeGreaterThan(40)
                    .noneMatch(word -> word.matches(".*[#|\\s].*")));
  }

  private static void assertRefused(String name, ThrowingCallable call) {
    assertThatIllegalArgumentException().isThrownBy(call).withMessageStartingWith(name);
  }
}
