package dev.wordmill;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.wordmill.count.CountSettings;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.output.OutputSettings;
import dev.wordmill.rank.GroupStats;
import dev.wordmill.rank.Keyness;
import dev.wordmill.rank.Keywords;
import dev.wordmill.rank.TopWords;
import dev.wordmill.schedule.WorkSizes;
import dev.wordmill.words.WordRules;
import java.io.Closeable;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/**
 * Whatever the threads, splits, memory and parts, counts by group agree with {@link NaiveGroups}.
 */
@PropertyDefaults(shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
final class GroupPropertiesTest {
  private static final String[] AWKWARD_GROUPS = {
    "",
    "a",
    "a\0b",
    "a\1",
    "ab",
    "a\tb",
    "a\nb\rc",
    "a\\t",
    "2",
    "10",
    "02",
    "0",
    "x2y",
    "x10y",
    "x02z",
    "茶",
    "😀",
    "1" + "0".repeat(260),
    "0".repeat(250),
    "g".repeat(200)
  };

  /** Random documents, given to the engine and to the oracle. */
  private static final class Study implements Closeable {
    final Folder folder = new Folder();
    final List<String> inputs = new ArrayList<>();
    final Random random;
    final CountSettings settings;
    final NaiveGroups naive;
    final Resources resources;
    final WorkSizes sizes;
    final RandomText text;

    Study(Random random, String by, boolean isLarge) throws IOException {
      this.random = random;
      boolean cutsWords = random.nextInt(4) == 0;
      CountSettings chosen =
          CountSettings.WHITESPACE
              .withWords(
                  cutsWords
                      ? WordRules.builder()
                          .split(WordRules.Split.WORDS)
                          .builtInStopWords("en")
                          .build()
                      : WordRules.WHITESPACE)
              .withReading(ReadSettings.DEFAULT.withMalformedReplaced(true))
              .withNgram(random.nextInt(4) == 0 ? 2 + random.nextInt(2) : 1)
              .withMinCount(random.nextBoolean() ? 1 : random.nextInt(6))
              .withMinDocuments(random.nextInt(3) > 0 ? 1 : random.nextInt(4))
              .withDocumentFrequency(by.isEmpty() || random.nextBoolean());
      if (by.equals("label")) {
        chosen = chosen.withReading(chosen.reading().withJsonFields("text"));
      } else if (random.nextBoolean()) {
        chosen = chosen.withDocument(CountSettings.Document.LINE);
      }
      settings = by.isEmpty() ? chosen : chosen.withGrouping(Grouping.by(by));
      naive = new NaiveGroups(settings);
      resources = Resources.defaults().withTempDir(folder.make("temp"));
      sizes =
          isLarge
              ? (random.nextInt(4) > 0 ? TestSizes.tinyMemory(random) : TestSizes.ordinary(random))
              : TestSizes.tinyPieces(random);
      int words = isLarge ? 400 : 20;
      // Plain ASCII takes a path of its own.
      text =
          cutsWords
              ? RandomText.prose(random, words)
              : random.nextBoolean()
                  ? RandomText.ascii(random, words)
                  : RandomText.awkward(random, words, true);
      if (by.equals("label")) {
        addRecords(isLarge ? 400 : 12);
      } else {
        addFiles(isLarge ? 1500 : 40);
      }
    }

    private void addFiles(int mostWords) throws IOException {
      for (int file = random.nextInt(4); file >= 0; file--) {
        String content = "a " + text.string(random.nextInt(mostWords));
        String path = folder.write("in/" + random.nextInt(2) + "/" + file * 5 + ".txt", content);
        String group =
            settings.reading().grouping().name().equals("file")
                ? path
                : Path.of(path).getParent().toString();
        boolean byLine = settings.document() == CountSettings.Document.LINE;
        // A file that is named twice is two documents.
        for (int times = random.nextInt(5) == 0 ? 2 : 1; times > 0; times--) {
          inputs.add(path);
          for (String document : byLine ? content.lines().toList() : List.of(content)) {
            naive.add(group, document);
          }
        }
      }
    }

    private void addRecords(int records) throws IOException {
      int groups = random.nextBoolean() ? 3 : records;
      StringJoiner lines =
          random.nextBoolean() ? new StringJoiner("\n") : new StringJoiner(",\n", "[\n", "]");
      for (int record = 0; record < records; record++) {
        String group =
            record == 0
                ? "a"
                : random.nextBoolean()
                    ? AWKWARD_GROUPS[random.nextInt(AWKWARD_GROUPS.length)]
                    : "g" + random.nextInt(groups);
        group = group.trim();
        String[] values = {
          text.string(random.nextInt(random.nextInt(20) == 0 ? 200 : 12)),
          text.string(random.nextInt(3))
        };
        String label = "\"label\":" + quoted(group);
        String both = "\"text\":[" + quoted(values[0]) + "," + quoted(values[1]) + "]";
        lines.add("{" + (random.nextBoolean() ? label + "," + both : both + "," + label) + "}");
        naive.addRecord(group, values);
      }
      inputs.add(folder.write("in/records.json", lines.toString()));
    }

    void addLongNames(int groups) throws IOException {
      StringBuilder lines = new StringBuilder();
      for (int i = 0; i < groups; i++) {
        String group = i + "n".repeat(1000);
        String value = text.string(random.nextInt(5));
        lines.append("{\"label\":" + quoted(group) + ",\"text\":" + quoted(value) + "}\n");
        naive.addRecord(group, value);
      }
      inputs.add(folder.write("in/long.jsonl", lines.toString()));
    }

    private static String quoted(String value) {
      return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(value)) + '"';
    }

    Wordmill engine(CountSettings how) {
      return Wordmill.builder().settings(how).resources(resources).sizes(sizes).build();
    }

    void checkParts(CountSettings how, List<String> paths, String out) throws IOException {
      int parts = 1 + random.nextInt(2) * random.nextInt(6);
      Written written =
          engine(how).wordcount(paths, folder.at(out), OutputSettings.DEFAULT.withReducers(parts));
      for (int part = 0; part < parts; part++) {
        assertThat(Files.readString(folder.path(out + "/part-r-0000" + part)))
            .isEqualTo(naive.part(part, parts));
      }
      assertThat(written.distinctWords())
          .isEqualTo(naive.rows().stream().map(NaiveGroups.Row::word).distinct().count());
      assertThat(folder.names("temp")).isEmpty();
    }

    /** The rows of each group that have a score, best first, with that score. */
    List<String> ranked(long limit, ToDoubleFunction<NaiveGroups.Row> score) {
      Map<String, List<NaiveGroups.Row>> groups = new TreeMap<>(NaiveGroups::naturally);
      naive.rows().stream()
          .filter(row -> score.applyAsDouble(row) >= 0)
          .forEach(
              row -> groups.computeIfAbsent(row.group(), unused -> new ArrayList<>()).add(row));
      Comparator<NaiveGroups.Row> bestFirst =
          Comparator.<NaiveGroups.Row>comparingDouble(row -> -rounded(score.applyAsDouble(row)))
              .thenComparing(row -> -row.figures().count());
      return groups.values().stream()
          .flatMap(rows -> rows.stream().sorted(bestFirst).limit(limit))
          .map(
              row -> line(row.group(), row.word(), row.figures().count(), score.applyAsDouble(row)))
          .toList();
    }

    @Override
    public void close() throws IOException {
      folder.close();
    }
  }

  private static double rounded(double score) {
    return new BigDecimal(score).round(new MathContext(7)).doubleValue();
  }

  private static String line(String group, String word, long count, double score) {
    return group + "|" + word + "|" + count + "|" + rounded(score);
  }

  private static String anyGrouping(Random random) {
    return List.of("", "file", "folder", "label", "label").get(random.nextInt(5));
  }

  @Property(tries = 120, seed = "1")
  void documentsThatSpanChunksAndSplits(@ForAll Random random) throws IOException {
    try (Study study = new Study(random, anyGrouping(random), false)) {
      study.checkParts(study.settings, study.inputs, "out");
    }
  }

  @Property(tries = 40, seed = "2")
  void documentsAndWordsThatOutgrowTheMemory(@ForAll Random random) throws IOException {
    try (Study study = new Study(random, anyGrouping(random), true)) {
      study.checkParts(study.settings, study.inputs, "out");
    }
  }

  @Example
  void moreDocumentsThanAStampCanNumber() throws IOException {
    try (Folder folder = new Folder()) {
      String file = folder.write("lines.txt", "fig fig yam\nfig\n".repeat(70_000));
      CountSettings settings =
          CountSettings.WHITESPACE
              .withDocument(CountSettings.Document.LINE)
              .withDocumentFrequency(true);
      Wordmill.builder()
          .settings(settings)
          .resources(Resources.defaults().withThreads(1))
          .build()
          .wordcount(List.of(file), folder.at("out"), OutputSettings.DEFAULT);
      assertThat(folder.path("out/part-r-00000"))
          .hasContent("fig\t210000\t140000\nyam\t70000\t70000\n");
    }
  }

  @Property(tries = 20, seed = "3")
  void savedResultsReadBack(@ForAll Random random) throws IOException {
    try (Study study = new Study(random, anyGrouping(random), random.nextBoolean())) {
      CountSettings everything =
          study.settings.withMinCount(1).withMinDocuments(1).withDocumentFrequency(true);
      study
          .engine(everything)
          .wordcount(
              study.inputs, study.folder.at("saved"), OutputSettings.DEFAULT.withReducers(2));
      ReadSettings saved =
          ReadSettings.DEFAULT
              .withSavedCounts(true)
              .withMalformedReplaced(true)
              .withGrouping(study.settings.reading().grouping());
      CountSettings again =
          study.settings.withNgram(1).withWords(WordRules.WHITESPACE).withReading(saved);
      study.checkParts(again, List.of(study.folder.at("saved")), "out");
    }
  }

  @Property(tries = 16, seed = "4")
  void rankingsAndTotals(@ForAll Random random) throws IOException {
    try (Study study = new Study(random, "label", true)) {
      Resources resources = study.resources.withMemory(4 << 20);
      // Groups with such names do not fit in that memory, so all rows are sorted by group.
      if (random.nextBoolean()) {
        study.addLongNames(300);
      }
      long limit = List.of(1L, 3L, TopWords.ALL).get(random.nextInt(3));
      try (Counts counts = study.engine(study.settings).count(study.inputs)) {
        checkTop(study, counts, limit, resources);
        checkKeywords(study, counts, limit, resources);
        checkStats(study, counts, resources);
      }
    }
  }

  private static void checkTop(Study study, Counts counts, long limit, Resources resources)
      throws IOException {
    Map<String, NaiveGroups.Figures> totals = study.naive.totals();
    double groups = totals.values().stream().filter(total -> total.count() > 0).count();
    for (TopWords.Rank rank : TopWords.Rank.values()) {
      boolean byCount = rank == TopWords.Rank.COUNT;
      List<String> lines = new ArrayList<>();
      try (TopWords top = TopWords.byGroup(counts, rank, limit, resources)) {
        top.forEach(
            word ->
                lines.add(
                    line(
                        word.group().name(),
                        word.text(),
                        word.count(),
                        byCount ? word.perMillion() : word.tfIdf())));
        assertThat(top.size()).isEqualTo(lines.size());
      }
      assertThat(lines)
          .isEqualTo(
              study.ranked(
                  limit,
                  row ->
                      row.figures().count()
                          * (byCount ? 1e6 : Math.log(groups / row.groupsWithWord()))
                          / totals.get(row.group()).count()));
    }
  }

  private static void checkKeywords(Study study, Counts counts, long limit, Resources resources)
      throws IOException {
    List<String> lines = new ArrayList<>();
    try (Keywords keywords = Keywords.byGroup(counts, limit, resources)) {
      keywords.forEach(
          word ->
              lines.add(
                  line(word.group().name(), word.text(), word.target(), word.logLikelihood())));
      assertThat(keywords.size()).isEqualTo(lines.size());
    }
    long all = study.naive.totals().values().stream().mapToLong(NaiveGroups.Figures::count).sum();
    assertThat(lines)
        .isEqualTo(
            study.ranked(
                limit,
                row -> {
                  long own = study.naive.totals().get(row.group()).count();
                  long target = row.figures().count();
                  long reference = row.countInAll() - target;
                  boolean isKeyword = target * (all - own) > reference * own;
                  return isKeyword
                      ? new Keyness(own, all - own).logLikelihood(target, reference)
                      : -1;
                }));
  }

  private static void checkStats(Study study, Counts counts, Resources resources)
      throws IOException {
    List<List<Object>> lines = new ArrayList<>();
    try (GroupStats stats = GroupStats.of(counts, resources)) {
      stats.forEach(
          line ->
              lines.add(
                  List.of(
                      line.group().name(),
                      line.group().documents(),
                      line.words(),
                      line.distinct(),
                      line.seenOnce(),
                      line.meanLength())));
    }
    List<NaiveGroups.Row> all = study.naive.rows();
    List<List<Object>> expected = new ArrayList<>();
    for (String group :
        study.naive.totals().keySet().stream().sorted(NaiveGroups::naturally).toList()) {
      List<NaiveGroups.Row> rows = all.stream().filter(row -> row.group().equals(group)).toList();
      long words = rows.stream().mapToLong(row -> row.figures().count()).sum();
      double length =
          rows.stream()
              .mapToLong(row -> row.figures().count() * row.word().codePoints().count())
              .sum();
      long once = rows.stream().filter(row -> row.figures().count() == 1).count();
      expected.add(
          List.of(
              group,
              study.naive.totals().get(group).documents(),
              words,
              (long) rows.size(),
              once,
              length / words));
    }
    assertThat(lines).isEqualTo(expected);
  }
}
