package dev.wordmill.cli.wordcount;

import static dev.wordmill.cli.wordcount.Terminal.assertRefusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wordmill.cli.sandbox.Shell;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Input that is too large for the memory, or for the disk. */
final class LimitsIT {
  private static final String LETTERS = "letters() { head -c $1 /dev/zero | tr '\\0' w; }\n";

  private Shell shell;

  @BeforeEach
  void open(@TempDir Path scratch) throws IOException {
    shell = Terminal.in(scratch);
  }

  @Test
  void aHugeVocabularySpillsAndLeavesNoFiles() {
    Shell.Result result =
        shell.run(
            """
            { echo fig; seq 5000000 | sed s/^/w/; echo fig fig; } >words
            wordmill wordcount --memory 32m --min-count 2 words out; cat out/part-*; ls -A temp
            """);
    assertThat(result.ok().out()).isEqualTo("fig\t3\n");
  }

  @ParameterizedTest
  @CsvSource({"--split=whitespace, word", "--json-field=text, JSON record", "--counts, line"})
  void aSmallArchiveOfOneWordOfTenGigabytesIsRefused(String option, String what) {
    shell.run(LETTERS + "letters 10000000 | gzip >piece; cat $(yes piece | head -1000) >a.gz").ok();
    assertRefusal(shell, 1, "wordmill wordcount --memory 256m a.gz out " + option)
        .contains("a.gz: the " + what + " at byte 0", "64 MiB");
  }

  @Test
  void theLongestWordNeedsMemoryButNoCareOverThreads() {
    shell.run(LETTERS + "{ echo fig; letters $((64 << 20)); } >long").ok();
    assertRefusal(shell, 1, "wordmill wordcount --memory 256m long out")
        .contains("long: the word at byte 4", "--memory");
    shell
        .run(
            LETTERS
                + """
                wordmill wordcount --memory 600m --threads 16 long out
                { printf 'fig\\t1\\n'; letters $((64 << 20)); printf '\\t1\\n'; } | cmp - out/part-r-00000
                printf w >>long
                """)
        .ok();
    assertRefusal(shell, 1, "wordmill wordcount long more").contains("limit of 64 MiB");
  }

  @Test
  void manyLongWordsSpill() {
    shell
        .run(
            LETTERS
                + """
                letters 1900000 >stem
                for i in $(seq 10 49) $(seq 49 -1 10); do cat stem; echo $i; done >long
                wordmill wordcount --memory 32m long out
                for i in $(seq 10 49); do cat stem; printf '%s\\t2\\n' $i; done | cmp - out/part-r-00000
                """)
        .ok();
  }

  @ParameterizedTest
  @CsvSource({
    "--memory 32m, temp: cannot write temporary files",
    "--memory 512m, out: cannot write",
    "--memory 512m -Dmapred.output.compress=true, out: cannot write"
  })
  void aQuotaKeepsTheEarlierResult(String options, String cause) {
    shell.run("seq 1500000 >words; wordmill wordcount in out").ok();
    assertRefusal(shell, 1, "ulimit -f 200; wordmill wordcount --overwrite words out " + options)
        .contains(cause, "File too large");
  }

  @ParameterizedTest
  @CsvSource({"--memory 32m --temp-dir disk, --temp-dir", "--memory 512m, disk/out: cannot write"})
  void aFullDiskKeepsTheEarlierResult(String options, String cause) {
    String script =
        """
        wordmill wordcount -q in disk/out
        seq 1500000 | wordmill wordcount --overwrite %s - disk/out || echo refused
        ls -A disk; cat disk/out/*
        """;
    Shell.Result result = onSmallDisk("", script.formatted(options));
    assertThat(result.ok().out()).isEqualTo("refused\nout\n" + Terminal.COUNTS);
    assertThat(result.err()).contains(cause, "No space left").doesNotContain("\tat ");
  }

  @Test
  void zstdSaysWhenItsLibraryCannotBeLoaded() {
    Shell.Result result =
        onSmallDisk(",noexec", "echo any >a.zst; TMPDIR=$PWD/disk wordmill wordcount a.zst out");
    assertThat(result.exitCode()).isOne();
    assertThat(result.err())
        .startsWith("wordmill: a.zst: cannot read")
        .contains("TMPDIR")
        .hasLineCount(1);
  }

  private Shell.Result onSmallDisk(String mountOptions, String lines) {
    Shell mounting = shell.with("MOUNT", "mount -t tmpfs -o size=1m" + mountOptions + " none disk");
    String unshared = "mkdir -p disk; unshare --map-root-user --mount bash -ec \"$MOUNT; $SCRIPT\"";
    assumeTrue(
        mounting.with("SCRIPT", "true").run(unshared).exitCode() == 0,
        "needs a mount namespace of its own");
    return mounting.with("SCRIPT", lines).run(unshared);
  }
}
