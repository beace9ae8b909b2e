package dev.wordmill.cli.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Sorted concordances, the scores of collocates, diversity and co-occurrence, as they are typed.
 */
class QuestionsIT {
  private static final String READ_GRAPH =
      """
      import json, networkx
      graph = networkx.read_graphml("g.graphml")
      for one, other, edge in graph.edges(data=True):
          nodes = graph.nodes[one], graph.nodes[other]
          print(json.dumps([node[key] for node in nodes for key in ("label", "documents")]
                           + [edge["weight"], edge["jaccard"], graph.is_directed()]))
      """;

  private Desk desk;

  @BeforeEach
  void setUp(@TempDir Path scratch) throws IOException {
    desk = new Desk(scratch);
    Path checkout = Path.of(System.getProperty("wordmill.checkout"));
    Files.copy(checkout.resolve("samples/mill.txt"), desk.path("mill.txt"));
    desk.write("r.csv", "year,text\n10,She went home\n9,We go out\n10,They are going away\n");
  }

  /** The figure in a column of the one row that a command prints, counted from 1. */
  private double figure(String command, int column) {
    return Double.parseDouble(desk.out(command + " | cut -f " + column));
  }

  /** The values are from exact fractions in Python, and from SciPy's {@code chi2_contingency}. */
  @Test
  void figuresEqualThoseOfOtherPrograms() {
    desk.out("wordmill stats mill.txt --diversity -o stats.tsv");
    assertThat(figure("cat stats.tsv", 6)).isCloseTo(0.6399450549450549, within(1e-12));
    assertThat(figure("cat stats.tsv", 7)).isCloseTo(268.6857760951866, within(1e-10));
    String collocates = "wordmill collocates wheel mill.txt --window 2,1 -n 1 --format tsv --rank ";
    assertThat(figure(collocates + "t-score", 7)).isCloseTo(2.5400516795865635, within(1e-12));
    assertThat(figure(collocates + "log-likelihood", 7)).isCloseTo(5.34024223748923, within(1e-10));
  }

  @Test
  void theTableOfAListHasItsShare() throws IOException {
    desk.write("list", "go\n");
    assertThat(desk.out("wordmill stats r.csv --column text --lemmas en --only list --diversity"))
        .containsPattern("share % +MATTR.*\n.* 30\\.0 +- ")
        .contains("MATTR needs the running text");
  }

  @Test
  void matchesSortWithinTheirGroups() {
    assertThat(
            desk.out(
                "wordmill kwic go r.csv --column text --by year --lemmas en --sort right"
                    + " --format tsv --summary s.json"))
        .isEqualTo(
            """
            9\tr.csv\t2\tWe\tgo\tout
            10\tr.csv\t3\tThey are\tgoing\taway
            10\tr.csv\t1\tShe\twent\thome
            """);
    assertThat(desk.path("s.json")).content().contains("\"status\":\"ok\"", "\"matches\":3,");
  }

  @Test
  void networkxReadsTheGraphAndItsWordsAsText() throws IOException {
    assumeTrue(
        System.getenv("WORDMILL_REQUIRE_NETWORKX") != null
            || desk.run("/usr/bin/python3 -c 'import networkx'").exitCode() == 0,
        "needs Debian's python3-networkx");
    desk.write("in/a.txt", "007 <b>&\"é\"]]>\n007\n\u001b 玄德\n");
    desk.write("read.py", READ_GRAPH);
    // The second run finds the first one's graph among its input, and replaces it.
    String write = "wordmill cooccur in --split whitespace --document line -o in/g.graphml; ";
    assertThat(desk.out("set -e; " + write + write + "cd in; /usr/bin/python3 ../read.py").lines())
        .containsExactly(
            "[\"\\\\u001b\", 1, \"\\u7384\\u5fb7\", 1, 1.0, 1.0, false]",
            "[\"007\", 2, \"<b>&\\\"\\u00e9\\\"]]>\", 1, 1.0, 0.5, false]");
  }

  @Test
  void slipsAreNamed() {
    desk.fails("cat mill.txt | wordmill cooccur -", 2, "cannot be read twice");
    desk.fails("wordmill cooccur mill.txt --format csv -o g.graphml", 2, "contradicts");
    desk.fails("wordmill collocates wheel mill.txt --window 0,0", 2, "such as 0,3");
    desk.fails("wordmill kwic wheel mill.txt --seed 1", 2, "--seed needs --sample");
    assertThat(desk.run("wordmill cooccur mill.txt").ok().err()).contains("is one document");
  }
}
