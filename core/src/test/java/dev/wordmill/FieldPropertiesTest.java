package dev.wordmill;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.count.CountSettings;
import dev.wordmill.count.CountSettings.Document;
import dev.wordmill.count.Plan;
import dev.wordmill.format.table.MetadataTable;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.output.OutputSettings;
import dev.wordmill.storage.LocalLocation;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** Conditions, metadata, folders, sections and several groups, together, against a naive count. */
final class FieldPropertiesTest {
  private static final List<String> CITIES =
      List.of("北京", "e\u0301vry", "évry", "a\tb", "", "02134");
  private static final List<String> STARS = List.of("1", "2.0", "10", "NA", "", "-3e0");
  private static final List<String> PARTIES = List.of("Whig", "Green", "");
  private static final List<String> FIELDS =
      List.of("city", "stars", "party", "lang", "file", "section");

  private static final Map<String, Predicate<Map<String, String>>> CONDITIONS =
      new TreeMap<>(
          Map.of(
              "stars<=2", has -> List.of("1", "2.0", "-3e0").contains(has.get("stars")),
              "stars > 1", has -> List.of("2.0", "10").contains(has.get("stars")),
              "city!=e\u0301vry", has -> !"évry".equals(has.get("city")),
              "city!~^\\d", has -> !"02134".equals(has.get("city")),
              "party=Whig", has -> "Whig".equals(has.get("party")),
              "lang~/", has -> "z/h".equals(has.get("lang")),
              "section<Part10", has -> "Part9".equals(has.get("section"))));

  @Property(tries = 120, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void documentsAreChosenAndGroupedAsANaiveCountHasThem(@ForAll long seed) throws IOException {
    try (Folder folder = new Folder()) {
      Statistics.collect(new Study(seed, folder).check() ? "answered" : "refused");
    }
    Statistics.coverage(cases -> cases.check("answered").percentage(share -> share > 50));
  }

  /** One random corpus with one random question. */
  private static final class Study {
    private final long seed;
    private final Random random;
    private final Folder folder;
    private final Document unit;
    private final boolean hasSections;
    private final boolean isByDocument;
    private final List<String> by = new ArrayList<>();
    private final List<String> conditions = new ArrayList<>(CONDITIONS.keySet());
    private final StringBuilder table = new StringBuilder("name,party\nnone,none\n");
    private final List<String> inputs = new ArrayList<>();

    /** By word and groups, the count and the documents. */
    private final Map<List<String>, long[]> expected = new HashMap<>();

    private final Set<String> named = new HashSet<>();
    private long documents;

    Study(long seed, Folder folder) {
      this.seed = seed;
      this.random = new Random(seed);
      this.folder = folder;
      unit = pick(List.of(Document.FILE, Document.PARAGRAPH, Document.SENTENCE));
      hasSections = random.nextBoolean();
      isByDocument = random.nextInt(4) == 0;
      by.addAll(FIELDS.subList(0, hasSections ? 6 : 5));
      Collections.shuffle(by, random);
      by.subList(1 + random.nextInt(3), by.size()).clear();
      conditions.removeIf(condition -> !hasSections && condition.startsWith("section"));
      Collections.shuffle(conditions, random);
      conditions.subList(random.nextInt(3), conditions.size()).clear();
    }

    private <T> T pick(List<T> choices) {
      return choices.get(random.nextInt(choices.size()));
    }

    private void addFile(int number) throws IOException {
      String lang = pick(List.of("en", "z/h", ""));
      String name =
          "lang=" + (lang.isEmpty() ? "__HIVE_DEFAULT_PARTITION__" : lang.replace("/", "%2F"));
      boolean isCsv = random.nextBoolean();
      name += "/f" + number + (isCsv ? ".csv" : ".jsonl");
      String party = pick(PARTIES);
      table
          .append(pick(List.of(folder.at(name), "f" + number)))
          .append(',')
          .append(party)
          .append('\n');
      StringBuilder content = new StringBuilder(isCsv ? "city,text,stars\n" : "");
      int smallDocuments = 0;
      for (int record = 1; record <= 8; record++) {
        String city = pick(CITIES);
        String stars = pick(STARS);
        StringBuilder text = new StringBuilder("fig " + SmallDocumentsTest.randomText(random));
        for (int left = random.nextInt(3); left > 0; left--) {
          text.append(pick(List.of("\n# Part9\n", "\n# Part10\n\n")))
              .append(SmallDocumentsTest.randomText(random));
        }
        content.append(recordOf(isCsv, city, text.toString(), stars));
        Map<String, String> has =
            new HashMap<>(Map.of("stars", stars, "party", party, "lang", lang));
        has.put("city", city.replace("e\u0301", "é"));
        has.put("file", folder.at(name));
        // Without sections, a record that fails is never divided, and so uses no numbers.
        if (hasSections || FIELDS.stream().allMatch(field -> passes(has, field))) {
          smallDocuments = addRecord(has, text.toString(), record, smallDocuments);
        }
      }
      inputs.add(folder.write(name, content.toString()));
    }

    private String recordOf(boolean isCsv, String city, String text, String stars) {
      if (isCsv) {
        return "\"%s\",\"%s\",%s\n".formatted(city, text.replace("\"", "\"\""), stars);
      }
      String escaped = text.replace("\"", "\\\"").replace("\n", "\\n").replace("\r", "\\r");
      List<String> members =
          Arrays.asList(
              "\"city\": \"" + city.replace("\t", "\\t") + "\"",
              "\"text\": \"" + escaped + "\"",
              "\"stars\": " + (stars.isEmpty() ? "null" : stars.equals("NA") ? "\"NA\"" : stars));
      Collections.shuffle(members, random);
      return "{" + String.join(", ", members) + "}\n";
    }

    private boolean passes(Map<String, String> has, String field) {
      return conditions.stream()
          .filter(text -> text.startsWith(field))
          .allMatch(text -> requireNonNull(CONDITIONS.get(text)).test(has));
    }

    private int addRecord(Map<String, String> has, String text, int record, int before) {
      int number = before;
      for (String section : hasSections ? text.split("(?m)(?=^# )", -1) : new String[] {text}) {
        has.put("section", section.startsWith("# ") ? section.split("\\s", -1)[1] : "");
        for (String document :
            unit == Document.FILE ? List.of(section) : SmallDocumentsTest.divided(section, unit)) {
          number++;
          if (passes(has, "")) {
            addDocument(has, document, unit == Document.FILE && !hasSections ? record : number);
          }
        }
      }
      return number;
    }

    private void addDocument(Map<String, String> has, String text, int number) {
      documents++;
      List<String> words = WordRules.WORDS.words(text);
      by.stream().filter(field -> !"".equals(has.get(field))).forEach(named::add);
      for (String word : new HashSet<>(words)) {
        List<String> key = new ArrayList<>(List.of(word));
        by.forEach(field -> key.add(requireNonNull(has.get(field)).replace("\t", "\\t")));
        if (isByDocument) {
          key.add(has.get("file") + ":" + number);
        }
        long[] figures = expected.computeIfAbsent(key, unused -> new long[2]);
        figures[0] += Collections.frequency(words, word);
        figures[1]++;
      }
    }

    private CountSettings settings() throws IOException {
      Grouping grouping = Grouping.NONE;
      for (String field : by) {
        grouping = grouping.andBy(field);
      }
      ReadSettings reading =
          ReadSettings.DEFAULT
              .withColumns("text")
              .withGrouping(isByDocument ? grouping.andByDocument() : grouping);
      for (String condition : conditions) {
        reading = reading.withCondition(condition);
      }
      reading = hasSections ? reading.withSection("^# (\\w+)") : reading;
      Path metadata = Path.of(folder.write("table.csv", table.toString()));
      reading =
          reading.withMetadata(MetadataTable.read(new LocalLocation(metadata), "file", reading));
      return CountSettings.WHITESPACE
          .withWords(WordRules.WORDS)
          .withReading(reading)
          .withDocument(unit)
          .withDocumentFrequency(true);
    }

    /** Returns false if the question has no answer, and so was refused. */
    boolean check() throws IOException {
      for (int number = 0; number < 4; number++) {
        addFile(number);
      }
      // The settings take the way that they take to the tasks of a job.
      CountSettings settings = Plan.fromProperties(new Plan(settings()).toProperties()).settings();
      if (documents == 0 || named.size() < by.size()) {
        Counting.assertRefusal(() -> save(settings, inputs, "out")).contains("no document");
        return false;
      }
      assertThat(save(settings, inputs, "out").documents())
          .as("seed %d", seed)
          .isEqualTo(documents);
      assertRows("out", key -> key);

      String last = by.get(by.size() - 1);
      ReadSettings saved =
          ReadSettings.DEFAULT.withSavedCounts(true).withGrouping(Grouping.by(last));
      CountSettings again =
          CountSettings.WHITESPACE
              .withReading(saved.withCondition(last + "!="))
              .withDocumentFrequency(true);
      save(again, List.of(folder.at("out")), "again");
      expected.keySet().removeIf(key -> key.get(by.size()).isEmpty());
      assertRows("again", key -> List.of(key.get(0), key.get(by.size())));
      return true;
    }

    private Summary save(CountSettings settings, List<String> from, String out) throws IOException {
      Wordmill engine =
          Wordmill.builder().settings(settings).sizes(TestSizes.tinyPieces(random)).build();
      return engine.wordcount(from, folder.at(out), OutputSettings.DEFAULT).summary();
    }

    private void assertRows(String out, UnaryOperator<List<String>> kept) throws IOException {
      Map<String, long[]> sums = new HashMap<>();
      expected.forEach(
          (key, figures) ->
              sums.merge(
                  String.join("\t", kept.apply(key)),
                  figures,
                  (a, b) -> new long[] {a[0] + b[0], a[1] + b[1]}));
      List<String> lines = new ArrayList<>();
      sums.forEach((key, figures) -> lines.add(key + "\t" + figures[0] + "\t" + figures[1]));
      assertThat(Files.readAllLines(folder.path(out + "/part-r-00000")).stream().sorted().toList())
          .as("seed %d: by %s where %s, %s", seed, by, conditions, unit)
          .isEqualTo(lines.stream().sorted().toList());
    }
  }
}
