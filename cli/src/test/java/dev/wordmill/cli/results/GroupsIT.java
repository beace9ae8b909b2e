package dev.wordmill.cli.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class GroupsIT {
  private Desk desk;

  @BeforeEach
  void setUp(@TempDir Path scratch) throws IOException {
    desk = new Desk(scratch);
    desk.write("in/2.txt", "fig fig yam the");
    desk.write("in/10.txt", "oat the");
    desk.write("in/old/1.txt", "yam the the");
  }

  private static double figure(String line, int column) {
    return Double.parseDouble(line.split("\t")[column]);
  }

  @Test
  void tfIdfIsTidytexts() {
    List<String> lines =
        desk.out("wordmill top in --by file --rank tfidf --format tsv").lines().toList();
    assertThat(lines)
        .extracting(line -> line.substring(0, line.lastIndexOf('\t')).replace('\t', ' '))
        .containsExactly(
            "in/2.txt fig 2",
            "in/2.txt yam 1",
            "in/2.txt the 1",
            "in/10.txt oat 1",
            "in/10.txt the 1",
            "in/old/1.txt yam 1",
            "in/old/1.txt the 2");
    // 2/4 × ln 3, 1/4 × ln 1.5, and 1/3 × ln 1.5.
    assertThat(figure(lines.get(0), 3)).isCloseTo(0.549306144334055, within(1e-14));
    assertThat(figure(lines.get(1), 3)).isCloseTo(0.101366277027041, within(1e-14));
    assertThat(figure(lines.get(2), 3)).isZero();
    assertThat(figure(lines.get(5), 3)).isCloseTo(0.135155036036055, within(1e-14));
    desk.fails("wordmill top in --rank tfidf", 2, "--by");
  }

  @Test
  void aGroupsKeywordsAreThoseOfAComparisonWithTheOthers() {
    String byGroup = desk.out("wordmill compare in --by file --format tsv | grep ^in/2 | cut -f2-");
    assertThat(byGroup)
        .isEqualTo(desk.out("wordmill compare in/2.txt 'in/{10.txt,old}' --format tsv"));
    // 2 × 2 × ln(2 / (4 × 2 / 9)).
    assertThat(figure(byGroup, 3)).isCloseTo(3.243720864865315, within(1e-14));
    desk.fails("wordmill compare in/2.txt --by file", 1, "all words are in one group");
  }

  @Test
  void compareNamesAFileOnBothSides() {
    assertThat(desk.run("wordmill compare ./in/2.txt in").ok().err())
        .contains("in/2.txt is on both sides");
    assertThat(desk.run("wordmill compare in/2.txt in/old").ok().err()).doesNotContain("both");
  }

  @Test
  void statsOfTheWholeAndOfGroups() throws IOException {
    assertThat(desk.out("wordmill stats in --format tsv")).isEqualTo("3\t9\t4\t1\t3.0\n");
    desk.write("in/blank/0.txt", "");
    assertThat(desk.out("wordmill stats in --by folder --stop-words en --format jsonl"))
        .isEqualTo(
            """
            {"group":"in","documents":2,"words":4,"distinct":3,"seen_once":2,"mean_length":3.0}
            {"group":"in/blank","documents":1,"words":0,"distinct":0,"seen_once":0,"mean_length":null}
            {"group":"in/old","documents":1,"words":1,"distinct":1,"seen_once":1,"mean_length":3.0}
            """);
  }

  @Test
  void aTableNamesTheEmptyGroup() {
    assertThat(desk.out("wordmill stats in --by file --by-pattern old").lines())
        .anyMatch(line -> line.matches("\\(none\\) +2 +6 .*"));
  }

  @Test
  void namesStayTextInEveryFormatAndReadBack() throws IOException {
    desk.write("r.jsonl", "{\"g\":\"=a\\tb\\n\\u001b[1m\\\\\",\"t\":\"fig\"}");
    String top = "wordmill top r.jsonl --by g --doc-freq ";
    String tsv = "=a\\tb\\n\u001b[1m\\\\\tfig\t1\t1\n";
    assertThat(desk.out(top + "--format tsv")).isEqualTo(tsv);
    assertThat(desk.out(top)).contains("=a\\u0009b\\u000a\\u001b[1m\\ ").doesNotContain("\u001b");
    assertThat(desk.out(top + "--format csv")).contains("\n\"'=a\tb\n");
    for (String file : List.of("top.csv", "top.xlsx")) {
      desk.out(top + "-o " + file);
      assertThat(desk.out("wordmill top --counts --by group --doc-freq --format tsv " + file))
          .isEqualTo(tsv);
      desk.fails("wordmill top " + file, 1, "is a list of counts");
    }
  }

  /** The fixture was written by the first release with groups, and is never made again. */
  @Test
  void aResultOfVersion1Opens() throws IOException {
    Path fixture =
        Path.of(
            System.getProperty("wordmill.checkout"), "cli/src/test/resources/results/version-1");
    desk.out("cp -R '" + fixture + "' saved");
    assertThat(desk.out("wordmill top --counts saved --by source --doc-freq --format tsv"))
        .isEqualTo(
            "\trye\t1\t1\n2\tfig\t1\t1\na\\tb\\\\\t茶\t1\t1\nweb\tfig\t3\t2\nweb\tyam\t1\t1\n");
    assertThat(desk.out("wordmill stats --counts saved/part-* --format tsv | cut -f1-3"))
        .isEqualTo("\t7\t4\n");
    desk.fails("wordmill top --counts saved --doc-freq --case lower", 1, "count twice");
    desk.fails("wordmill top saved/part-r-00000", 1, "is a saved result");

    desk.write("saved/_wordmill.json", "{\"columns\": [\"word\", \"shade\"], \"version\": 3}");
    desk.fails("wordmill top --counts saved", 1, "saved/_wordmill.json: is of format version 3");
    desk.write("saved/_wordmill.json", "{\"version\": 1, \"columns\": [");
    desk.fails("wordmill top --counts saved", 1, "saved/_wordmill.json: is damaged");
    desk.fails("rm saved/_wordmill.json; wordmill top --counts saved", 1, "_wordmill.json");
  }

  /**
   * The fixture is never made again. It was counted by source and year, with the stop word "the",
   * with "figs" merged into "fig", and with a record of "oat" left out by a condition.
   */
  @Test
  void aResultOfVersion2Opens() {
    Path fixture =
        Path.of(
            System.getProperty("wordmill.checkout"), "cli/src/test/resources/results/version-2");
    desk.out("cp -R '" + fixture + "' saved");
    assertThat(
            desk.out("wordmill top --counts saved --by source --by year --doc-freq --format tsv")
                .lines())
        .containsExactly(
            "\t2021\trye\t1\t1",
            "a\\tb\\\\\t2021\t茶\t1\t1",
            "web\t2020\tfig\t3\t2",
            "web\t2020\tand\t1\t1",
            "web\t2020\tyam\t1\t1",
            "web\t2021\tyam\t1\t1");
    assertThat(desk.out("wordmill top --counts saved --format csv")).contains("fig,3,250000.0");
    assertThat(desk.out("wordmill stats --counts saved --by year --format tsv | cut -f1-2"))
        .isEqualTo("2020\t2\n2021\t3\n");
    desk.fails("wordmill top --counts saved --only <(echo the)", 1, "stop-words", "not known");
  }

  @Test
  void moreGroupsThanTheMemoryHolds() {
    desk.out("seq 200000 | sed 's/.*/&,fig w& fig/; 1i id,note' >many.csv; mkdir temp");
    for (String command : List.of("top -n 1", "stats")) {
      String run = "wordmill " + command + " many.csv --by id --format tsv --temp-dir temp ";
      assertThat(
              desk.out(
                  run
                      + ">large; "
                      + run
                      + "--memory 32m >small; cmp large small; cut -f1 small | cmp - <(seq 200000); tail -1 small"))
          .startsWith(command.equals("stats") ? "200000\t1\t3\t2\t1\t" : "200000\tfig\t2\n");
    }
    assertThat(desk.path("temp")).isEmptyDirectory();
  }
}
