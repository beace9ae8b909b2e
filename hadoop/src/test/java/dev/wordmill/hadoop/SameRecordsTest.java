package dev.wordmill.hadoop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.Counts;
import dev.wordmill.Resources;
import dev.wordmill.Wordmill;
import dev.wordmill.count.CountSettings;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.rank.Group;
import dev.wordmill.rank.TopWords;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The same random records give the same answers as JSON, CSV, XLSX and Parquet. */
final class SameRecordsTest {
  private static final String[] PIECES = {
    "fig", "Yam,", "\"oak\"", "茶叶", "café", "7", " ", " ", "\n", "a;b"
  };
  private static final String[] LABELS = {"web", " web ", "Web", "é", "e\u0301", "a,b", ""};

  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6})
  void everyFormatGivesTheSameRowsAndTotals(long seed) throws Exception {
    Random random = new Random(seed);
    List<String[]> records = new ArrayList<>();
    records.add(new String[] {"label", "title", "text"});
    records.add(new String[] {"web", "fig fig", "yam oak"});
    for (int left = 200; left > 0; left--) {
      records.add(new String[] {LABELS[random.nextInt(LABELS.length)], text(random), text(random)});
    }
    String json = write("a.jsonl", records.subList(1, records.size()), SameRecordsTest::asJson);
    List<String> others =
        List.of(
            write("a.csv", records, SameRecordsTest::asCsv),
            workbook(records),
            TableFiles.parquet(
                folder.resolve("a.parquet"),
                "snappy",
                "SELECT * FROM read_json('%s', columns = {label: 'VARCHAR', title: 'VARCHAR', text: 'VARCHAR'})"
                    .formatted(json)));
    for (String[] columns : new String[][] {{"text"}, {"title", "text"}, {}}) {
      CountSettings settings =
          CountSettings.WHITESPACE
              .withReading(ReadSettings.DEFAULT.withColumns(columns))
              .withWords(WordRules.WORDS)
              .withNgram(1 + random.nextInt(2))
              .withGrouping(Grouping.by("label"))
              .withDocumentFrequency(true);
      List<String> expected = answer(settings, json);
      assertThat(expected).hasSizeGreaterThan(10);
      for (String file : others) {
        assertThat(answer(settings, file)).as(file).isEqualTo(expected);
      }
    }
  }

  private static String text(Random random) {
    return random
        .ints(random.nextInt(8), 0, PIECES.length)
        .mapToObj(piece -> PIECES[piece])
        .collect(Collectors.joining());
  }

  private static String asJson(String[] cells) {
    Object[] escaped =
        Stream.of(cells).map(cell -> cell.replace("\"", "\\\"").replace("\n", "\\n")).toArray();
    return "{\"label\":\"%s\",\"title\":\"%s\",\"text\":\"%s\"}".formatted(escaped);
  }

  private static String asCsv(String[] cells) {
    return Stream.of(cells)
        .map(cell -> '"' + cell.replace("\"", "\"\"") + '"')
        .collect(Collectors.joining(","));
  }

  private String write(String name, List<String[]> records, Function<String[], String> line)
      throws IOException {
    return Files.write(folder.resolve(name), records.stream().map(line).toList()).toString();
  }

  private String workbook(List<String[]> records) throws IOException {
    Path file = folder.resolve("a.xlsx");
    try (OutputStream out = Files.newOutputStream(file);
        Workbook workbook = new Workbook(out, "test", "1.0")) {
      Worksheet sheet = workbook.newWorksheet("records");
      for (int row = 0; row < records.size(); row++) {
        for (int column = 0; column < 3; column++) {
          sheet.value(row, column, records.get(row)[column]);
        }
      }
    }
    return file.toString();
  }

  private static List<String> answer(CountSettings settings, String file) throws IOException {
    List<String> rows = new ArrayList<>();
    try (Counts counts = Wordmill.builder().settings(settings).build().count(List.of(file));
        TopWords top =
            TopWords.byGroup(counts, TopWords.Rank.COUNT, TopWords.ALL, Resources.defaults())) {
      rows.add(
          counts.summary().documents()
              + " documents, "
              + counts.summary().skippedRecords()
              + " skipped");
      top.forEach(
          word -> {
            Group group = word.group();
            rows.add(
                List.of(
                        group.name(),
                        group.words(),
                        group.documents(),
                        word.text(),
                        word.count(),
                        word.documents())
                    .toString());
          });
    }
    return rows;
  }
}
