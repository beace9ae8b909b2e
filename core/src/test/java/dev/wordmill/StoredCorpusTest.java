package dev.wordmill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.context.Concordance;
import dev.wordmill.context.Match;
import dev.wordmill.corpus.CorpusWriter;
import dev.wordmill.corpus.Documents;
import dev.wordmill.corpus.Field;
import dev.wordmill.corpus.StoredCorpus;
import dev.wordmill.count.CountSettings;
import dev.wordmill.count.CountSettings.Document;
import dev.wordmill.count.Plan;
import dev.wordmill.group.Rows;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.rank.Collocates;
import dev.wordmill.rank.Cooccurrences;
import dev.wordmill.rank.GroupStats;
import dev.wordmill.rank.TopWords;
import dev.wordmill.words.Search;
import dev.wordmill.words.WordRules;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/**
 * A stored corpus answers every question as its files do, which other tests hold to naive answers.
 */
@PropertyDefaults(tries = 60, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
final class StoredCorpusTest {
  @Property
  void wordsNgramsAndListsAreCountedAlike(@ForAll long seed) throws IOException {
    try (Study study = new Study(seed)) {
      CountSettings asked = study.withFilters(study.subset());
      int kind = study.random.nextInt(3);
      if (kind == 0 && asked.words().only().isEmpty()) {
        asked = asked.withNgram(2 + study.random.nextInt(3));
      } else if (kind == 1 && asked.words().only().isEmpty()) {
        asked = asked.withWords(asked.words().toBuilder().only(List.of(study.query())).build());
      }
      study.compare(new Plan(asked.withDocumentFrequency(study.random.nextBoolean())), Study::rows);
    }
  }

  @Property
  void collocatesAreAlike(@ForAll long seed) throws IOException {
    try (Study study = new Study(seed)) {
      CountSettings asked =
          study
              .withFilters(study.subset())
              .withCompanyOf(study.query(), study.random.nextInt(6), 1 + study.random.nextInt(6));
      study.compare(
          new Plan(asked),
          (counts, lines) -> {
            try (Collocates found = Collocates.of(counts, 1, TopWords.ALL, study.resources)) {
              lines.add(found.matches());
              found.forEach(
                  word ->
                      lines.add(
                          List.of(
                              word.group(), word.text(), word.left(), word.right(), word.count())));
            }
          });
    }
  }

  @Property
  void pairsAreAlikeEvenInDocumentsThatAreDividedAfterwards(@ForAll long seed) throws IOException {
    try (Study study = new Study(seed)) {
      CountSettings asked = study.withFilters(study.subset());
      if (study.corpus.canDivide()) {
        asked =
            asked.withDocument(study.pick(Document.FILE, Document.PARAGRAPH, Document.SENTENCE));
      }
      study.compare(
          Plan.ofCooccurrences(asked, Set.of("fig", "tree", "café", "音乐", "into", "a")),
          (counts, lines) -> {
            try (Cooccurrences pairs = Cooccurrences.of(counts, 1, TopWords.ALL, study.resources)) {
              pairs.forEach(
                  pair ->
                      lines.add(
                          List.of(
                              pair.group(),
                              pair.first(),
                              pair.second(),
                              pair.withBoth(),
                              pair.withFirst())));
            }
          });
    }
  }

  @Property
  void matchesAreAlikeAndLeadToTheirText(@ForAll long seed) throws IOException {
    try (Study study = new Study(seed);
        Documents documents = study.corpus.documents()) {
      CountSettings asked = study.subset().withWords(study.plainRules);
      Search search = new Search(asked.words(), study.query());
      int context = study.random.nextInt(CorpusWriter.WIDEST_CONTEXT + 1);
      long limit = study.random.nextBoolean() ? Long.MAX_VALUE : 1 + study.random.nextInt(9);
      List<Match> expected = new ArrayList<>();
      List<Match> actual = new ArrayList<>();
      Wordmill wordmill = study.wordmill(asked);
      wordmill.read(
          wordmill.list(study.inputs, null),
          new Concordance(search, context, limit, expected::add));
      wordmill.read(study.corpus, new Concordance(search, context, limit, actual::add));
      assertThat(actual.stream().map(StoredCorpusTest::shown))
          .isEqualTo(expected.stream().map(StoredCorpusTest::shown).toList());
      for (Match match : actual) {
        Documents.Occurrence at = documents.at(match.place());
        assertThat(at.fields).containsEntry("file", match.file());
        assertThat(oneLine(documents.text(at.start, at.end))).isEqualTo(match.text());
        assertThat(oneLine(documents.text(at.documentStart, at.start))).endsWith(match.left());
        assertThat(oneLine(documents.text(at.end, at.documentEnd))).startsWith(match.right());
      }
    }
  }

  private static List<Object> shown(Match match) {
    return List.of(
        match.group(), match.file(), match.number(), match.left(), match.text(), match.right());
  }

  private static String oneLine(String text) {
    return text.replaceAll("\\s+", " ").replaceAll("^ | $", "");
  }

  @Test
  void halfAMergedPhraseAtTheEndOfAnOverlapIsNoWord() throws IOException {
    WordRules rules = WordRules.WORDS.toBuilder().merge(List.of("grove, fig tree")).build();
    CountSettings settings = CountSettings.WHITESPACE.withWords(rules);
    Wordmill wordmill =
        Wordmill.builder().settings(settings).sizes(TestSizes.of(1, 1 << 20, 7, 64)).build();
    try (Folder folder = new Folder()) {
      String file = folder.write("a.txt", "yam fig tree ".repeat(2000));
      try (StoredCorpus corpus = wordmill.store(wordmill.list(List.of(file), null), read -> {});
          Counts counts =
              wordmill.count(
                  corpus, Plan.ofCooccurrences(settings, Set.of("fig", "yam", "grove")));
          Cooccurrences pairs = Cooccurrences.of(counts, 1, TopWords.ALL, Resources.defaults())) {
        List<String> found = new ArrayList<>();
        pairs.forEach(pair -> found.add(pair.first() + " " + pair.second()));
        assertThat(found).containsExactly("grove yam");
      }
    }
  }

  @Test
  void aMatchKnowsTheWholeOfItsDocumentAndNoMore() throws IOException {
    try (Folder folder = new Folder()) {
      String middle = "# B\n" + "yam 音乐 ".repeat(400) + "fig " + "yam ".repeat(400) + "\n";
      String file =
          folder.write("a.txt", "# A\n" + "tea ".repeat(400) + "\n" + middle + "# C\ntea");
      Wordmill wordmill =
          Wordmill.builder()
              .settings(
                  CountSettings.WHITESPACE
                      .withWords(WordRules.WORDS)
                      .withReading(ReadSettings.DEFAULT.withSection("^# (.)")))
              .sizes(TestSizes.of(3, 1 << 20, 16, 64))
              .build();
      try (StoredCorpus corpus = wordmill.store(wordmill.list(List.of(file), null), read -> {});
          Documents documents = corpus.documents()) {
        List<Match> matches = new ArrayList<>();
        wordmill.read(
            corpus, new Concordance(new Search(WordRules.WORDS, "fig"), 0, 9, matches::add));
        Documents.Occurrence at = documents.at(matches.get(0).place());
        assertThat(corpus.segments()).isGreaterThan(5);
        assertThat(documents.text(at.documentStart, at.documentEnd)).isEqualTo(middle);
        assertThat(at.fields).containsEntry("section", "B");
      }
    }
  }

  @Test
  void fieldsAreFoundAndThoseThatNameNoGroupSpoilNothing() throws IOException {
    try (Folder folder = new Folder()) {
      String record =
          "{\"text\":\"fig\",\"meta\":{\"score\":%d},\"tags\":[\"a\",\"%s\"],\"page\":\"%s\"}\n";
      folder.write(
          "in/lang=en/a.jsonl",
          record.formatted(10, "a", "short") + record.formatted(9, "b", "x".repeat(5000)));
      folder.write(
          "in/lang=de/b.csv", "text,file,twice,twice,meta.score,tags,page\nyam,own,1,2,,,\n");
      Wordmill wordmill =
          Wordmill.builder()
              .settings(
                  CountSettings.WHITESPACE
                      .withWords(WordRules.WORDS)
                      .withReading(ReadSettings.DEFAULT.withColumns("text").withMostBad(9)))
              .build();
      List<Summary> read = new ArrayList<>();
      try (StoredCorpus corpus =
          wordmill.store(wordmill.list(List.of(folder.at("in")), null), read::add)) {
        Map<String, Field> fields =
            corpus.fields().stream().collect(Collectors.toMap(Field::name, field -> field));
        assertThat(fields).containsOnlyKeys("file", "folder", "lang", "meta.score", ".file");
        assertThat(fields.get("meta.score").documents())
            .containsExactly(Map.entry("", 1L), Map.entry("9", 1L), Map.entry("10", 1L));
        assertThat(fields.get("lang").documents()).containsEntry("en", 2L);
        assertThat(read.get(0).words()).isEqualTo(3);
        assertThat(read.get(0).bad()).isZero();
      }
    }
  }

  @Test
  void aFieldThatAJoinedTableMovesIsGivenUp() throws IOException {
    assertThat(fieldsOf("id,text,a,b\n1,fig,x,y\nid,text,b,a\n2,yam,y,x\n"))
        .contains("id")
        .doesNotContain("a", "b");
  }

  @Test
  void theQuestionOfASurveyIsAFieldToo() throws IOException {
    String question = "How satisfied are you with the help that you got from our staff on the day?";
    assertThat(fieldsOf(question + ",text\nvery,fig\n")).contains(question);
  }

  private static List<String> fieldsOf(String table) throws IOException {
    ReadSettings reading = ReadSettings.DEFAULT.withColumns("text");
    Wordmill wordmill =
        Wordmill.builder()
            .settings(CountSettings.WHITESPACE.withWords(WordRules.WORDS).withReading(reading))
            .build();
    try (Folder folder = new Folder()) {
      String file = folder.write("a.csv", table);
      try (StoredCorpus corpus = wordmill.store(wordmill.list(List.of(file), null), read -> {})) {
        return corpus.fields().stream().map(Field::name).toList();
      }
    }
  }

  /** Random files, their stored corpus, and the makings of a random question. */
  private static final class Study implements Closeable {
    final Random random;
    final Resources resources;
    final List<String> inputs = new ArrayList<>();
    final WordRules plainRules;
    final StoredCorpus corpus;
    private final Folder folder = new Folder();
    private final CountSettings settings;
    private final boolean hasRecords;

    Study(long seed) throws IOException {
      random = new Random(seed);
      resources = Resources.defaults().withTempDir(folder.make("temp"));
      hasRecords = random.nextBoolean();
      plainRules =
          switch (random.nextInt(8)) {
            case 0 -> WordRules.WORDS.toBuilder().merge(List.of("grove, fig tree, a a")).build();
            case 1 -> WordRules.WORDS.toBuilder().wordClasses(List.of("noun")).build();
            case 2 -> WordRules.WHITESPACE;
            default -> NaiveText.randomRules(random);
          };
      WordRules.Builder rules = plainRules.toBuilder();
      if (plainRules.split() == WordRules.Split.WORDS && random.nextInt(5) == 0) {
        rules.categories(
            Map.of("one", List.of("fig*", "fig tree"), "two", List.of("the fig", "音乐")));
      }
      ReadSettings reading =
          hasRecords
              ? ReadSettings.DEFAULT.withJsonFields("text")
              : ReadSettings.DEFAULT.withSection("^# (.)");
      settings =
          CountSettings.WHITESPACE
              .withWords(rules.build())
              .withReading(reading)
              .withDocument(pick(Document.FILE, Document.FILE, Document.LINE, Document.SENTENCE));
      for (int file = random.nextInt(3); file >= 0; file--) {
        inputs.add(folder.write("in/" + file + (hasRecords ? ".jsonl" : ".txt"), content()));
      }
      inputs.add(folder.write("in/empty" + (hasRecords ? ".jsonl" : ".txt"), ""));
      Wordmill wordmill = wordmill(settings);
      corpus = wordmill.store(wordmill.list(inputs, null), read -> {});
    }

    private String content() {
      StringBuilder content = new StringBuilder();
      for (int part = 0, parts = 2 + random.nextInt(6); part < parts; part++) {
        String kind = part < 2 ? "AB".substring(part, part + 1) : pick("A", "B", "C");
        String text =
            "音乐 C++ "
                + "x".repeat(1 + random.nextInt(40))
                + " "
                + NaiveText.random(random, random.nextInt(part == 1 ? 500 : 40));
        if (hasRecords) {
          String quoted = text.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t");
          content.append(
              "{\"text\":[\"%s\",\"the fig\"],\"kind\":\"%s\"}\n".formatted(quoted, kind));
          content.append(random.nextInt(5) == 0 ? "{}\n" : "");
        } else {
          content.append("# ").append(kind).append('\n').append(text).append('\n');
        }
      }
      return content.toString();
    }

    @SafeVarargs
    final <T> T pick(T... choices) {
      return choices[random.nextInt(choices.length)];
    }

    String query() {
      boolean hasSyntax = plainRules.split() == WordRules.Split.WORDS;
      return hasSyntax && random.nextInt(4) == 0
          ? pick("C++", "fig*", "the * a")
          : NaiveText.PHRASES.get(random.nextInt(NaiveText.PHRASES.size()));
    }

    CountSettings subset() {
      String field = hasRecords ? "kind" : "section";
      ReadSettings reading = settings.reading();
      if (random.nextBoolean()) {
        reading = reading.withCondition(pick(field + "=A", field + "!=A", field + ">A", "file~/0"));
      }
      if (random.nextBoolean()) {
        reading = reading.withGrouping(Grouping.by(pick(field, "file", "folder")));
      }
      return settings.withReading(reading);
    }

    CountSettings withFilters(CountSettings asked) {
      WordRules.Builder rules = asked.words().toBuilder();
      return random.nextBoolean()
          ? asked
          : asked.withWords(rules.stopWords(List.of("the", "of", "我们")).build());
    }

    /** With other pieces and threads each time, and at times too little room for the vocabulary. */
    Wordmill wordmill(CountSettings how) {
      return Wordmill.builder()
          .settings(how)
          .resources(resources)
          .sizes(TestSizes.tiny(random))
          .build();
    }

    void compare(Plan plan, Table table) throws IOException {
      // The sums of an earlier question, whose subset may be the same, are kept.
      CountSettings earlier = withFilters(subset().withGrouping(Grouping.NONE));
      wordmill(earlier).count(corpus, new Plan(earlier)).close();
      Wordmill ofFiles = wordmill(plan.settings());
      List<Object> expected = new ArrayList<>();
      List<Object> actual = new ArrayList<>();
      try (Counts one = ofFiles.count(ofFiles.list(inputs, null), plan);
          Counts other = wordmill(plan.settings()).count(corpus, plan)) {
        expected.add(List.of(one.summary().words(), one.summary().documents()));
        actual.add(List.of(other.summary().words(), other.summary().documents()));
        table.write(one, expected);
        table.write(other, actual);
      }
      assertThat(actual).isEqualTo(expected);
    }

    static void rows(Counts counts, List<Object> lines) throws IOException {
      try (Rows rows = counts.rows()) {
        while (rows.next()) {
          lines.add(
              List.of(
                  new String(rows.word(), 0, rows.wordLength(), UTF_8),
                  new String(rows.group(), 0, rows.groupLength(), UTF_8),
                  rows.count(),
                  rows.documents()));
        }
      }
      try (GroupStats stats = GroupStats.of(counts, Resources.defaults())) {
        stats.forEach(
            line ->
                lines.add(
                    List.of(
                        line.group().columns(), line.group().words(), line.group().documents())));
      }
    }

    @Override
    public void close() throws IOException {
      corpus.close();
      assertThat(folder.names("temp")).isEmpty();
      folder.close();
    }
  }

  /** Writes all that a count has found as lines. */
  private interface Table {
    void write(Counts counts, List<Object> lines) throws IOException;
  }
}
