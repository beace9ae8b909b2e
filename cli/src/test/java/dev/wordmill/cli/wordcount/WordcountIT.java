package dev.wordmill.cli.wordcount;

import static dev.wordmill.cli.wordcount.Terminal.assertRefusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wordmill.cli.sandbox.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The command as users meet it. */
final class WordcountIT {
  private Shell shell;

  @BeforeEach
  void open(@TempDir Path scratch) throws IOException {
    shell = Terminal.in(scratch);
  }

  @Test
  void countsHadoopsTutorialAndSaysOneLine() {
    Shell.Result result =
        shell.run(
            """
            printf 'Hello World Bye World\\r\\n' >file01
            printf 'Hello Hadoop Goodbye Hadoop' >file02
            env -u HADOOP_HOME wordmill wordcount file01 file02 out
            ls -A out | LC_ALL=C sort; cat out/*
            """);
    assertThat(result.ok().out())
        .isEqualTo("_SUCCESS\npart-r-00000\nBye\t1\nGoodbye\t1\nHadoop\t2\nHello\t2\nWorld\t2\n");
    assertThat(result.err())
        .matches("wordmill: 2 files, 50 bytes, 8 words, 5 distinct, 0 files skipped, [0-9.]+ s\n");
  }

  @Test
  void aSecondRunNeedsOverwriteAndNeverReadsTheFirst() {
    shell.run("wordmill wordcount . out").ok();
    assertRefusal(shell, 1, "wordmill wordcount . out")
        .contains("out: already exists", "--overwrite");
    Shell.Result again = shell.run("wordmill wordcount . out --overwrite --quiet; cat out/*");
    assertThat(again.ok().out()).isEqualTo(Terminal.COUNTS);
    assertThat(again.err()).isEmpty();
  }

  @Test
  void readsPipesOfEveryKind() {
    Shell.Result result =
        shell.run(
            """
            mkfifo named.gz; echo oak | gzip >named.gz &
            yes fig | head -n 300000 >figs || true
            cat figs | wordmill wordcount - <(echo yam) named.gz /dev/null out; cat out/*
            """);
    assertThat(result.ok().out()).isEqualTo("fig\t300000\noak\t1\nyam\t1\n");
  }

  @Test
  void aSilentPipeHoldsUpNoError() {
    shell.run("mkfifo in/pipe; printf 'a\\0' >binary").ok();
    assertRefusal(shell, 1, "wordmill wordcount in out").contains("in/pipe: is a pipe");
    assertRefusal(shell, 1, "wordmill wordcount --threads 2 in/pipe binary out")
        .contains("binary: NUL");
  }

  @Test
  void namesInAnyScriptWorkInTheCLocale() throws IOException {
    // In a file, so that this JVM's own locale has no say.
    Files.writeString(
        shell.directory().resolve("script"),
        """
        mkdir 书; cd 书; mkdir тексты; echo 茶 >тексты/😀.txt; echo thé >é.txt
        echo old >тексты/$'\\xff'.txt || echo old >тексты/old.txt
        wordmill wordcount тексты 'é.*' 结果; cat 结果/*
        wordmill wordcount 没有 out || true
        """);
    Shell.Result result = shell.with("LC_ALL", "C").run("bash -e script");
    assertThat(result.ok().out()).isEqualTo("old\t1\nthé\t1\n茶\t1\n");
    assertThat(result.err()).contains("没有: no such file");
  }

  @ParameterizedTest
  @CsvSource({"gzip -9, gz", "bzip2, bz2", "xz -T2, xz", "zstd -19, zst", "pzstd, zst"})
  void readsWhatTheRealToolsWrite(String tool, String suffix) {
    assumeTrue(shell.run("command -v " + tool.split(" ")[0]).exitCode() == 0, "needs " + tool);
    String join = "{ %1$s -c in/a.txt; %1$s -c </dev/null; echo oak | %1$s -c; } >a.%2$s";
    shell.run(join.formatted(tool, suffix)).ok();
    Shell.Result result = shell.run("wordmill wordcount -q a." + suffix + " out; cat out/*");
    assertThat(result.ok().out()).isEqualTo("fig\t2\noak\t1\nyam\t1\n");
    assertThat(result.err()).isEmpty();
  }

  @Test
  void aWhitespaceRunLoadsNeitherIcuNorHadoop() {
    Shell logging = shell.with("WORDMILL_JAVA_OPTS", "-Xlog:class+load:file=classes");
    assertThat(logging.run("wordmill wordcount in out; cat classes").ok().out())
        .contains("dev.wordmill.Wordmill ")
        .doesNotContain(" com.ibm.icu.", " com.hankcs.", " org.apache.hadoop.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1 | in missing new/out | missing: no such file",
        "1 | in gbk new/out | gbk: not valid UTF-8 at byte 4",
        "1 | --overwrite gbk in | in: holds a.txt",
        "1 | --temp-dir missing in out | --temp-dir",
        "2 | in | IN... OUT",
        "2 | --bogus in out | --bogus",
        "2 | --memory 1k in out | at least 32m",
        "2 | --memory 99999999999999999999g in out | --memory",
        "2 | --reducers 10001 in out | 10,000"
      })
  void badInputAndBadUsageChangeNothing(int exitCode, String arguments, String cause) {
    shell.run("printf 'fig \\xb1\\xb1' >gbk").ok();
    assertRefusal(shell, exitCode, "wordmill wordcount " + arguments).contains(cause);
  }

  @Test
  void aTerminalShowsABarUntilTheSummaryReplacesIt() {
    assumeTrue(shell.run("script -qec true /dev/null").exitCode() == 0, "needs Linux's script");
    // The pipe stays open until the bar has been drawn.
    String lines =
        """
        touch screen
        input='for i in $(seq 300); do grep -q count[i]ng screen && break; sleep 0.1; done'
        script -qefc "($input) | wordmill wordcount - in out" screen
        """;
    assertThat(shell.with("TERM", "xterm").run(lines).ok().out())
        .matches("(\r\033\\[Kcounting [^\n]* MB [^\n]*)+\r\033\\[Kwordmill: 2 files[^\n]*\n");
  }

  @Test
  void debugAddsTheStackTrace() {
    assertThat(shell.run("wordmill wordcount --debug missing out").err())
        .contains("\tat dev.wordmill.");
  }

  @ParameterizedTest
  @CsvSource({
    "-r in/a.txt, in/a.txt: cannot read",
    "-r in, in: cannot list",
    "-w results, results/out: cannot write",
    "-w results/out, results/out: cannot write"
  })
  void permissionsAreCheckedBeforeAnyCounting(String chmod, String cause) {
    boolean isRoot = shell.run("[ $(id -u) = 0 ]").exitCode() == 0;
    String asUser = isRoot ? "setpriv --bounding-set -dac_override,-dac_read_search " : "";
    assumeTrue(shell.run(asUser + "true").exitCode() == 0, "root needs setpriv to be refused");
    shell.run("mkdir -p results/out; printf '\\0' >binary").ok();
    String lines =
        "trap 'chmod u+rw in in/a.txt results results/out' EXIT; chmod a%s; %swordmill wordcount --overwrite binary in results/out";
    assertRefusal(shell, 1, lines.formatted(chmod, asUser)).contains(cause + ": permission denied");
  }
}
