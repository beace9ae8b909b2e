package dev.wordmill;

import static dev.wordmill.Counting.assertRefusal;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wordmill.count.CountSettings;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.rank.TopWords;
import dev.wordmill.words.WordRules;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.TreeMap;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Counting only a list, and merging variants. */
final class ListedWordsTest {
  private static final CountSettings SAVED =
      CountSettings.WHITESPACE.withReading(ReadSettings.DEFAULT.withSavedCounts(true));

  @Property(tries = 200, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void agreesWithANaiveMatcher(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    try (RandomDocuments input = new RandomDocuments(random)) {
      boolean hasPhrases = random.nextBoolean();
      List<String> entries = new ArrayList<>(NaiveText.PHRASES);
      entries.removeIf(entry -> entry.contains(" ") && !hasPhrases);
      boolean hasGroups = random.nextBoolean();
      boolean hasDocuments = random.nextBoolean();
      Map<String, Long> totals = new TreeMap<>();
      Map<String, NaiveGroups.Figures> expected = new TreeMap<>();
      for (RandomDocuments.Document document : input.documents) {
        String group = hasGroups ? document.file() : "";
        document
            .values()
            .forEach(value -> totals.merge(group, (long) value.words.size(), Long::sum));
        for (String entry : entries) {
          int count =
              document.values().stream()
                  .mapToInt(value -> value.find(entry, input.rules).size())
                  .sum();
          expected.merge(
              group + ":" + entry,
              new NaiveGroups.Figures(count, hasDocuments && count > 0 ? 1 : 0),
              NaiveGroups.Figures::plus);
        }
      }
      CountSettings settings =
          input
              .settings
              .withWords(input.rules.toBuilder().only(entries).build())
              .withDocumentFrequency(hasDocuments)
              .withGrouping(hasGroups ? Grouping.by("file") : Grouping.NONE);

      Map<String, NaiveGroups.Figures> actual = new TreeMap<>();
      try (Counts counts = input.wordmill(settings).count(input.inputs);
          TopWords top =
              TopWords.byGroup(counts, TopWords.Rank.COUNT, TopWords.ALL, input.resources)) {
        top.forEach(
            word -> {
              assertThat(word.group().words()).isEqualTo(totals.get(word.group().name()));
              actual.put(
                  word.group().name() + ":" + word.text(),
                  new NaiveGroups.Figures(word.count(), word.documents()));
            });
        assertThat(top.size()).isEqualTo(expected.size());
      }
      assertThat(actual).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      COVID-19          | covid-19 Covid–19 covid 19 covid19 covid/19 | covid-19=2
      U.S.;U.S. Army    | the U.S. army, us, u.s                      | u.s=2, u.s army=1
      into;in to        | in to into in, to                           | in to=2, into=1
      ha ha             | ha ha ha                                    | ha ha=2
      改革开放;开           | 改革开放。改革，开放。改革 开放                          | 改革开放=1, 开=0
      C;C++;C#          | C, C++ and c++; C#.                         | c++=2, c=1, c#=1
      (#tag);.NET;50%   | #tag tag .net net 50% 50 150%               | #tag=1, .net=1, 50%=1
      l’eau;Fig;fig     | L'eau, l eau, ﬁg                            | fig=1, l'eau=1
      """)
  void entriesAreSpelledLikeTheText(String entries, String text, String expected)
      throws IOException {
    assertThat(top(words(only(entries)), text, TopWords.ALL)).isEqualTo(expected);
  }

  @Test
  void filtersTestAnEntryAsAWhole() throws IOException {
    WordRules.Builder rules = only("State of the Union;the;fig;--").builtInStopWords("en");
    assertThat(top(words(rules), "the state of the union", 9))
        .isEqualTo("state of the union=1, fig=0");
    assertThat(rules.build().deadEntries()).singleElement().asString().contains("'the'", "filter");
  }

  @Test
  void zerosFillTheLimitButNeverStandForARareEntry() throws IOException {
    CountSettings settings = words(only("a;b;c;d"));
    assertThat(top(settings, "d d c", 3)).isEqualTo("d=2, c=1, a=0");
    assertThat(top(settings, "d d c", 1)).isEqualTo("d=2");
    assertThat(top(settings.withMinCount(2), "d d c", 3)).isEqualTo("d=2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      Colour, color\tCOLOURS | color Colours colour       | colour=3
      be -> am,is,,          | am is be                   | be=3
      email e-mail           | E-mail email e mail        | email=2, e=1, mail=1
      cpp C++                | C++ C                      | c=1, cpp=1
      诸葛亮，孔明、卧龙先生            | 孔明。卧龙先生。诸葛亮                | 诸葛亮=3
      see saw;saw sawed saw  | saw sawed                  | saw=1, see=1
      """)
  void variantsCountAsOneWord(String lines, String text, String expected) throws IOException {
    WordRules.Builder rules = WordRules.WORDS.toBuilder().merge(List.of(lines.split(";")));
    assertThat(top(words(rules), text, 9)).isEqualTo(expected);
    assertThat(rules.build().deadEntries()).isEmpty();
    assertThat(WordRules.fromProperties(rules.build().toProperties())).isEqualTo(rules.build());
  }

  @Test
  void aChineseVariantIsNotLostToItsNeighbours() {
    WordRules merged = WordRules.WORDS.toBuilder().merge(List.of("劉備，玄德")).build();

    assertThat(WordRules.WORDS.words("玄德聞言")).doesNotContain("玄德");
    assertThat(merged.words("玄德聞言")).startsWith("劉備");
  }

  @Test
  void aSpreadsheetsLineIsRead() throws IOException {
    WordRules.Builder rules = WordRules.WORDS.toBuilder().merge(List.of("usa;\"U.S.\"; America;;"));

    assertThat(top(words(rules), "U.S. USA America", 9)).isEqualTo("usa=3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "usa, united states",
        "united states\tusa",
        "usa;\"united states\";;",
        "usa \"united states\"",
        "usa -> united states"
      })
  void aPhraseAmongVariantsNeedsRealWords(String line) {
    assertThat(WordRules.WORDS.toBuilder().merge(List.of(line)).build().words("United States"))
        .hasSize(1);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> WordRules.builder().merge(List.of(line)).build())
        .withMessageContaining("'united states' is a phrase");
  }

  @ParameterizedTest
  @CsvSource({"covid-19, covid 19", "War, war", "C++, c", "改革开放, 改革 开放"})
  void anEntryThatWasSavedInAnotherFormIsNotZero(String entry, String saved) throws IOException {
    CountSettings listed = SAVED.withWords(WordRules.builder().only(List.of(entry)).build());
    String counts = saved.replace(" ", "\t1\n") + "\t1\n";

    assertThat(top(listed, counts, 9)).isEmpty();
    assertThat(top(listed, counts + entry + "\t2\n", 9)).isEqualTo(entry + "=2");
    assertThat(top(listed, counts + "fig,\t1\n", 9))
        .as("no word shows how the text was cut")
        .isEmpty();
    assertThat(top(listed, counts + "好。\t1\n", 9)).isEmpty();
  }

  @Test
  void aWordThatAPlainListLacksHasNoRow() throws IOException {
    assertThat(top(SAVED.withWords(only("Fig;yam").build()), "fig\t1\n", 9)).isEqualTo("fig=1");
    assertThat(top(SAVED.withWords(only("e-mail").build()), "e\t1\nmail\t1\n", 9)).isEmpty();
  }

  @Test
  void mergingComesBeforeFiltersListsAndNgrams() throws IOException {
    WordRules merged = WordRules.WORDS.toBuilder().merge(List.of("go went", "wend went")).build();
    String text = "went home go home";
    assertThat(merged.deadEntries())
        .singleElement()
        .asString()
        .contains("'went'", "'go'", "'wend'");
    assertThat(top(words(merged.toBuilder().stopWords(List.of("go"))), text, 9))
        .isEqualTo("home=2");
    assertThat(top(words(merged.toBuilder().only(List.of("went home"))), text, 9))
        .isEqualTo("go home=2");
    assertThat(top(words(merged.toBuilder()).withNgram(2), text, 1)).isEqualTo("go home=2");
  }

  @Test
  void savedWordsAreMatchedWhole() throws IOException {
    CountSettings listed =
        SAVED.withWords(WordRules.builder().only(List.of("new", "new york")).build());
    assertThat(top(listed, "new\t5\nyork\t4\nnew york\t3\n", 9)).isEqualTo("new=5, new york=3");
    assertThat(top(listed, "new\t5\nyork\t4\n", 9)).isEqualTo("new=5");
    assertThat(top(listed, "new york\t3\n", 9)).isEqualTo("new york=3");
    assertThat(top(SAVED.withWords(only("fig").build()), "Fig,\t2\nfig\t3\n", 9))
        .isEqualTo("fig=5");
    assertRefusal(() -> top(SAVED.withWords(only("a b").build()), "a\t1\n", 9))
        .contains("lost the order");

    CountSettings merged = SAVED.withWords(WordRules.builder().merge(List.of("go went")).build());
    assertThat(top(merged, "went on\t2\ngo on\t1\nwent\t1\n", 9)).isEqualTo("go on=3, go=1");
    assertRefusal(() -> top(merged.withDocumentFrequency(true), "go\t1\t1\n", 9))
        .contains("count twice");
  }

  @Test
  void entriesHaveLimits() {
    assertThat(only("a ".repeat(100)).build().phrases().size()).isOne();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> only("a ".repeat(101)).build().phrases())
        .withMessageContaining("100 words");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> WordRules.builder().dictionary(List.of("a-".repeat(2000) + "b")))
        .withMessageContaining("100 characters");
    assertThatIllegalArgumentException().isThrownBy(() -> WordRules.builder().only(List.of()));
  }

  private static WordRules.Builder only(String entries) {
    return WordRules.WORDS.toBuilder().only(List.of(entries.split(";")));
  }

  private static CountSettings words(WordRules.Builder rules) {
    return CountSettings.WHITESPACE.withWords(rules.build());
  }

  static String top(CountSettings settings, String text, long limit) throws IOException {
    StringJoiner rows = new StringJoiner(", ");
    InputStream in = new ByteArrayInputStream(text.getBytes(UTF_8));
    try (Counts counts =
            Wordmill.builder().settings(settings).standardInput(in).build().count(List.of("-"));
        TopWords top = TopWords.byGroup(counts, TopWords.Rank.COUNT, limit, Resources.defaults())) {
      top.forEach(word -> rows.add(word.text() + "=" + word.count()));
    }
    return rows.toString();
  }
}
