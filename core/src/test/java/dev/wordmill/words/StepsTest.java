package dev.wordmill.words;

import static dev.wordmill.words.Words.rules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lemmas, stems and classes, and what they mean for the entries of lists. */
class StepsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "en | Darcy's dogs went | darcy dog go",
        "en | children’s ﬂies weren't 3.14 mp3s Москвы | child fly weren't 3.14 mp3s москвы",
        "de | Häuser wurden gekauft zum | haus werden kaufen zum",
        "ja | 寿司を食べました。dogs | 寿司 を 食べる ます た dogs",
        "ko | 학교에 간다 먹었다 | 학교 에 가다 먹다 었 다",
        "ko | 가는 주는 만드는 | 가다 는 주다 는 만들다 는",
        "en | lands | land",
        "en | pre-war T-shirts u-turn n = 5 m, lit | pre war t shirt u turn n 5 m light",
        "de | Prozesse Passwort Straßen | prozess passwort straße",
        "en | 食べました | 食べ まし た"
      })
  void lemmasAreDictionaryForms(String language, String text, String lemmas) {
    assertThat(rules().lemmas(language).build().words(text)).containsExactly(lemmas.split(" "));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Taxes", "TAXES", "taxes"})
  void anEnglishEntryFindsItsLemmaWhateverItsCapitals(String entry) {
    List<String> list = List.of(entry);
    assertThat(rules().lemmas("en").only(list).build().words("high taxes")).containsExactly("tax");
    assertThat(rules().lemmas("en").stopWords(list).build().words("high taxes"))
        .containsExactly("high");
  }

  @Test
  void aGermanNounDoesNotFindTheVerbThatIsSpelledLikeIt() {
    assertThat(rules().lemmas("de").only(List.of("Stand")).build().words("Stand stehen"))
        .containsExactly("stand");
  }

  @Test
  void aLemmaKeepsItsCapitalsWhereCaseIsKept() {
    assertThat(rules().lemmas("de").letterCase(WordRules.Case.KEEP).build().words("Häuser gingen"))
        .containsExactly("Haus", "gehen");
  }

  @ParameterizedTest
  @CsvSource({
    "en, Running runs universities, run run univers",
    "ru, Книги книгой ёлки, книг книг елк",
    "fr, L'amoureuse, l amour"
  })
  void stemsAreSnowballs(String language, String text, String stems) {
    assertThat(rules().stems(language).build().words(text)).containsExactly(stems.split(" "));
  }

  @ParameterizedTest
  @CsvSource({
    "zh, noun, 陈志远很喜欢北京的漂亮房间, 陈志远 北京 房间",
    "zh, name, 陈志远很喜欢北京的漂亮房间, 陈志远 北京",
    "zh, verb adj, 陈志远很喜欢北京的漂亮房间, 喜欢 漂亮",
    "zh, adv, 房間非常乾淨, 非常",
    "ja, noun, 彼は東京で静かな店を探した, 東京 店",
    "ja, adj, 彼は東京で静かな店を探した, 静か",
    "ko, noun, 그는 서울에서 책을 읽었다, 서울 책",
    "en, noun, The old government quickly left London, government london",
    "en, adj adv, The old government quickly left London, old quickly",
    "de, noun, Wir essen das gute Essen, essen"
  })
  void classesFilterLikeAStopList(String language, String classes, String text, String kept) {
    WordRules.Builder rules = rules().language(language).wordClasses(List.of(classes.split(" ")));
    assertThat(rules.build().words(text)).containsExactly(kept.split(" "));
    assertThat(Words.of(text, rules)).hasSameSizeAs(Words.of(text, rules().language(language)));
  }

  @Test
  void theFormsOfAJapaneseVerbAreOneWord() {
    WordRules verbs = rules().lemmas("ja").wordClasses(List.of("verb")).build();
    assertThat(verbs.words("お茶を飲んだ。お茶を飲みます。お茶を飲む。")).containsExactly("飲む", "飲む", "飲む");
  }

  @Test
  void anEntryOfTheDictionaryIsANounUnlessItsClassIsKnown() {
    WordRules.Builder nouns = rules().wordClasses(List.of("noun"));
    assertThat(nouns.dictionary(List.of("青禾岭", "漂亮", "C++")).build().words("青禾岭很漂亮 C++"))
        .containsExactly("青禾岭", "c++");
  }

  @Test
  void anEntryMatchesAsTypedAndAfterTheSteps() {
    String text = "universities went univ";
    assertThat(rules().stems("en").only(List.of("univers")).build().words(text))
        .containsExactly("univers", "univ");
    assertThat(rules().lemmas("en").only(List.of("university goes")).build().words(text))
        .containsExactly("university go");
    assertThat(rules().lemmas("en").stopWords(List.of("goes")).build().words(text))
        .containsExactly("university", "univ");
    assertThat(rules().lemmas("ko").only(List.of("먹다")).build().words("먹었다 먹다"))
        .containsExactly("먹다", "먹다");
  }

  @Test
  void aMergedWordIsShownAsTypedAndTakesItsOwnStem() {
    WordRules merged = rules().stems("en").merge(List.of("economy, taxes")).build();
    assertThat(merged.words("economies tax taxed"))
        .containsExactly("economy", "economy", "economy");
  }

  @Test
  void aKoreanParticleInTheStopListRemovesNoVerb() {
    assertThat(rules().lemmas("ko").builtInStopWords("ko").build().words("학교가 간다"))
        .containsExactly("학교", "가다");
  }

  @Test
  void aVariantAsAStopWordLeavesItsWordAndGetsAWarning() {
    WordRules.Builder rules = rules().merge(List.of("colour color")).stopWords(List.of("color"));
    assertThat(rules.build().words("color colour")).containsExactly("colour", "colour");
    assertThat(rules.build().deadEntries())
        .singleElement()
        .hasToString("'color' can never match: it is merged into 'colour' first");
    assertThat(rules.stopWords(List.of("colour")).build().deadEntries()).isEmpty();
    assertThat(rules().merge(List.of("thee you")).builtInStopWords("en").build().deadEntries())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"de, dass wurde sowie", "ru, это также который", "ja, でした ではありません"})
  void theStopListsHaveTheCommonestFunctionWords(String language, String text) {
    assertThat(rules().builtInStopWords(language).build().words(text)).isEmpty();
  }

  @Test
  void anEntryMayStartOrEndInsideAGuessedName() {
    String text = "贾政笑道：好。";
    assertThat(WordRules.WORDS.words(text)).containsExactly("贾政笑", "道", "好");
    assertThat(rules().only(List.of("贾政", "政笑", "笑道", "贾政笑", "贾", "笑")).build().words(text))
        .containsExactlyInAnyOrder("贾政", "政笑", "笑道", "贾政笑");
    List<String> phrases = List.of("者陈志", "记者 陈志", "记者 志远", "陈志 报道", "远 报道", "远");
    assertThat(rules().only(phrases).build().words("记者陈志远报道")).containsExactly("记者 陈志", "远 报道");
    assertThat(rules().only(List.of("数据")).build().words("数据库")).isEmpty();
  }

  @Test
  void aHunspellDictionaryGivesItsRoots(@TempDir Path folder) throws IOException {
    Path roots = Files.writeString(folder.resolve("x.dic"), "2\nкнига/A\nМосква/A\n");
    WordRules rules = rules().lemmas(roots.toString()).build();
    assertThatThrownBy(() -> rules.words("книги"))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageEndingWith("x.aff: no such file");

    Files.writeString(folder.resolve("x.aff"), "SET UTF-8\nSFX A Y 2\nSFX A а и а\nSFX A а ой а\n");
    assertThat(rules.words("Книги книгой Москвой столы"))
        .containsExactly("книга", "книга", "москва", "столы");
  }

  @Test
  void theSettingsAreCheckedAndSurviveAsText() {
    WordRules rules =
        rules().lemmas("en-GB").stems("de").wordClasses(List.of("verb", "adj")).build();
    assertThat(WordRules.fromProperties(rules.toProperties()))
        .isEqualTo(rules)
        .isEqualTo(rules.toBuilder().build())
        .isNotEqualTo(rules.toBuilder().lemmas("de").build());
    assertThatThrownBy(() -> rules().lemmas("ru")).hasMessageContaining("Hunspell");
    assertThatThrownBy(() -> rules().stems("zh")).hasMessageContaining("no stemmer");
    assertThatThrownBy(() -> rules().wordClasses(List.of("n"))).hasMessageContaining("noun, name");
    assertThatThrownBy(() -> WordRules.builder().stems("en").build()).hasMessageContaining("WORDS");
  }
}
