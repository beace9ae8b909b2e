package dev.wordmill.hadoop;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.input.Codec;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Both engines read the same documents in a file, and say the same of them. */
final class DocumentsContractTest extends Contract {
  private static final String WORDS = "--split=words";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a.jsonl  | {"a":"fig"}~{"b":["fig café"],"c":1}~
          a.ndjson | {~"a":"fig fig"~}~{"b":"café"}
          a.json   | [{"a":"fig"},~{"a":"fig caf\\u00e9"}]
          a.csv    | 1;"fig;~fig"~2;café
          a.tsv    | 1\t"fig~2\tfig café
          a.html   | <p class=no>fig<p>f<b>ig</b> caf&eacute;
          a.xml    | <no><no>fig</no>fig café</no>
          a.srt    | 1~00:00:01,000 --> 00:00:02,000~<i>fig fig</i>~café
          a.vtt    | WEBVTT~~00:01.000 --> 00:02.000~fig fig café
          a.ass    | [Events]~Dialogue: 0,0:00:01.00,0:00:02.00,no,,0,0,0,,{no}fig fig café
          a.lrc    | [ar:no]~[00:01.20]fig fig café
          a.md     | ---~no: no~---~# fig~[f**ig**](no) caf&eacute;
          a.ipynb  | {"cells":[{"cell_type":"markdown","source":["*fig* fig café"]}],"no":"no"}
          a.tex    | \\emph{fig} fig\\cite{no} $no$ caf\\'e % no
          a.conllu | # text = fig fig café~
          a.eml    | To: no~Subject: fig~Content-Transfer-Encoding: quoted-printable~~fig caf=C3=A9
          a.mbox   | From no 1:00~Subject: fig~~fig~~From no 2:00~To: no~~café
          a.ris    | TY  - JOUR~TI  - fig café~KW  - fig~ER  -
          a.nbib   | PMID- 1~TI  - fig~      fig~AB  - café
          a.bib    | @book{no, title = {fig {f}ig caf{\\'e}}, author = "no"}
          a.wet    | `WARC/1.0\\r~WARC-Type: conversion\\r~Content-Type: text/plain\\r~Content-Length: 13\\r~\\r~fig fig café\\r~\\r~`
          """)
  void eachFormatAloneCompressedAndInArchives(String name, String content) throws IOException {
    String text = content.replace('~', '\n').replace("\\r", "\r");
    file("in/" + name, text);
    file("in/" + name + ".zst", compressed(Codec.ZSTD, text));
    file("in/a.zip", zip(name, text));
    file("in/a.tar", tar(name, text));
    assertCounts("café=4, fig=8", WORDS, SPLIT_BYTES + 9, path("in"));
    String suffix = name.substring(2);
    assertCounts("café=1, fig=2", WORDS, "--input-format=" + suffix, file("other.txt", text));
  }

  @Test
  void hadoopsOptionsAloneStillGiveStocksBytes() throws Exception {
    file("in/a.csv", "id,note\n1,\"Good tea, good price\"\n");
    file("in/b.json", "[{\"text\": \"tea\\nice\"}]");
    file("in/c.html", "<p class=\"a\">caf&eacute; tea</p>");
    file("in/d.tsv", "fig\t10\n");
    assertEqualToStock(path("in"));
    assertThat(run(Engine.JOB, path("in"), path("told")).ok().err())
        .contains("4 files", "as plain text", "--split words");
  }

  @Test
  void markupAndEncodingsByNameReachTheMappers() throws IOException {
    String table = file("in/a.csv", "fig<br>caf&eacute;\n");
    file("in/b.txt", "café".getBytes(ISO_8859_1));
    file("in/c.txt", "café");
    assertCounts("café=3, fig=1", "--markup=html", "--encoding=b.*=latin1", path("in"));
    assertCounts("fig=1", "--markup=markdown", file("a.jsonl", "{\"a\":\"[fig](no)\"}"));
    for (Engine engine : Engine.values()) {
      assertThat(run(engine, WORDS, table, path("out-" + engine)).ok().err())
          .containsOnlyOnce("its values hold HTML, such as <br>")
          .contains("--markup html");
    }
  }

  @Test
  void fieldsAndFiltersReachTheMappers() throws IOException {
    String table = file("a.csv", "Title\nid,a,b\n1,fig yam,oak elm\n");
    assertCounts("fig yam=1, oak elm=1", "--column=a", "--column=B", "--ngram=2", table);
    assertThat(failure(1, "--column=c", table)).contains("has no column c; it has: id, a, b");
    String archive = file("a.zip", zip("old/a.txt", "fig"));
    assertCounts("", "--exclude=old", archive);
    assertCounts("fig=1", "--include=*.txt", archive);
  }

  @Test
  void badRecordsAreAddedUpOverAllSplits() throws IOException {
    String lines = file("a.jsonl", "{\"text\":\"fig\"}\n{\"text\":\"fig\"}\ncut\n".repeat(3));
    String binary = file("b.txt", "yam ".repeat(20) + "\0");
    assertCounts("fig=6", WORDS, SPLIT_BYTES + 30, "--skip-bad=4", lines, binary);
    for (Engine engine : Engine.values()) {
      Engine.Run run = run(engine, WORDS, SPLIT_BYTES + 30, "--skip-bad=2", lines, path("out"));
      assertThat(run.err()).contains(lines + ": line ", "more than 2 bad", "--skip-bad");
      assertThat(run.exitCode()).isOne();
      assertThat(folder.resolve("out")).doesNotExist();
    }
  }

  @Test
  void theJobWritesItsSummary() throws IOException {
    String records = file("in/a.jsonl", "{\"a\":\"fig yam\"}\n{}\nbad\n");
    for (String out : List.of("out1", "out2")) {
      String summary = "--summary=" + path("in/summary.json");
      run(Engine.JOB, "--json-field=a", "--skip-bad=all", summary, path("in"), path(out)).ok();
      assertThat(Files.readString(folder.resolve("in/summary.json")))
          .startsWith("{\"status\":\"ok\",\"version\":")
          .contains("\"distinct\":2,\"settings\":{", "\"json-field\":\"a\"")
          .contains(
              "\"files\":1,\"bytes\":23,\"documents\":1,\"words\":2,\"skipped_files\":0,"
                  + "\"skipped_records\":1,\"left_out\":0,\"without_metadata\":0,\"bad\":1,\"bad_places\":[\""
                  + records
                  + ": line 3: ");
    }
    run(
        Engine.JOB,
        "--json-field=a",
        "--summary=" + path("in/summary.json"),
        path("in"),
        path("o"));
    assertThat(Files.readString(folder.resolve("in/summary.json")))
        .startsWith("{\"status\":\"failed\"")
        .contains("\"error\":\"" + records + ": line 3: ");
    assertThat(run(Engine.JOB, "--summary=" + records, path("in"), path("o")).err())
        .contains("would be lost", "remove it first");
    assertThat(Files.readString(folder.resolve("in/a.jsonl"))).endsWith("bad\n");
  }

  @Test
  void savedResultsThatAreNotWhole() throws IOException {
    file("saved/_SUCCESS", "");
    String cut = file("saved/part-r-00000", "fig\t1\nfig\t1\nzebra\t12");
    assertThat(failure(1, SPLIT_BYTES + 7, "--counts", path("saved"))).contains(cut, "cut");
    file("saved/part-r-00002", "");
    assertThat(failure(1, "--counts", path("saved"))).contains("part-r-00001 is missing");
  }

  /** The file changes as it is opened for the fourth time, when some splits have been read. */
  @ParameterizedTest
  @CsvSource({"EMBEDDED, old", "JOB, old", "EMBEDDED, new", "JOB, new"})
  void aFileThatGrowsCountsOnlyIfItWasAppendedTo(Engine engine, String word) throws IOException {
    String file = file("changing", "old\n".repeat(100));
    file("changing.next", (word + "\n").repeat(101));
    ObjectStore.OPENINGS_TO_CHANGE.set(4);
    String oneAtATime = "-Dmapreduce.local.map.tasks.maximum=1";
    Engine.Run run = run(engine, SPLIT_BYTES + 40, oneAtATime, "store:" + file, path("out"));
    if (word.equals("old")) {
      assertThat(run.exitCode()).as(run.err()).isZero();
      assertThat(counts(path("out"))).isEqualTo("old=101");
    } else {
      assertThat(run.err()).contains(file + ": was replaced or rewritten");
      assertThat(folder.resolve("out")).doesNotExist();
    }
  }

  private static byte[] zip(String name, String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry(name));
      zip.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  private static byte[] tar(String name, String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes)) {
      TarArchiveEntry entry = new TarArchiveEntry(name);
      entry.setSize(text.getBytes(UTF_8).length);
      tar.putArchiveEntry(entry);
      tar.write(text.getBytes(UTF_8));
      tar.closeArchiveEntry();
    }
    return bytes.toByteArray();
  }
}
