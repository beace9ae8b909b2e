package dev.wordmill.cli.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.cli.sandbox.Shell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the real process says of documents, and of input that it cannot take. */
final class DocumentsIT {
  private static final String TOP = "wordmill top --format tsv ";

  private Desk desk;

  @BeforeEach
  void makeDesk(@TempDir Path scratch) throws IOException {
    desk = new Desk(scratch);
  }

  @Test
  void theSummarySaysWhatWasTakenForText() throws IOException {
    desk.write("r.csv", "Reviews\nid,stars,note\n1,5,fig\n");
    assertThat(desk.run(TOP + "r.csv").ok().err())
        .contains("every column but for numbers (id, note, stars); choose the text with --column");
    assertThat(desk.run(TOP + "r.csv --column note").ok().err())
        .hasLineCount(1)
        .contains("1 title row skipped");
    assertThat(desk.out("cat r.csv | " + TOP + "- --column note")).isEqualTo("fig\t1\n");
    assertThat(desk.out(TOP + "r.csv --input-format text")).contains("1,5\t1");
  }

  @Test
  void badRecordsAreNamedEvenInAQuietRun() throws IOException {
    desk.write("a.jsonl", "{\"text\":\"fig\"}\n{\"te\n{\"text\":\"fig\"}\n");
    desk.fails(TOP + "a.jsonl", 1, "a.jsonl: line 2", "--skip-bad");
    Shell.Result result = desk.run(TOP + "a.jsonl -q --skip-bad 1 --summary s.json").ok();
    assertThat(result.out()).isEqualTo("fig\t2\n");
    assertThat(result.err()).hasLineCount(2).contains("1 bad record", "a.jsonl: line 2");
    assertThat(desk.path("s.json")).content().contains("\"documents\":2,", "\"bad\":1,");
  }

  @Test
  void noOutputReplacesAnInput() throws IOException {
    desk.write("a.txt", "fig");
    desk.write("stop", "yam");
    desk.fails("wordmill top '*.txt' -o a.txt", 1, "a.txt", "would be lost");
    desk.fails("wordmill top a.txt --summary a.txt", 1, "a.txt", "would be lost");
    desk.fails("wordmill wordcount '*.txt' out --summary a.txt", 1, "a.txt", "would be lost");
    desk.fails("wordmill top a.txt --stop-words stop --summary stop", 2, "--summary stop");
    desk.fails("wordmill top a.txt -o b.json --summary b.json", 2, "--summary b.json");
    desk.fails("wordmill top a.txt --summary none/s.json", 1, "none/s.json: cannot write");
    desk.fails("wordmill top - --summary a.txt <a.txt", 2, "--summary a.txt");
    desk.out("wordmill wordcount a.txt out");
    desk.fails(
        "wordmill wordcount --overwrite a.txt out --summary out/part-r-00000", 2, "--summary out");
    assertThat(desk.path("a.txt")).hasContent("fig");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--sparse", "--sparse --format=pax", "--listed-incremental=list"})
  void whatGnuTarWrites(String options) {
    desk.out(
        "mkdir in; printf 'oak %.0s' {1..25000} >in/a; truncate -s 1M in/a; echo ' elm' >>in/a; echo yam >in/z; tar -cf a.tar "
            + options
            + " in");
    assertThat(desk.out(TOP + "a.tar --exclude a")).isEqualTo("yam\t1\n");
    assertThat(desk.out(TOP + "a.tar --malformed replace"))
        .isEqualTo("oak\t25000\nelm\t1\nyam\t1\n");
  }

  @Test
  void aReferenceMustBeOfTheRightKind() throws IOException {
    desk.write("essay.txt", "fig yam oak");
    desk.write("list.tsv", "fig\t1000\nyam\t5\n");
    desk.write("pairs.tsv", "fig yam\t5\n");
    String compare = "wordmill compare essay.txt ";
    desk.fails(compare + "list.tsv", 1, "list.tsv: is a list of counts", "--reference-counts");
    desk.fails(compare + "list.tsv --reference-counts --ngram 2", 1, "single words", "2-grams");
    desk.fails(compare + "pairs.tsv --reference-counts --ngram 3", 1, "2-grams", "3-grams");
    desk.fails(compare + "pairs.tsv --reference-counts", 1, "2-grams", "single words");
    desk.fails("wordmill compare list.tsv pairs.tsv --counts", 1, "2-grams", "single words");
    assertThat(desk.out(compare + "pairs.tsv --reference-counts --ngram 2")).contains("yam oak");
  }

  @ParameterizedTest
  @ValueSource(strings = {"csv", "tsv", "xlsx"})
  void whatTopWritesIsReadBackAsItWas(String suffix) throws IOException {
    desk.write("a.txt", "a \uFEFFb \uFEFFb =c '=c \"d e,f g;h 007 \uFEFFb");
    String all = "wordmill top --split whitespace --all ";
    desk.out(all + "a.txt -o list." + suffix);
    assertThat(desk.out(all + "--counts list." + suffix)).isEqualTo(desk.out(all + "a.txt"));
  }

  @Test
  void aFolderFromWindows() throws IOException {
    desk.write("in/a.txt", "fig");
    for (String name : List.of("desktop.ini", "Thumbs.db", "~$a.docx", "logo.png")) {
      desk.write("in/" + name, "yam\0");
    }
    Shell.Result result = desk.run(TOP + "in").ok();
    assertThat(result.out()).isEqualTo("fig\t1\n");
    assertThat(result.err()).contains("4 files skipped");
  }

  @Test
  void namesStayOnOneLineAndPipesAreExplained() throws IOException {
    desk.fails("wordmill top $'a\\nb'", 1, "a\\nb: no such file");
    desk.fails("echo fig | gzip | wordmill top -", 1, "standard input: is compressed");
    desk.write("in/a\nb.7z", "");
    desk.write("in/c.ppt", "");
    assertThat(desk.run("wordmill top in").err())
        .hasLineCount(4)
        .contains("2 files cannot be read", "in/a\\nb.7z", "in/c.ppt", "--exclude");
  }

  @ParameterizedTest
  @CsvSource({
    "a.html, '<p>fig ', too large to read",
    "a.xml, '<a>', limit",
    "a.json, '[', nested deeper",
    "a.csv, x, too long",
    "a.srt, x, too long",
    "a.zip, x, too large to read"
  })
  void aHugeMemberIsRefusedWithinTheMemory(String name, String piece, String cause)
      throws IOException {
    byte[] megabyte = piece.repeat((1 << 20) / piece.length()).getBytes(UTF_8);
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(desk.path("big.zip"))) {
      zip.setLevel(1);
      zip.putArchiveEntry(new ZipArchiveEntry(name));
      for (int i = 0; i < 300; i++) {
        zip.write(megabyte);
      }
      zip.closeArchiveEntry();
    }
    desk.fails("timeout 60 wordmill top big.zip --memory 256m", 1, "big.zip/" + name, cause);
  }
}
