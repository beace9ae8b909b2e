package dev.wordmill;

import static dev.wordmill.ListedWordsTest.top;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.context.Concordance;
import dev.wordmill.context.WordLines;
import dev.wordmill.count.CountSettings;
import dev.wordmill.rank.TopWords;
import dev.wordmill.words.Search;
import dev.wordmill.words.WordRules;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Wildcards, merged phrases, words to keep and categories. */
final class ListSyntaxTest {
  private static final String[] WORDS = "ha ha ha ho hot shot tax taxes a of".split(" ");
  private static final String[] TERMS = "ha ha ho h* *ot *o* tax* t*s a of *".split(" ");
  private static final String[] GAPS = {" ", " ", " ", "\n", ", ", "-", " -- ", "。"};

  /** Some words of a text, and what they count as. */
  private record Span(String name, int first, int end) {}

  private static WordRules.Builder words() {
    return WordRules.WORDS.toBuilder();
  }

  private static String count(WordRules.Builder rules, String text) throws IOException {
    return top(CountSettings.WHITESPACE.withWords(rules.build()), text, TopWords.ALL);
  }

  private static List<String> randomEntries(Random random, int mostTerms) {
    List<String> entries = new ArrayList<>();
    for (int left = 1 + random.nextInt(4); left > 0; ) {
      StringJoiner entry = new StringJoiner(" ");
      random.ints(1 + random.nextInt(mostTerms), 0, TERMS.length).forEach(n -> entry.add(TERMS[n]));
      if (entry.toString().matches(".*[a-z].*")) {
        entries.add(entry.toString());
        left--;
      }
    }
    return entries;
  }

  /** The distinct stretches that some entries match, in the order of their starts. */
  private static List<Span> find(String name, List<String> entries, List<String> words) {
    List<Span> spans = new ArrayList<>();
    for (int first = 0; first < words.size(); first++) {
      for (int end = first + 1; end <= Math.min(words.size(), first + 3); end++) {
        String stretch = String.join(" ", words.subList(first, end));
        if (entries.stream().anyMatch(entry -> stretch.matches(entry.replace("*", "[^ ]*")))) {
          spans.add(new Span(name.isEmpty() ? stretch : name, first, end));
        }
      }
    }
    return spans;
  }

  private static List<Span> longestFirst(List<Span> spans) {
    List<Span> sorted = new ArrayList<>(spans);
    sorted.sort(Comparator.comparing((Span s) -> s.first - s.end).thenComparing(Span::first));
    List<Span> winners = new ArrayList<>();
    for (Span span : sorted) {
      if (winners.stream().allMatch(won -> won.end <= span.first || span.end <= won.first)) {
        winners.add(span);
      }
    }
    return winners;
  }

  private static List<String> merged(List<String> phrases, List<String> words) {
    List<String> merged = new ArrayList<>(words);
    List<Span> winners = longestFirst(find("hoax", phrases, words));
    winners.sort(Comparator.comparing(span -> -span.first));
    for (Span span : winners) {
      merged.subList(span.first + 1, span.end).clear();
      merged.set(span.first, span.name);
    }
    return merged;
  }

  /** Random lists, alone and together, and the obvious way to apply them. */
  private static final class Lists {
    final WordRules.Builder rules = words();
    final List<String> phrases = new ArrayList<>();
    final List<String> only = new ArrayList<>();
    final Map<String, List<String>> categories = new TreeMap<>();
    final boolean hasStopWords;

    Lists(Random random, int kind) {
      int mostTerms = 1 + random.nextInt(3);
      if (random.nextBoolean()) {
        // No entry below names z, so merging does not change how those are spelled.
        randomEntries(random, 2).forEach(entry -> phrases.add(entry + " z"));
        phrases.addAll(List.of("z z", "z z *"));
        rules.merge(List.of("hoax, " + String.join(", ", phrases)));
      }
      if (kind == 0) {
        only.addAll(randomEntries(random, mostTerms));
        rules.only(only);
      } else if (kind == 1) {
        List.of("A", "B", "C").forEach(n -> categories.put(n, randomEntries(random, mostTerms)));
        rules.categories(categories);
      }
      hasStopWords = random.nextBoolean();
      if (hasStopWords) {
        rules.stopWords(List.of("*ot", "*es")).keepWords(List.of("sh*"));
      }
    }

    boolean keeps(String word) {
      return !hasStopWords || !word.matches(".*(ot|es)") || word.startsWith("sh");
    }

    List<String> rowsOf(List<String> words, int ngram) {
      List<String> rows = new ArrayList<>();
      find("", only, words).stream().map(Span::name).filter(this::keeps).forEach(rows::add);
      categories.forEach(
          (name, entries) -> {
            List<Span> spans = find(name, entries, words);
            spans.removeIf(span -> span.end == span.first + 1 && !keeps(words.get(span.first)));
            longestFirst(spans).forEach(span -> rows.add(name));
          });
      for (int i = 0; only.isEmpty() && categories.isEmpty() && i + ngram <= words.size(); i++) {
        if (words.subList(i, i + ngram).stream().allMatch(this::keeps)) {
          rows.add(String.join(" ", words.subList(i, i + ngram)));
        }
      }
      return rows;
    }
  }

  private static List<String> randomWords(Random random) {
    return random
        .ints(1 + random.nextInt(150), 0, WORDS.length + 3)
        .mapToObj(n -> n < WORDS.length ? WORDS[n] : "z")
        .toList();
  }

  private static String written(List<String> words, Random random) {
    StringBuilder text = new StringBuilder();
    words.forEach(word -> text.append(word).append(GAPS[random.nextInt(GAPS.length)]));
    return text.toString();
  }

  private static Wordmill tiny(CountSettings settings, Folder folder, Random random)
      throws IOException {
    return Wordmill.builder()
        .settings(settings)
        .resources(Resources.defaults().withTempDir(folder.make("temp" + random.nextLong())))
        .sizes(TestSizes.tiny(random))
        .build();
  }

  @Property(tries = 300, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void countsAgreeWithNaiveOnes(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    int kind = random.nextInt(4);
    int ngram = kind == 3 ? 2 : 1;
    Lists lists = new Lists(random, kind);
    boolean hasDocuments = random.nextBoolean();
    Map<String, NaiveGroups.Figures> expected = new TreeMap<>();
    long total = 0;
    try (Folder folder = new Folder()) {
      List<String> inputs = new ArrayList<>();
      for (int file = random.nextInt(3); file >= 0; file--) {
        List<String> words = randomWords(random);
        String text = written(words, random);
        inputs.add(folder.write(file + ".txt", text));
        words = merged(lists.phrases, words);
        total += Math.max(0, words.size() + 1 - ngram);
        Set<String> seen = new HashSet<>();
        for (String row : lists.rowsOf(words, ngram)) {
          int documents = hasDocuments && seen.add(row) ? 1 : 0;
          expected.merge(row, new NaiveGroups.Figures(1, documents), NaiveGroups.Figures::plus);
        }
        assertThat(lists.rules.build().words(text))
            .containsExactlyInAnyOrderElementsOf(lists.rowsOf(words, 1));
      }
      CountSettings settings =
          CountSettings.WHITESPACE
              .withWords(WordRules.fromProperties(lists.rules.build().toProperties()))
              .withNgram(ngram)
              .withDocumentFrequency(hasDocuments);
      Map<String, NaiveGroups.Figures> actual = new TreeMap<>();
      List<String> rows = new ArrayList<>();
      try (Counts counts = tiny(settings, folder, random).count(inputs);
          TopWords top = TopWords.of(counts, TopWords.ALL, Resources.defaults())) {
        top.forEach(
            word -> {
              rows.add(word.text());
              if (word.count() > 0) {
                actual.put(word.text(), new NaiveGroups.Figures(word.count(), word.documents()));
              }
            });
        assertThat(rows).hasSize((int) top.size()).doesNotHaveDuplicates();
        assertThat(counts.summary().words()).isEqualTo(total);
      }
      assertThat(rows).containsAll(lists.categories.keySet()).noneMatch(row -> row.contains("*"));
      assertThat(actual).as("%s", settings.words()).isEqualTo(expected);
    }
  }

  @Property(tries = 150, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void questionsInOrderSeeTheSameWords(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Lists lists = new Lists(random, 2);
    WordRules rules = lists.rules.build();
    List<String> alternatives = randomEntries(random, 3);
    List<String> words = randomWords(random);
    List<String> merged = merged(lists.phrases, words);
    try (Folder folder = new Folder()) {
      Wordmill engine = tiny(CountSettings.WHITESPACE.withWords(rules), folder, random);
      List<String> input = List.of(folder.write("a.txt", written(words, random)));
      ByteArrayOutputStream lines = new ByteArrayOutputStream();
      engine.read(engine.list(input, null), new WordLines(rules, lines));
      assertThat(lines.toString(UTF_8).strip().replaceAll("\\s+", " "))
          .isEqualTo(String.join(" ", lists.rowsOf(merged, 1)));

      Search search = new Search(rules, String.join("|", alternatives));
      Concordance matches = new Concordance(search, random.nextInt(3), Long.MAX_VALUE, m -> {});
      assertThat(engine.read(engine.list(input, null), matches).words())
          .as("%s in %s", search, merged)
          .isEqualTo(find("", alternatives, merged).size());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Tax*;taxes;levy     | tax Taxes taxes syntax         | taxes=2, tax=1, levy=0
      *ness;un*able       | ness kindness unable nests     | kindness=1, ness=1, unable=1
      state of *          | state of war. State of; peace  | state of peace=1, state of war=1
      covid-* cases;*-led | covid-19 cases, state-led led  | covid-19 cases=1, state-led=1
      co*                 | covid-19                       | covid=1
      经济*;*主义           | 经济学。社会主义。经济             | 社会主义=1, 经济=1, 经济学=1
      f**k;*;fig          | fork fig *                     | fig=1, f**k=0
      """)
  void aWildcardGivesARowForEachWord(String entries, String text, String expected)
      throws IOException {
    assertThat(count(words().only(List.of(entries.split(";"))), text)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      economy, tax*, job*                     | tax taxes jobs                | economy=3
      economy, tax*/taxi, cab                 | tax taxi cab                  | taxi=2, economy=1
      jane, miss bennet                       | Miss Bennet, Miss Lucas; Jane | jane=2, lucas=1, miss=1
      ny, new york/nyt, new york times        | New York Times in New York    | in=1, ny=1, nyt=1
      united states, usa                      | United States, USA            | united_states=2
      economy, tax*, job/haven, tax haven     | tax haven job haven           | haven=2, economy=1
      """)
  void theLongestVariantBecomesOneWord(String lines, String text, String expected)
      throws IOException {
    assertThat(count(words().merge(List.of(lines.split("/"))), text)).isEqualTo(expected);
  }

  @Test
  void anEntryIsMergedLikeTheText() throws IOException {
    WordRules.Builder rules = words().merge(List.of("jane, miss bennet"));
    assertThat(count(rules.only(List.of("Miss Bennet said")), "Jane said; Miss Bennet said"))
        .isEqualTo("jane said=2");
  }

  /**
   * The counts follow from the rule of quanteda's tokens_lookup, with its nested scope of a key.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      united states,united states of america,america | america | the United States of America | one=1, two=1
      tax*,taxes,*es    | tax*   | taxes          | one=1, two=1
      a b,b c d,a       | a b    | a b c d        | one=2, two=1
      a b,b c,c         | b c    | a b c          | one=2, two=1
      ha ha             | ha     | ha ha ha ha ha | two=5, one=2
      not *,good        | absent | not good, good | one=2, two=0
      """)
  void aStretchCountsOnceInEachCategory(String one, String two, String text, String expected)
      throws IOException {
    Map<String, List<String>> categories =
        Map.of("one", List.of(one.split(",")), "two", List.of(two));
    assertThat(count(words().categories(categories), text)).isEqualTo(expected);
  }

  @Test
  void aRunOfRivalsMayBeLongerThanABatch() {
    String laugh = "ha ".repeat(10_001);
    assertThat(words().categories(Map.of("x", List.of("ha ha"))).build().words(laugh))
        .hasSize(5000);
    assertThat(words().merge(List.of("x, ha ha")).build().words(laugh))
        .hasSize(5001)
        .endsWith("x", "ha");
  }

  @Test
  void keptWordsAreExemptFromStopListsOnly() throws IOException {
    WordRules.Builder rules = words().builtInStopWords("en").keepWords(List.of("No*")).minLength(3);
    assertThat(count(rules, "no not the nor")).isEqualTo("nor=1, not=1");
  }

  @Test
  void otherRulesHaveNoWildcards() throws IOException {
    assertThat(count(WordRules.builder().only(List.of("tax*")), "tax* taxes")).isEqualTo("tax*=1");
  }

  @Test
  void aWildcardBesideASymbolGetsAWarning() {
    assertThat(words().only(List.of("#tag*")).build().deadEntries())
        .singleElement()
        .asString()
        .contains("'#tag*'", "only whole");
  }
}
