package dev.wordmill.cli.wordcount;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wordmill.cli.sandbox.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The real process stays within {@code --memory} plus 256 MB, and takes little for a small job. */
final class MemoryIT {
  private static final String HELPERS =
      """
      letters() { head -c $1 /dev/zero | tr '\\0' w; }
      measured() { /usr/bin/time -f %M -o peak wordmill "$@"; }
      """;
  private static final int SMALL_JOB = 400;

  private Shell shell;

  @BeforeEach
  void open(@TempDir Path scratch) throws IOException {
    assumeTrue(
        Files.isExecutable(Path.of("/usr/bin/time")) && OS.LINUX.isCurrentOs(), "needs GNU time");
    shell = Terminal.in(scratch);
  }

  private String run(String lines) {
    return shell.run(HELPERS + lines).ok().out();
  }

  /** Runs lines that call {@code measured} once, and returns what they print. */
  private String runWithin(int megabytes, String lines) {
    String out = run(lines);
    assertThat(Long.parseLong(run("tail -1 peak").strip()) * 1024)
        .as("peak bytes")
        .isLessThan(megabytes * 1024L * 1024);
    return out;
  }

  @Test
  void aThousandFilesOfOneLineEachAskForAWindow() {
    run("mkdir xz; echo fig | xz >one; tee xz/{1..999}.xz <one >xz/1000.xz");

    assertThat(runWithin(SMALL_JOB, "measured top --format tsv xz")).isEqualTo("fig\t1000\n");
  }

  @Test
  void everyWordHasACategoryOfItsOwn() {
    run("seq -f w%g 100000 >a.txt; (echo 'pair: w1 w2'; sed 's/.*/c&: &/' a.txt) >list.txt");
    assertThat(runWithin(SMALL_JOB, "measured top --format tsv -n 1 --categories list.txt a.txt"))
        .isEqualTo("cw1\t1\n");
  }

  @Test
  void everyRecordHasAKeyOfItsOwn() {
    run("seq 30000 | sed 's/.*/{\"key&\":1,\"text\":\"fig\"}/' >a.jsonl");

    assertThat(runWithin(SMALL_JOB, "measured top --format tsv --json-field text a.jsonl"))
        .isEqualTo("fig\t30000\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"cat", "tr -d '\\n'"})
  void everyRecordHasALongKeyOfItsOwn(String layout) {
    run(
        """
        key=$(letters 100000)
        for i in $(seq 1000); do echo "{\\"$key$i\\":1,\\"text\\":\\"fig\\"}"; done | %s >a.json
        """
            .formatted(layout));

    assertThat(
            runWithin(32 + 256, "measured top --format tsv --memory 32m --json-field text a.json"))
        .isEqualTo("fig\t1000\n");
  }

  /** The table has filled the heap by the time that the window is needed, outside the heap. */
  @Test
  void aLargeWindowTakesItsMemoryFromTheTable() {
    run(
        """
        seq 1000000000000 1000008000000 | sed 's/.*/{"text":"&"}/' >a.jsonl
        head -300000 <(yes "{\\"text\\":\\"fig\\",\\"more\\":\\"$(letters 1000)\\"}") | zstd -1 --long=28 >b.jsonl.zst
        """);

    assertThat(
            runWithin(
                512 + 256,
                "measured top --format tsv -n 1 --memory 512m --json-field text a.jsonl b.jsonl.zst"))
        .isEqualTo("fig\t300000\n");
  }

  @Test
  void fiveWordsOfSixtyMegabytes() {
    run("for i in a b c d e; do letters 60000000; echo $i; done >long");
    String options = " --memory 512m --threads 8 ";

    runWithin(512 + 256, "measured top --format tsv" + options + "long >top.tsv");
    run("sed 's/$/\\t1/' long | cmp - top.tsv");
    assertThat(runWithin(512 + 256, "measured compare" + options + "long long"))
        .contains("5 words");
    runWithin(512 + 256, "measured report -o page.html" + options + "long");
    assertThat(run("cat page.html")).contains("\"distinct\":5,");
  }

  @Test
  void manyThreadsMeetLongWordsAtOnce() {
    run(
        "letters 30000000 | gzip -1 >stem; for i in $(seq 10 25); do { cat stem; echo $i | gzip; } >$i.gz; done");

    assertThat(
            runWithin(
                256 + 256,
                "measured wordcount --memory 256m --threads 64 *.gz out; wc -lc <out/part-r-00000"))
        .containsIgnoringWhitespaces("16 " + 16 * 30_000_005);
  }

  @Test
  void aStopListOfFourMillionEntriesIsRefusedByName() {
    run("seq 4000000 | sed s/^/w/ >huge.list");

    assertThat(
            runWithin(
                32 + 256, "measured top --memory 32m --stop-words huge.list in 2>&1 || echo $?"))
        .contains("huge.list", "--memory")
        .endsWith("\n1\n");
  }

  @Test
  void aDictionaryEntryHasALimit() {
    run("printf 'a-%.0s' $(seq 4000) >text; { head -c 4000 text; echo b; } >long.dict");

    assertThat(runWithin(SMALL_JOB, "! measured top --dictionary long.dict text 2>&1"))
        .contains("over the limit of");
  }
}
