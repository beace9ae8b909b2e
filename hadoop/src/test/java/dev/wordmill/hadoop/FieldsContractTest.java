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

  @Test
  void metadataMayBeTheFirstTableOfAWorkbook() throws IOException {
    file("in/1841.txt", "fig");
    file("in/1845.txt", "fig yam");
    String table =
        TableFiles.xlsx(
            folder.resolve("speeches.xlsx"),
            new String[] {"Notes", "none"},
            new String[] {"Speeches", "file|party", "1841|Whig", "", "1845.txt|Green"},
            new String[] {"file|old party", "1841|Tory"});

    assertThat(part("--metadata=" + table, "--by=party", path("in")))
        .isEqualTo("fig|Green|1\nfig|Whig|1\nyam|Green|1\n");
  }

  @Test
  void conditionsChooseTheRowsOfParquet() throws Exception {
    String rows =
        """
        SELECT 'w' || i % 2 AS text, if(i % 100 = 0, NULL, i) AS id, {'score': i / 5000} AS meta,
               DATE '2020-01-01' + (i % 5)::INTEGER AS day
        FROM range(5000) AS numbers(i)""";
    String file = TableFiles.parquet(folder.resolve("a.parquet"), "snappy", rows);

    assertThat(part(SPLIT_BYTES + 9000, "--column=text", "--where=id<3000", file))
        .isEqualTo("w0|1470\nw1|1500\n");
    assertThat(part("--where=meta.score>=0.9", "--where=day<2020-01-02", file))
        .isEqualTo("w0|50\nw1|50\n");
  }

  @Test
  void conditionsChooseMessagesByTheirHeaders() throws IOException {
    String message = "From x Mon Jan 1 09:05:00 2024\nFrom: %s\nDate: %s\nSubject: %s\n\n%s\n\n";
    String box =
        file(
            "a.mbox",
            message.formatted(
                    "=?utf-8?Q?Ren=C3=A9?= <r@example.com>", "2 Jan 2024 09:05", "fig", "yam")
                + message.formatted("ash@example.com", "3 Jan 2024 09:05", "oat", "rye")
                + message.formatted("ash@example.com", "31 Dec 2023 23:59", "tea", "nut"));

    assertThat(part("--where=from~René", box)).isEqualTo("fig|1\nyam|1\n");
    assertThat(part("--where=from~^ash", "--where=date>=2024-01-01", box))
        .isEqualTo("oat|1\nrye|1\n");
    assertThat(part("--where=subject=tea", box)).isEqualTo("nut|1\n");
  }

  @Test
  void conditionsChooseThePagesOfACrawlByTheirAddress() throws IOException {
    String page =
        "WARC/1.0\r\nWARC-Type: resource\r\nWARC-Target-URI: http://localhost/%s\r\n"
            + "Content-Type: text/html\r\nContent-Length: 10\r\n\r\n<p>%s</p>\r\n\r\n";
    String crawl =
        file("a.warc", page.formatted("news/1", "fig") + page.formatted("blog/1", "yam"));

    assertThat(part("--where=url~/news/", crawl)).isEqualTo("fig|1\n");
    assertThat(part("--where=url!~/news/", crawl)).isEqualTo("yam|1\n");
  }
}
