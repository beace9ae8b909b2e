package dev.wordmill.cli.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The options that show how a word is spread: over parts in top, and over documents in compare. */
final class DispersionIT {
  private Desk desk;

  @BeforeEach
  void setUp(@TempDir Path scratch) throws IOException {
    desk = new Desk(scratch);
    desk.write("in.csv", "part,text\na,fig fig the\na,fig yam the\nb,yam the\n");
  }

  /** The parts have 75% and 25% of the words, stop words included. */
  @Test
  void textAndItsSavedCountsGiveOneDispersion() throws IOException {
    desk.write("list.txt", "fig\nyam\noat\n");
    String options = " --dispersion part --only list.txt --format tsv";
    assertThat(desk.out("wordmill top in.csv" + options))
        .isEqualTo("fig\t3\t1\t0.25\nyam\t2\t2\t0.25\noat\t0\t0\t\n");
    desk.out(
        "wordmill wordcount in.csv saved --split words --by part --stop-words en --reducers 2");
    assertThat(desk.out("wordmill top --counts saved" + options))
        .isEqualTo("fig\t3\t1\t0.25\nyam\t2\t2\t0.25\noat\t0\t0\t\n");
    assertThat(desk.run("wordmill top --counts saved --dispersion year").err()).contains("part");
    desk.out("wordmill wordcount in.csv plain --reducers 2");
    desk.fails("wordmill top --counts plain --dispersion file", 1, "no parts of its text");
    desk.fails("wordmill top list.txt --dispersion year", 1, "--dispersion year: ");
  }

  @Test
  void eachGroupHasItsOwnParts() throws IOException {
    desk.write("list.txt", "fig\n");
    desk.write("more.csv", "part,text\nc,yam\n");
    assertThat(
            desk.out(
                "wordmill top in.csv more.csv --by file --dispersion part --only list.txt --format tsv"))
        .isEqualTo("in.csv\tfig\t3\t1\t0.25\nmore.csv\tfig\t0\t0\t\n");
  }

  @Test
  void compareCountsDocumentsAndDropsWeakKeywords() {
    // Fig has 2 × 3 × ln(4/3) = 1.73. In b, yam has 0.58 and the 0.08.
    assertThat(
            desk.out(
                "wordmill compare in.csv --by part --doc-freq --min-keyness 0.5 --format tsv | cut -f1-4,7-"))
        .isEqualTo("a\tfig\t3\t0\t2\t0\nb\tyam\t1\t1\t1\t1\n");
    desk.fails("wordmill compare in.csv --by part --min-keyness -1", 2, "at least 0");
  }
}
