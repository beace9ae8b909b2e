package dev.wordmill.cli.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where results go, as seen through {@code top}. */
final class DestinationIT {
  private static final String TSV = "fig\t2\nyam\t1\n";

  private Desk desk;

  @BeforeEach
  void setUp(@TempDir Path scratch) throws IOException {
    desk = new Desk(scratch);
    desk.write("in.txt", "fig yam fig");
  }

  @Test
  void theSuffixChoosesTheFormat() {
    assertThat(desk.out("for f in a.TSV a.json a.txt; do wordmill top in.txt -o $f; done"))
        .isEmpty();
    assertThat(desk.path("a.TSV")).content().isEqualTo(TSV);
    assertThat(desk.path("a.json")).content().startsWith("{\"total\":3,");
    assertThat(desk.path("a.txt")).content().startsWith("rank");
  }

  @Test
  void aFileInAnInputFolderIsNotCounted() {
    assertThat(desk.run("wordmill top . -o a.tsv; wordmill top . -o a.tsv").ok().err().lines())
        .hasSize(2)
        .allMatch(line -> line.contains("1 file, ") && line.contains("0 files skipped"));
    assertThat(desk.out("cat a.tsv; ls -A")).isEqualTo(TSV + "a.tsv\nin.txt\n");
  }

  @Test
  void nothingThatIsReadIsReplaced() throws IOException {
    desk.write("stop.txt", "yam\n");
    desk.out("ln -s in.txt link.txt");
    desk.fails("wordmill top in.txt -o link.txt", 1, "in.txt", "would be lost");
    desk.fails("wordmill top - -o in.txt <in.txt", 1, "standard input", "would be lost");
    desk.fails("wordmill top in.txt --stop-words stop.txt -o stop.txt", 1, "would be lost");
    assertThat(desk.out("cat stop.txt in.txt")).isEqualTo("yam\nfig yam fig");
  }

  @Test
  void aReplacedFileKeepsItsLinksAndPermissions() {
    String listing =
        desk.out(
            """
            echo old >private.tsv; chmod 640 private.tsv
            ln -s private.tsv link.tsv; ln -s future.tsv dangling.tsv
            wordmill top in.txt -o link.tsv; wordmill top in.txt -o dangling.tsv
            test -L link.tsv; test -L dangling.tsv; ls -l private.tsv
            """);
    assertThat(listing).startsWith("-rw-r-----");
    assertThat(desk.out("cat private.tsv future.tsv")).isEqualTo(TSV + TSV);
  }

  @Test
  void aFailedWriteLeavesTheOldFile() {
    desk.out("echo old >a.tsv; seq 50000 >in.txt");
    desk.fails("ulimit -f 100; wordmill top in.txt --all -o a.tsv", 1, "a.tsv: cannot write");
    assertThat(desk.out("cat a.tsv; ls -A")).isEqualTo("old\na.tsv\nin.txt\n");
  }

  @Test
  void theNextRunRemovesWhatAKilledOneLeft() {
    desk.out(
        """
        mkfifo silent; exec 3<>silent
        wordmill top silent -o a.tsv & pid=$!
        until ls -A | grep '^[.]wordmill' >/dev/null; do kill -0 $pid; sleep 0.02; done
        kill -9 $pid; wait $pid || test ! -e a.tsv
        wordmill top in.txt -o b.tsv
        """);
    assertThat(desk.out("ls -A")).isEqualTo("b.tsv\nin.txt\nsilent\n");
  }

  @Test
  void pipesAndDescriptorsAreWrittenToNotReplaced() {
    String log =
        desk.out(
            """
            echo first >log
            wordmill top in.txt --format tsv -o /dev/stdout >>log
            wordmill top in.txt --format tsv -o /dev/fd/3 3>>log
            mkfifo pipe.tsv; cat pipe.tsv >>log &
            wordmill top in.txt -o pipe.tsv; wait
            test -p pipe.tsv; cat log
            """);
    assertThat(log).isEqualTo("first\n" + TSV.repeat(3));
  }

  @Test
  void aClosedPipeIsAQuietSuccess() {
    for (String format : new String[] {"table", "json", "xlsx"}) {
      String line = "seq 30000 | wordmill top - --all --format " + format + " | head -c 1";
      assertThat(desk.run(line).ok().err()).as(format).isEmpty();
    }
  }

  @Test
  void theSummaryIsWrittenAfterAClosedPipeAndAfterASignal() {
    desk.out("seq 30000 | wordmill top - --all --summary s.json | head -c 1");
    assertThat(desk.path("s.json"))
        .content()
        .startsWith("{\"status\":\"ok\",\"version\":\"" + System.getProperty("wordmill.version"))
        .contains("\"output_closed\":true", "\"distinct\":30000");
    // A shell's background job ignores Ctrl-C, which Java handles as it does this signal.
    desk.out(
        """
        mkfifo silent; exec 3<>silent
        wordmill top silent --summary s.json & pid=$!
        until grep running s.json >/dev/null; do kill -0 $pid; sleep 0.02; done
        kill $pid; wait $pid || true
        """);
    assertThat(desk.path("s.json")).content().startsWith("{\"status\":\"interrupted\"");
  }

  @Test
  void textCannotSteerATerminal() throws IOException {
    assumeTrue(desk.run("script -qec true /dev/null").exitCode() == 0, "needs Linux's script");
    desk.write("in.txt", "a\u001B[2J\u009Bb");
    String top = "wordmill top in.txt -q --split whitespace --format ";
    for (String line :
        List.of(
            top + "tsv", top + "csv", top + "json", "wordmill split in.txt --split whitespace")) {
      assertThat(desk.out("script -qec '" + line + "' /dev/null"))
          .containsIgnoringCase("a\\u001b[2J\\u009bb")
          .doesNotContain("\\u000d");
    }
    assertThat(desk.out(top + "tsv")).isEqualTo("a\u001B[2J\u009Bb\t1\n");
  }

  @Test
  void aFullDiskIsAnError() {
    assumeTrue(Files.exists(Path.of("/dev/full")), "this system has no /dev/full");
    desk.fails("wordmill top in.txt >/dev/full", 1, "standard output: cannot write");
  }
}
