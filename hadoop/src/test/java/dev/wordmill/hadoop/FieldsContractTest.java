package dev.wordmill.hadoop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Conditions, metadata, several groups and smaller documents, on both engines. */
final class FieldsContractTest extends Contract {
  private String part(String... args) throws IOException {
    List<String> results = runBoth(args);
    assertThat(result(results.get(0))).isEqualTo(result(results.get(1)));
    return Files.readString(Path.of(results.get(0), "part-r-00000")).replace('\t', '|');
  }

  @Test
  void shardsAreChosenAndGroupedAsANaiveCountHasThem() throws IOException {
    Random random = new Random(27);
    Map<String, Integer> expected = new TreeMap<>();
    for (String lang : List.of("de", "en")) {
      StringBuilder shard = new StringBuilder();
      for (int i = 0; i < 30; i++) {
        int score = random.nextInt(10);
        int site = random.nextInt(3);
        String word = "w" + random.nextInt(3);
        shard.append(
            "{\"text\": \""
                + word
                + "\", \"meta\": {\"score\": 0."
                + score
                + "}, \"site\": "
                + site
                + "}\n");
        if (score > 4) {
          expected.merge(
              word + "|" + lang + "|" + List.of("blog", "news", "").get(site), 1, Integer::sum);
        }
      }
      file("in/lang=" + lang + "/0.jsonl", shard.toString());
    }
    String sites = file("sites.csv", "id,kind\n0,blog\n1,news\n");
    assertThat(
            part(
                    SPLIT_BYTES + 700,
                    "--json-field=text",
                    "--where=meta.score>0.4",
                    "--by=lang",
                    "--by=kind",
                    "--metadata=" + sites,
                    "--metadata-key=site",
                    path("in/*"))
                .lines())
        .containsExactlyInAnyOrderElementsOf(
            expected.entrySet().stream().map(row -> row.getKey() + "|" + row.getValue()).toList());
  }

  @Test
  void sectionsAndSentencesDoNotDependOnTheSplits() throws IOException {
    String book = file("1841.txt", "Fig.\nChapter A\n\nFig\nFig. Mr. Fig?\n\nChapter B\n\nFig.\n");
    assertThat(
            part(
                SPLIT_BYTES + 10,
                "--split=words",
                "--section=^Chapter (.)",
                "--document=sentence",
                "--doc-freq",
                "--min-count=3",
                "--by=file",
                "--by-pattern=(\\d+)\\.txt",
                "--by=section",
                book))
        .isEqualTo("fig|1841||1|1\nfig|1841|A|3|2\nfig|1841|B|1|1\n");
  }

  @Test
  void textHasNoFieldsToGroupBy() throws IOException {
    assertThat(failure(1, "--by=party", file("a.txt", "fig")))
        .contains(
            "--by party: the input is text, which has no fields", "--by-pattern", "--metadata");
  }
}
