package dev.wordmill.hadoop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Groups and document frequencies, on both engines. */
final class GroupsContractTest extends Contract {
  private static final String MANIFEST = "_wordmill.json";

  private String part(String... args) throws IOException {
    List<String> results = runBoth(args);
    assertThat(result(results.get(0))).isEqualTo(result(results.get(1)));
    return Files.readString(Path.of(results.get(0), "part-r-00000")).replace('\t', ' ');
  }

  private String reviews() throws IOException {
    return file(
        "reviews.jsonl",
        """
        {"text": "fig fig yam", "source": "web"}
        {"source": 2, "text": "fig"}
        {"text": "oat fig", "source": " web "}
        {"text": "yam", "source": "a\\tb\\\\"}
        {"text": "rye", "source": null}
        """);
  }

  @Test
  void rowsAreByWordAndThenByGroup() throws IOException {
    assertThat(part("--json-field=text", "--by=source", "--doc-freq", reviews()))
        .isEqualTo(
            "fig 2 1 1\nfig web 3 2\noat web 1 1\nrye  1 1\nyam a\\tb\\\\ 1 1\nyam web 1 1\n");
    assertThat(part("--by=source", "--by-pattern=^(w)", reviews()))
        .isEqualTo("fig  1\nfig w 3\noat w 1\nrye  1\nyam  1\nyam w 1\n");
  }

  @Test
  void leastFiguresAreThoseOfAWordInAllGroups() throws IOException {
    assertThat(part("--by=source", "--min-count=4", reviews())).isEqualTo("fig 2 1\nfig web 3\n");
    assertThat(part("--json-field=text", "--min-doc-freq=2", reviews()))
        .isEqualTo("fig 4\nyam 2\n");
    assertThat(result(runBoth("--json-field=text", "--min-doc-freq=2", reviews()).get(1)))
        .containsKey(MANIFEST);
  }

  @Test
  void aFilteredResultKeepsTheTotalsOfItsGroupsWhenItIsSavedAgain() throws IOException {
    for (String saved :
        runBoth(
            "--json-field=text",
            "--by=source",
            "--split=words",
            "--min-count=4",
            "--reducers=3",
            reviews())) {
      for (String again : runBoth("--counts", "--by=source", "--split=words", saved)) {
        Map<String, String> files = result(again);
        assertThat(files.get("part-r-00000")).isEqualTo("fig\t2\t1\nfig\tweb\t3\n");
        assertThat(files.get("_wordmill_totals.tsv"))
            .isEqualTo("\t1\t1\n2\t1\t1\na\\tb\\\\\t1\t1\nweb\t5\t2\n");
        assertThat(files.get(MANIFEST)).contains("\"words\" : 8", "\"min-count\" : \"4\"");
      }
      assertThat(failure(1, "--counts", saved, saved)).contains("min-count 4", "--ignore-rules");
    }
  }

  @Test
  void aDocumentCountsOnceHoweverManyMappersReadIt() throws IOException {
    String text = file("in/a.txt", "fig yam fig ".repeat(30) + "\n" + "fig oat ".repeat(30));
    assertThat(part(SPLIT_BYTES + 150, "--doc-freq", text, text))
        .isEqualTo("fig 180 2\noat 60 2\nyam 60 2\n");
    assertThat(part(SPLIT_BYTES + 150, "--doc-freq", "--document=line", text))
        .isEqualTo("fig 90 2\noat 30 1\nyam 30 1\n");
    assertThat(part("--by=folder", "--min-count=90", text))
        .isEqualTo("fig " + path("in") + " 90\n");
  }

  @Test
  void aWordIsInThePartInWhichHadoopPutsIt() throws Exception {
    String words = IntStream.range(0, 40).mapToObj(i -> "w" + i).collect(Collectors.joining(" "));
    String[] files = {file("a.txt", words), file("b.txt", words)};
    Map<String, String> stock = stockResult("-Dmapreduce.job.reduces=3", files[0]);
    Map<String, String> expected = new TreeMap<>();
    stock.forEach(
        (name, text) -> expected.put(name, text.replaceAll("(.+)\t1\n", "$1\ta\t1\n$1\tb\t1\n")));
    for (String out :
        runBoth("--reducers=3", "--by=file", "--by-pattern=(\\w)\\.txt", files[0], files[1])) {
      assertThat(result(out))
          .hasSize(6)
          .containsKeys(MANIFEST, "_wordmill_totals.tsv")
          .containsAllEntriesOf(expected);
    }
  }

  @Test
  void savedGroupsAreAddedUp() throws Exception {
    String saved = path("saved");
    run(Engine.JOB, "--by=source", "--doc-freq", "--reducers=2", reviews(), saved).ok();
    assertThat(part("--counts", "--by=source", "--min-count=5", saved, saved))
        .isEqualTo("fig 2 2\nfig web 6\n");
    assertThat(part("--counts", "--doc-freq", saved))
        .isEqualTo("fig 4 3\noat 1 1\nrye 1 1\nyam 2 2\n");
    assertThat(failure(1, "--counts", "--by=year", saved))
        .contains("was saved by source, not by year");

    // Without --counts, a result is text to wordcount, as it is to Hadoop.
    assertEqualToStock(saved);
    run(Engine.EMBEDDED, "--overwrite", reviews(), saved).ok();
    assertThat(failure(1, "--counts", "--doc-freq", saved))
        .contains("save it with wordcount --doc-freq");
    assertThat(failure(1, "--counts", "--by=source", saved))
        .contains("save it with wordcount --by");
  }

  @Test
  void onlyTheEmptyGroupIsAnError() throws IOException {
    assertThat(failure(1, "--json-field=text", "--by=sauce", reviews()))
        .contains("--by sauce: no document has a value; the records have: source");
    assertThat(failure(1, "--by=source", "--by-pattern=\\d{4}", reviews()))
        .contains("no document has a value that matches \\d{4}");
    assertThat(failure(2, "--by=file", "--by-pattern=a(b", reviews()))
        .contains("Unclosed group, at character 3");
  }

  @Test
  void groupsOfTables() throws Exception {
    String csv = file("t.csv", "Reviews\nid;Label ;note\n1;good;fig yam\n2;;fig\n3;good;\n");
    assertThat(part("--by=label", csv)).isEqualTo("fig  1\nfig good 1\nyam good 1\n");
    assertThat(failure(1, "--column=note", "--by=stars", csv))
        .contains("has no column stars; it has: id, Label, note");
    String parquet =
        TableFiles.parquet(
            folder.resolve("t.parquet"),
            "snappy",
            """
        SELECT 'fig' AS note, 'ann' AS author, 5 AS stars, DATE '2021-03-04' AS day, ['a', 'b'] AS tags,
          TIMESTAMP '1969-03-04 05:06:07' AS time, MAP {'en': 'x', 'fr': 'y'} AS names""");
    assertThat(part("--column=note", "--by=stars", parquet)).isEqualTo("fig 5 1\n");
    assertThat(part("--by=author", parquet))
        .isEqualTo("a ann 1\nb ann 1\nfig ann 1\nx ann 1\ny ann 1\n");
    assertThat(part("--column=note", "--by=day", parquet)).isEqualTo("fig 2021-03-04 1\n");
    assertThat(part("--column=note", "--by=time", parquet))
        .isEqualTo("fig 1969-03-04 05:06:07 1\n");
    assertThat(part("--column=note", "--by=names.fr", parquet)).isEqualTo("fig y 1\n");
    assertThat(failure(1, "--column=note", "--by=tags", parquet))
        .contains("row 1: the field tags has several values");
  }
}
