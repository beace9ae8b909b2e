package dev.wordmill.cli.wordcount;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.cli.sandbox.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever ends a run, OUT is the old result or the new one, and the next run tidies up. */
final class KillIT {
  private static final String LEFTOVERS = "find . -name '.*wordmill*'";
  private static final String RESULT = "ls -A out; cat out/* | cksum";

  private Shell shell;

  @BeforeEach
  void open(@TempDir Path scratch) throws IOException {
    shell = Terminal.in(scratch);
  }

  private String outputOf(String lines) {
    return shell.run(lines).ok().out();
  }

  @ParameterizedTest
  @ValueSource(strings = {"KILL", "INT"})
  void atRandomMoments(String signal) {
    String count = "wordmill wordcount -q --overwrite --memory 32m --reducers 2 words out";
    String old =
        outputOf("seq 2000000 >words; wordmill wordcount in old; cp -R old out; " + RESULT);
    long start = System.nanoTime();
    String complete = outputOf(count + "; " + RESULT);
    long millis = (System.nanoTime() - start) / 1_000_000;
    Random random = new Random(signal.hashCode());
    int rounds = 6;
    int stopped = 0;
    for (int round = 0; round < rounds; round++) {
      // A shell starts its background jobs deaf to Ctrl-C, so Perl gives them their hearing back.
      // The clock starts with the first file: a JVM interrupted while it starts says so itself.
      String lines =
          """
          rm -r out; cp -R old out
          perl -e '$SIG{INT} = "DEFAULT"; exec @ARGV' %s 2>log &
          until ls -A | grep wordmill || ! kill -0 $!; do sleep 0.01; done
          sleep %s; kill -%s $! || true; wait $!
          """;
      double seconds = (round * millis + random.nextLong(millis)) / rounds / 1000.0;
      stopped += shell.run(lines.formatted(count, seconds, signal)).exitCode() > 128 ? 1 : 0;
      assertThat(outputOf("cat log")).isEmpty();
      if (signal.equals("INT")) {
        assertThat(outputOf(LEFTOVERS + "; ls -d out")).isEqualTo("out\n");
      }
      assertNextRunFindsOneOf(old, complete);
    }
    assertThat(stopped).isPositive();
  }

  @Test
  void beforeEveryRenameAndRemoval() throws Exception {
    String count = "wordmill wordcount --overwrite --reducers 2 in out";
    String old = outputOf("echo oak | wordmill wordcount - old; cp -R old out; " + RESULT);
    String complete = outputOf(count + "; " + RESULT);
    int withoutOut = 0;
    boolean wasKilled = true;
    for (int step = 1; wasKilled; step++) {
      outputOf("rm -r out; cp -R old out");
      wasKilled = Debugger.killBefore(step, shell, count);
      if (Files.exists(shell.directory().resolve("out"))) {
        assertNextRunFindsOneOf(step == 1 ? old : complete);
      } else {
        withoutOut++;
        assertNextRunFindsOneOf(old);
      }
    }
    assertThat(withoutOut).as("kills between the two renames").isOne();
  }

  /** The next run gets as far as counting, and fails there, so that what it found can be seen. */
  private void assertNextRunFindsOneOf(String... results) {
    Shell.Result next = shell.run("printf '\\0' | wordmill wordcount --overwrite - out");
    assertThat(next.err()).contains("NUL");
    assertThat(outputOf(RESULT)).isIn(List.of(results));
    assertThat(outputOf(LEFTOVERS)).isEmpty();
  }

  @Test
  void aRunThatIsOvertakenLosesAndHarmsNothing() {
    Shell.Result result =
        shell.run(
            """
            mkfifo pipe
            wordmill wordcount pipe out & exec 3>pipe
            wordmill wordcount -q in out 3>&-
            echo oak >&3; exec 3>&-
            wait $! || echo lost; cat out/*
            """);
    assertThat(result.ok().out()).isEqualTo("lost\n" + Terminal.COUNTS);
    assertThat(result.err()).startsWith("wordmill: out: already exists");
    assertThat(outputOf(LEFTOVERS)).isEmpty();
  }
}
