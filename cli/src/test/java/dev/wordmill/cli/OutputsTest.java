package dev.wordmill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.input.Codec;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.json.Json;

/** The files that commands write. They run in this JVM, and @ stands for the test's folder. */
final class OutputsTest {
  private static final List<String> TABLES =
      List.of("tsv", "csv", "xlsx", "json", "jsonl", "parquet", "tsv.gz", "jsonl.zst");

  @TempDir private Path folder;

  @BeforeEach
  void writeInput() throws IOException {
    write("in/a.txt", "yam yam yam fig fig =total 7 茶");
    write("in/b.txt", "fig oak oak");
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  private String read(String name) throws IOException {
    return Files.readString(folder.resolve(name));
  }

  private int run(String line) {
    return Main.run(
        Arrays.stream((line + " -q").split(" "))
            .map(word -> word.replace("@", folder + "/"))
            .toArray(String[]::new));
  }

  private void ok(String line) {
    assertThat(run(line)).as(line).isZero();
  }

  private Map<String, Object> summary() throws IOException {
    return new Json().toType(read("s.json"), Json.MAP_TYPE);
  }

  /** The error of a command that must fail. */
  private String error(int exitCode, String line) throws IOException {
    assertThat(run(line + " --summary @s.json")).as(line).isEqualTo(exitCode);
    assertThat(summary()).containsEntry("status", "failed");
    return (String) summary().get("error");
  }

  @ParameterizedTest
  @EnumSource(value = Codec.class, names = "NONE", mode = EnumSource.Mode.EXCLUDE)
  void theSuffixCompresses(Codec codec) throws IOException {
    ok("top @in/b.txt --format tsv -o @x.tsv" + codec.suffix());
    assertThat(unpacked("x.tsv", codec)).isEqualTo("oak\t2\nfig\t1\n");
    ok("split @in/b.txt -o @x.txt" + codec.suffix());
    assertThat(unpacked("x.txt", codec)).isEqualTo("fig oak oak\n");
  }

  private String unpacked(String name, Codec codec) throws IOException {
    try (InputStream stored = Files.newInputStream(folder.resolve(name + codec.suffix()));
        InputStream text = codec.decompress(stored, 16 << 20)) {
      return new String(text.readAllBytes(), UTF_8);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"parquet", "csv.gz", "html", "docx", "zip", "tgz", "7z", "tsv.gzip"})
  void noFormatIsWrittenUnderAnothersName(String suffix) throws IOException {
    assertThat(error(2, "top @in --format tsv -o @x." + suffix)).contains("contradicts");
    assertThat(error(2, "split @in -o @x." + suffix)).contains("plain text");
    assertThat(folder.resolve("x." + suffix)).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({
    "--split whitespace, ''",
    "--doc-freq, --doc-freq",
    "--by file, --by group",
    "--by file --doc-freq, --by group --doc-freq",
    "--by file --rank tfidf, --by group --rank tfidf",
    "--by file --doc-freq --rank tfidf, --by group --doc-freq --rank tfidf"
  })
  void everyTableOfTopIsReadBack(String saved, String asked) throws IOException {
    ok("top @in --all -o @all.tsv " + saved);
    ok("top @in --all -o @sums.tsv" + (asked.isEmpty() ? " " + saved : ""));
    for (String suffix : TABLES) {
      ok("top @in --all -o @t." + suffix + " " + saved);
      ok(("top --counts --all @t." + suffix + " -o @back.tsv " + asked).strip());
      assertThat(read("back.tsv")).as(suffix).isEqualTo(read("all.tsv"));
      ok("top --counts --all @t." + suffix + " -o @back.tsv");
      assertThat(read("back.tsv")).as(suffix).isEqualTo(read("sums.tsv"));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "top",
        "top --by file --doc-freq --rank tfidf",
        "top --min-count 99",
        "compare --by file",
        "stats",
        "stats --by file",
        "collocates fig --min-count 1",
        "kwic fig",
        "new-words"
      })
  void aCommandReplacesItsOwnTableInAnInputFolder(String command) throws IOException {
    for (String suffix : (String.join(" ", TABLES) + " txt").split(" ")) {
      Path table = folder.resolve("in/own." + suffix);
      ok(command + " @in -o " + table);
      byte[] first = Files.readAllBytes(table);
      ok(command + " @in -o " + table);
      if (!suffix.equals("xlsx")) {
        assertThat(table).hasBinaryContent(first);
      }
      Files.delete(table);
    }
  }

  @Test
  void aPageAndASummaryInAnInputFolderAreReplaced() throws IOException {
    for (int run = 0; run < 2; run++) {
      ok("report @in -o @in/page.html --summary @in/s.json");
      assertThat(read("in/s.json")).contains("\"files\":2,");
    }
  }

  @Test
  void noInputInAFolderIsReplaced() throws IOException {
    write("in/labels.tsv", "very good\t1\nquite good\t1\nbad\t0\n");
    write("in/page.html", "<p>fig</p>");
    ok("wordcount @in/a.txt @r --split words --doc-freq");
    ok("wordcount @in/a.txt @week/monday");
    ok("kwic fig @in/a.txt -o @in/kwic.csv");
    ok("top @in/a.txt -o @week/top.tsv");
    Map<String, String> lines =
        Map.of(
            "in/a.txt", "split @in -o",
            "in/b.txt", "top @in -o",
            "in/labels.tsv", "top @in -o",
            "in/kwic.csv", "top @in -o",
            "in/page.html", "report @in -o",
            "r/part-r-00000", "top --counts @r -o",
            "r/_wordmill.json", "top --counts @r -o",
            "week/top.tsv", "top --counts @week -o");
    for (Map.Entry<String, String> line : lines.entrySet()) {
      String before = read(line.getKey());
      assertThat(error(1, line.getValue() + " @" + line.getKey()))
          .contains(line.getKey(), "would be lost", "remove it first");
      assertThat(read(line.getKey())).isEqualTo(before);
    }
    assertThat(error(1, "wordcount --counts @week/* @week/monday --overwrite"))
        .contains("would be lost");
    ok("top @in --exclude a.txt -o @in/a.txt");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "top @in",
        "wordcount @in @out",
        "top @missing @in",
        "top @missing @in/*.txt",
        "top @in/a.txt --no-such-option",
        "top @links",
        "top @missing --stop-words=@in/a.txt"
      })
  void aSummaryReplacesNoInputEvenAfterAFailure(String line) throws IOException {
    Files.createDirectory(folder.resolve("links"));
    Files.createSymbolicLink(folder.resolve("links/a.txt"), folder.resolve("in/a.txt"));
    assertThat(run(line + " --summary @in/a.txt")).isNotZero();
    assertThat(read("in/a.txt")).startsWith("yam yam");
  }

  @Test
  void theSummaryIsAlwaysThisRuns() throws IOException {
    write(
        "stop",
        IntStream.range(0, 900).mapToObj(i -> "w" + i + "\n").collect(Collectors.joining()));
    ok("top @in -o @x.tsv --stop-words @stop --summary @s.json");
    assertThat(summary())
        .containsEntry("status", "ok")
        .containsEntry("words", 11L)
        .containsEntry("distinct", 6L)
        .containsKey("version")
        .doesNotContainKey("error");
    assertThat(read("s.json")).contains("\"ngram\":\"1\"", "900 entries").doesNotContain("w899");
    assertThat(error(1, "top @missing")).contains("no such file");
    assertThat(summary()).containsKey("settings").doesNotContainKey("words");
    write("s.json", "old");
    assertThat(error(2, "top @in -n many")).contains("many");
  }
}
