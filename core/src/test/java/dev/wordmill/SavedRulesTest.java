package dev.wordmill;

import static dev.wordmill.Counting.assertRefusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.count.CountSettings;
import dev.wordmill.count.Plan;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.listing.InputListing;
import dev.wordmill.output.OutputSettings;
import dev.wordmill.rank.Keywords;
import dev.wordmill.rank.TopWords;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;
import net.jqwik.api.statistics.Statistics;

/** What may be asked of saved results, and what they pass on to those made from them. */
final class SavedRulesTest {
  private static final CountSettings TOKENS = CountSettings.WHITESPACE;
  private static final CountSettings WORDS = TOKENS.withWords(WordRules.WORDS);
  private static final List<String> LIST = List.of("new york", "new", "york");
  private static final String[] VOCABULARY =
      "the The and New new york York, covid-19 colour color Colour a 7 #tag (tea) tea c++"
          .split(" ");

  private Folder folder;
  private String text;
  private int results;

  @BeforeTry
  void makeText() throws IOException {
    folder = new Folder();
    text = folder.write("a.txt", "New York and new york");
  }

  @AfterTry
  void removeFolder() throws IOException {
    folder.close();
  }

  private static CountSettings with(CountSettings settings, UnaryOperator<WordRules.Builder> more) {
    return settings.withWords(more.apply(settings.words().toBuilder()).build());
  }

  private static CountSettings only(CountSettings settings, String... entries) {
    return with(settings, rules -> rules.only(List.of(entries)));
  }

  private static CountSettings saved(CountSettings settings) {
    return settings.withReading(settings.reading().withSavedCounts(true));
  }

  private static Wordmill engine(CountSettings settings) {
    return Wordmill.builder().settings(settings).build();
  }

  private String save(CountSettings settings, String... inputs) throws IOException {
    String out = folder.at("result" + results++);
    engine(settings)
        .wordcount(List.of(inputs), out, OutputSettings.DEFAULT.withReducers(1 + results % 3));
    return out;
  }

  /** Each row with its group's total, as in {@code new=2/5}. */
  private static String top(CountSettings settings, String... inputs) throws IOException {
    StringJoiner rows = new StringJoiner(", ");
    try (Counts counts = engine(settings).count(List.of(inputs));
        TopWords top =
            TopWords.byGroup(counts, TopWords.Rank.COUNT, TopWords.ALL, Resources.defaults())) {
      top.forEach(word -> rows.add(word.text() + "=" + word.count() + "/" + word.group().words()));
    }
    return rows.toString();
  }

  private static String keywords(CountSettings settings, String target, String reference)
      throws IOException {
    Wordmill ofText = engine(settings);
    Wordmill ofSaved = engine(saved(settings));
    InputListing texts = ofText.list(List.of(target), null);
    InputListing counted = ofSaved.list(List.of(reference), null);
    StringJoiner rows = new StringJoiner(", ");
    try (Counts one = ofText.count(texts);
        Counts other = ofSaved.count(counted, Plan.of(saved(settings), counted, texts));
        Keywords found = Keywords.of(one, other, TopWords.ALL, Resources.defaults())) {
      found.forEach(word -> rows.add(word.text()));
    }
    return rows.toString();
  }

  @Example
  void phrasesAreNotCutAgainAndKeepTheTotalOfTheirText() throws IOException {
    String result = save(with(WORDS, rules -> rules.only(LIST)), text);
    assertThat(top(saved(WORDS), result)).isEqualTo("new=2/5, new york=2/5, york=2/5");
    assertThat(top(saved(TOKENS), result)).isEqualTo("new=2/5, new york=2/5, york=2/5");
  }

  @Example
  void whatAListHasRemovedIsNeverTakenForAbsent() throws IOException {
    String result = save(with(WORDS, rules -> rules.only(LIST)), text);
    assertRefusal(() -> keywords(WORDS, text, result)).contains("'and'", "only", "IGNORE_RULES");
    String again = save(saved(TOKENS), result);
    assertRefusal(() -> top(saved(only(TOKENS, "and")), again)).contains("'and'", "only");
    // These two lists have the same hashCode.
    String ofOther = save(only(TOKENS, "an"), folder.write("b.txt", "an c0 c0"));
    assertRefusal(() -> top(saved(only(TOKENS, "c0")), ofOther)).contains("'c0'");
  }

  @Example
  void savedTokensGiveTheLemmasStemsAndClassesOfTheirText() throws IOException {
    String mixed = folder.write("b.txt", "Darcy's dogs went, Dogs go. 7 お茶を飲んだ。飲む 학교에 간다 很难吃");
    String tokens = save(TOKENS, mixed);
    for (CountSettings asked :
        List.of(
            with(WORDS, rules -> rules.lemmas("en")),
            with(WORDS, rules -> rules.lemmas("ja").stems("en")),
            with(WORDS, rules -> rules.lemmas("ko").wordClasses(List.of("verb", "adj"))),
            with(WORDS, rules -> rules.lemmas("en").only(List.of("goes"))))) {
      String expected = top(asked, mixed);
      assertThat(expected).isNotEqualTo(top(WORDS, mixed));
      assertThat(top(saved(asked), tokens)).isEqualTo(expected);
      assertThat(top(saved(asked), save(asked, mixed))).isEqualTo(expected);
    }
    String korean = save(with(WORDS, rules -> rules.lemmas("ko")), mixed);
    assertThat(top(saved(only(TOKENS, "가다")), korean)).startsWith("가다=1/");
  }

  @Example
  void lemmasAndClassesNeedTheTokensAsTheyWereWritten() throws IOException {
    CountSettings english = with(WORDS, rules -> rules.language("en"));
    CountSettings nouns = with(english, rules -> rules.wordClasses(List.of("noun")));
    CountSettings lemmas = with(WORDS, rules -> rules.lemmas("en"));
    String words = save(english, text);
    String lower = save(with(TOKENS, rules -> rules.letterCase(WordRules.Case.LOWER)), text);
    assertRefusal(() -> top(saved(nouns), words)).contains("pos noun");
    assertRefusal(() -> top(saved(lemmas), words)).contains("lemmas en");
    assertRefusal(() -> top(saved(lemmas), lower)).contains("as they were written", "lemmas en");
    assertRefusal(() -> top(saved(TOKENS), save(WORDS, text), save(lemmas, text)))
        .contains("lemmas");

    String ofNouns = save(nouns, text);
    assertRefusal(() -> top(saved(TOKENS), words, ofNouns)).contains("pos noun");
    assertRefusal(() -> top(saved(only(TOKENS, "and")), ofNouns)).contains("'and'", "pos noun");
    assertRefusal(() -> keywords(english, text, ofNouns)).contains("pos noun");
    assertThat(keywords(nouns, folder.write("c.txt", "government government"), ofNouns))
        .isEqualTo("government");
  }

  @Example
  void wildcardsAndCategoriesAreAnsweredOnlyFromAllTheWords() throws IOException {
    Map<String, List<String>> places = Map.of("and", List.of("n*", "new", "york"));
    CountSettings asked = with(TOKENS, rules -> rules.categories(places));
    String words = save(WORDS, text);
    assertThat(top(saved(asked), words)).isEqualTo("and=4/5");
    assertThat(top(saved(only(TOKENS, "*n*")), words)).isEqualTo("new=2/5, and=1/5");
    assertRefusal(() -> top(saved(asked), save(WORDS.withMinCount(2), text))).contains("min-count");

    CountSettings filtered = with(WORDS, rules -> rules.builtInStopWords("en"));
    assertRefusal(() -> top(saved(only(TOKENS, "a*")), save(filtered, text))).contains("'a*'");
    String categories = save(with(filtered, rules -> rules.categories(places)), text);
    assertThat(top(saved(TOKENS), categories)).isEqualTo("and=4/5");
    assertThat(top(saved(asked), categories)).isEqualTo("and=4/5");
    assertRefusal(() -> top(saved(only(TOKENS, "and")), categories)).contains("categories");
    assertRefusal(() -> keywords(WORDS, text, categories)).contains("categories");
  }

  @Example
  void ngramsStayWhatTheyAre() throws IOException {
    String pairs = save(WORDS.withNgram(2), text);
    assertRefusal(() -> top(saved(only(WORDS, "york")), pairs)).contains("2-grams", "'york'");
    assertRefusal(() -> top(saved(TOKENS).insistingOn("ngram"), pairs))
        .contains("ngram 2", "ngram 1");
    assertThat(top(saved(WORDS.withNgram(2)), pairs)).isEqualTo(top(WORDS.withNgram(2), text));
    assertThat(top(saved(only(TOKENS, "New York", "new and")), pairs))
        .isEqualTo("new york=2/4, new and=0/4");
  }

  @Example
  void aSavedNgramThatHoldsALeftOutWordIsLeftOut() throws IOException {
    String spices = folder.write("b.txt", "salt and black sand c route 66");
    CountSettings filtered =
        with(WORDS, rules -> rules.stopWords(List.of("and")).minLength(2).noNumbers(true));
    assertThat(top(saved(filtered.withNgram(2)), save(WORDS.withNgram(2), spices)))
        .isEqualTo("black sand=1/6");
  }

  @Example
  void anEntryIsZeroOnlyIfNothingHasRemovedIt() throws IOException {
    String withoutStopWords = save(with(WORDS, rules -> rules.builtInStopWords("en")), text);
    assertRefusal(() -> top(saved(only(TOKENS, "and")), withoutStopWords))
        .contains("stop-words en");
    assertThat(top(saved(only(TOKENS, "boston")), withoutStopWords)).isEqualTo("boston=0/5");
    String frequent = save(WORDS.withMinCount(2), text);
    assertRefusal(() -> top(saved(only(TOKENS, "and")), frequent)).contains("min-count 2");
    assertThat(top(saved(only(TOKENS, "york")), frequent)).isEqualTo("york=2/5");
    assertThat(top(saved(only(TOKENS, "and")).withRulesIgnored(true), frequent)).isEmpty();
  }

  @Example
  void withoutAManifestAnAbsentEntryGetsNoRowAndIsNamed() throws IOException {
    CountSettings asked = saved(only(TOKENS, "fig", "yam"));
    String list = folder.write("list.tsv", "fig\t2\noat\t1\n");
    assertThat(top(asked, list)).isEqualTo("fig=2/3");
    assertThat(top(asked, save(asked, list))).isEqualTo("fig=2/3");
    try (Counts counts = engine(asked).count(List.of(list))) {
      TopWords.of(counts, 5, Resources.defaults()).close();
      assertThat(counts.summary().report().warnings().first())
          .singleElement()
          .asString()
          .startsWith("'yam'");
    }
  }

  @Example
  void matchesOfAPatternAreNotMatchedAgain() throws IOException {
    CountSettings tags = with(TOKENS, rules -> rules.pattern("#(\\w+)"));
    String result = save(tags, folder.write("b.txt", "#tag #tag"));
    assertThat(top(saved(tags), result)).isEqualTo("tag=2/2");
    assertRefusal(() -> top(saved(with(TOKENS, rules -> rules.pattern("a"))), result))
        .contains("pattern #");
  }

  @Example
  void resultsAreAddedOnlyIfTheirRulesAgree() throws IOException {
    String words = save(WORDS, text);
    String hadoops = save(TOKENS, text);
    assertRefusal(() -> top(saved(TOKENS), words, hadoops))
        .contains("split", "CUT_AGAIN_OR_IGNORE_RULES");
    assertThat(top(saved(WORDS), words, hadoops)).isEqualTo(top(WORDS, text, text));
    String pairs = save(WORDS.withNgram(2), text);
    assertRefusal(() -> top(saved(WORDS), words, pairs)).contains("ngram 1", "ngram 2");
    assertThat(top(saved(TOKENS).withRulesIgnored(true), words, hadoops))
        .startsWith("new=3/10, york=3/10");
    String frequent = save(WORDS.withMinCount(2), text);
    assertRefusal(() -> top(saved(TOKENS), frequent, frequent)).contains("min-count 2");
  }

  @Example
  void wordsOfAnOlderCutAreCutAgainToAgree() throws IOException {
    String old = save(WORDS, text);
    Path manifest = Path.of(old, "_wordmill.json");
    Files.writeString(
        manifest, Files.readString(manifest).replaceFirst("(?<=revision\" : \")\\d+", "0"));
    String current = save(WORDS, text);
    assertThat(top(saved(TOKENS), old)).isEqualTo(top(WORDS, text));
    assertRefusal(() -> top(saved(TOKENS), old, current)).contains("revision 0");
    assertThat(top(saved(WORDS), old, current)).isEqualTo(top(WORDS, text, text));
  }

  @Example
  void aManifestShowsWhatIsUnknownOrMissing() throws IOException {
    String result = save(WORDS, text);
    Path manifest = Path.of(result, "_wordmill.json");
    String json = Files.readString(manifest);
    for (String name : List.of("words.rhymes", "shuffled")) {
      Files.writeString(
          manifest, json.replace("\"ngram\"", "\"" + name + "\" : \"yes\", \"ngram\""));
      assertRefusal(() -> top(saved(TOKENS), result)).contains("'" + name + "'", "newer wordmill");
    }
    Files.writeString(manifest, json);
    assertRefusal(() -> top(saved(only(TOKENS, "boston")), result + "/part-r-00000"))
        .contains("some of its parts");
    Files.delete(Path.of(result, "part-r-00001"));
    assertRefusal(() -> top(saved(TOKENS), result)).contains("has 1 parts, and had 2");
  }

  @Example
  void aTableThatWasPutIntoAResultIsNotAddedToIt() throws IOException {
    String result = save(TOKENS, text);
    Files.writeString(Path.of(result, "top.tsv"), "and\t1\n");
    assertRefusal(() -> top(saved(TOKENS), result)).contains("top.tsv", "none of its parts");
  }

  @Example
  void aRuleThatCannotBeAppliedIsNeverPassedOver() throws IOException {
    String pairs = folder.write("pairs.tsv", "RUNNING Dogs\t1\nrunning dogs\t2\n");
    assertThat(top(saved(WORDS.withNgram(2)), pairs)).isEqualTo("running dogs=3/3");
    CountSettings stems = with(WORDS, rules -> rules.stems("en"));
    assertRefusal(() -> top(saved(stems.withNgram(2)), pairs)).contains("stems en");
    String capitals = save(with(stems, rules -> rules.letterCase(WordRules.Case.KEEP)), text);
    assertRefusal(
            () ->
                top(saved(with(TOKENS, rules -> rules.letterCase(WordRules.Case.LOWER))), capitals))
        .contains("case keep");
    String hadoops = save(TOKENS, text);
    assertRefusal(() -> top(saved(with(TOKENS, rules -> rules.pattern("new york"))), hadoops))
        .contains("pattern new york");
    CountSettings documents = WORDS.withDocumentFrequency(true);
    String ofFiles = save(documents, text);
    assertRefusal(() -> top(saved(documents.withDocument(CountSettings.Document.LINE)), ofFiles))
        .contains("document file");
  }

  @Example
  void aCountOfNothingButBadInputFailsAndKeepsTheEarlierResult() throws IOException {
    String good = save(TOKENS, text);
    CountSettings misspelt =
        TOKENS.withReading(ReadSettings.DEFAULT.withColumns("txet").withMostBad(1));
    List<String> table = List.of(folder.write("c.csv", "id,text\n1,fig\n"));
    assertRefusal(
            () ->
                engine(misspelt).wordcount(table, good, OutputSettings.DEFAULT.withOverwrite(true)))
        .contains("no column txet", "all was skipped");
    assertThat(top(saved(TOKENS), good)).contains("York=1/5");
  }

  /** Changes settings in one random way, if that leaves them valid. */
  private static CountSettings varied(CountSettings settings, int way, Random random) {
    String word = VOCABULARY[random.nextInt(VOCABULARY.length)];
    try {
      return switch (way) {
        case 0, 1 -> with(settings, rules -> rules.split(WordRules.Split.WORDS));
        case 2 -> with(settings, rules -> rules.letterCase(WordRules.Case.LOWER));
        case 3 -> with(settings, rules -> rules.stopWords(List.of(word)));
        case 4 -> with(settings, rules -> rules.builtInStopWords("en"));
        case 5 ->
            with(settings, rules -> rules.minLength(Math.max(settings.words().minLength(), 3)));
        case 6 -> with(settings, rules -> rules.noNumbers(true));
        case 7 ->
            settings.words().merged().isEmpty()
                ? with(settings, rules -> rules.merge(List.of("colour, color", "tea, colour")))
                : settings;
        case 8 ->
            settings.words().only().isEmpty()
                ? only(settings, word, "tea", random.nextBoolean() ? "new york" : "absent")
                : settings;
        case 9 -> settings.withMinCount(Math.max(settings.minCount(), 4));
        case 10 -> settings.withNgram(2);
        case 12 ->
            with(settings, rules -> rules.keepWords(List.of(random.nextBoolean() ? word : "t*")));
        case 13 -> with(settings, rules -> rules.stopWords(List.of("*ew")));
        case 14 ->
            settings.words().only().isEmpty()
                ? only(settings, "co*", "t*", word, random.nextBoolean() ? "new *" : "*rk")
                : settings;
        case 15 ->
            settings.words().only().isEmpty()
                ? with(
                    settings,
                    rules ->
                        rules.categories(
                            Map.of(
                                "a",
                                List.of("co*", "colour", word),
                                "the",
                                List.of("tea", random.nextInt(4) == 0 ? "new york" : "new"))))
                : settings;
        case 16 ->
            settings.words().merged().isEmpty()
                ? with(
                    settings,
                    rules ->
                        rules.merge(List.of(random.nextBoolean() ? "tea, col*" : "tea, new york")))
                : settings;
        default -> with(settings, rules -> rules.pattern("[A-Za-z]+"));
      };
    } catch (IllegalArgumentException contradiction) {
      return settings;
    }
  }

  /**
   * A text is saved, saved again and asked, each time with more random options. The oracle is one
   * count of the text with all of them.
   */
  @Property(tries = 600)
  void aQuestionGetsTheAnswerOfTheTextOrAnError(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    String[] files = new String[2];
    for (int i = 0; i < files.length; i++) {
      StringJoiner words = new StringJoiner(" ");
      random
          .ints(5 + random.nextInt(40), 0, VOCABULARY.length)
          .forEach(n -> words.add(VOCABULARY[n]));
      files[i] = folder.write("in" + i + ".txt", words.toString());
    }
    // With groups there is always a manifest, even for Hadoop's rule.
    CountSettings start = TOKENS.withGrouping(Grouping.by("file"));
    CountSettings all = start;
    String[] inputs = files;
    int steps = 2 + random.nextInt(2);
    for (int step = 0; step < steps; step++) {
      boolean isLast = step == steps - 1;
      start = isLast && random.nextBoolean() ? TOKENS : start;
      CountSettings asked = step == 0 ? start : saved(start);
      all = all.withGrouping(start.reading().grouping());
      for (int left = random.nextInt(3); left > 0; left--) {
        int way = random.nextInt(17);
        long choices = random.nextLong();
        CountSettings more = varied(all, way, new Random(choices));
        CountSettings moreAsked = varied(asked, way, new Random(choices));
        if (more != all && moreAsked != asked) {
          all = more;
          asked = moreAsked;
        }
      }
      try {
        if (isLast) {
          String answer = top(asked, inputs);
          String ofText = top(all, files);
          boolean hasZeros = !asked.words().only().isEmpty();
          assertThat(answer)
              .as("%s of %s", asked.toProperties(), all.toProperties())
              .isEqualTo(
                  hasZeros
                      ? ofText
                      : ofText
                          .replaceAll("(^|, )((?!, )[^=])+=0/\\d+", "")
                          .replaceFirst("^, ", ""));
        } else if (step == 0 && random.nextBoolean()) {
          inputs = new String[] {save(asked, files[0]), save(asked, files[1])};
        } else {
          inputs = new String[] {save(asked, inputs)};
        }
      } catch (BadInputException refused) {
        assertThat(step).as(refused.getMessage()).isPositive();
        Statistics.collect("refused");
        return;
      }
    }
    Statistics.collect("answered");
    Statistics.coverage(cases -> cases.check("answered").percentage(share -> share > 50));
  }
}
