package dev.wordmill.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wordmill.bench.Referee.Schedule;
import dev.wordmill.bench.Standing.Failed;
import dev.wordmill.bench.Standing.Finished;
import dev.wordmill.bench.Stopwatch.Lap;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Races real processes. */
final class RefereeTest {
  private static final Schedule THREE_RUNS = new Schedule(3, 1, 600);
  private static final String FIG = "printf 'fig\\t2\\n'";

  @TempDir Path folder;
  private Duration timeout = Duration.ofMinutes(1);

  @BeforeEach
  void needsGnuTime() throws InterruptedException {
    try (Scratch scratch = new Scratch(folder)) {
      Stopwatch.requireGnuTime(scratch);
    } catch (IOException e) {
      assumeTrue(false, e.getMessage());
    }
  }

  @Test
  void runsInTurnsAfterAWarmUpAndComparesOutputs() throws Exception {
    String sortAndCount = " | tr ' ' '\\n' | sort | uniq -c | awk '{print $2 \"\\t\" $1}'";
    List<Standing> standings =
        race(
            THREE_RUNS,
            script("a", "printf a >>\"$LOG\"; echo fig yam fig" + sortAndCount),
            script("b", "printf b >>\"$LOG\"; printf 'fig\\t2\\nyam\\t1\\n'"),
            script("c", "printf c >>\"$LOG\"; " + FIG));

    assertThat(log()).hasContent("abcabcabcabc");
    assertThat(standings).extracting(row -> ((Finished) row).laps().size()).containsOnly(3);
    assertThat(standings)
        .extracting(row -> ((Finished) row).verdict().text())
        .containsExactly("3 words, 2 distinct", "same bytes", "words differ: 1 missing");
    assertThat(standings).extracting(Standing::isSound).containsExactly(true, true, false);
    assertThat(folder).isDirectoryNotContaining("glob:**/wordmill-bench-*");
  }

  @Test
  void slowContenderRunsFewerTimesAndItsFirstRunCounts() throws Exception {
    List<Standing> standings = race(new Schedule(5, 2, 0), script("a", "printf a >>\"$LOG\""));

    assertThat(log()).hasContent("aa");
    assertThat(((Finished) standings.get(0)).laps()).hasSize(2);
  }

  @Test
  void measuresTheProcessesBehindALauncherAndReadsTheJobsCounter() throws Exception {
    String work = "dd if=/dev/zero of=/dev/null bs=64M count=1; sleep 0.1; ";
    String counters = "printf '\\tReduce shuffle bytes=%s\\n' 7 4200 >&2";
    Standing standing = race(new Schedule(1, 1, 0), script("a", work + counters)).get(0);

    Lap lap = ((Finished) standing).laps().get(0);
    assertThat(lap.peakBytes()).isBetween(64L << 20, 128L << 20);
    assertThat(lap.seconds()).isGreaterThanOrEqualTo(0.1);
    assertThat(lap.shuffleBytes()).hasValue(4200);
  }

  @Test
  void everyKindOfFailureIsReportedAndTheOthersRaceOn() throws Exception {
    Command nothing = Command.of("true");
    List<Standing> standings =
        race(
            THREE_RUNS,
            script("sound", FIG),
            script("exits", FIG + "; printf 'disk full\\n\\tat frame\\n' >&2; exit 3"),
            script("killed", "kill -9 $$"),
            script("late", FIG + "; printf x >>\"$LOG\"; [ \"$(cat \"$LOG\")\" != xxx ]"),
            script("unsteady", "printf 'fig\\t%s\\n' $$"),
            script("garbled", "echo fig"),
            new Contender("silent", nothing, "out", Checks::sameCounts, nothing));

    assertThat(standings.get(0).isSound()).isTrue();
    assertThat(standings.subList(1, standings.size()))
        .extracting(row -> ((Failed) row).reason())
        .containsExactly(
            "exit 3: disk full",
            "exit 137",
            "exit 1",
            "its output changed from one run to the next",
            "cannot check its output: line 1 is not a word, a tab and a count",
            "exit 0, but no out");
  }

  @Test
  void withoutAReferenceNoOutputIsCalledEqual() throws Exception {
    Standing second = race(THREE_RUNS, script("a", FIG + "; false"), script("b", FIG)).get(1);

    assertThat(((Finished) second).verdict().text()).isEqualTo("nothing to compare with");
  }

  @Test
  void timeoutEndsTheContendersChildrenToo() throws Exception {
    timeout = Duration.ofSeconds(1);
    Standing standing = race(THREE_RUNS, script("a", "sleep 600 & echo $! >\"$LOG\"; wait")).get(0);

    assertThat(((Failed) standing).reason()).isEqualTo("not done after 1 s");
    // An orphan that nobody reaps still counts as alive, but has no command any more.
    ProcessHandle.of(Long.parseLong(Files.readString(log()).strip()))
        .ifPresent(
            child -> {
              child.onExit().completeOnTimeout(child, 1, TimeUnit.SECONDS).join();
              assertThat(child.info().command()).isEmpty();
            });
  }

  private Path log() {
    return folder.resolve("log");
  }

  private Contender script(String name, String script) {
    Command command = Command.of("sh", "-c", script).withVariable("LOG", log().toString());
    return new Contender(name, command, Command.STDOUT, Checks::sameCounts, Command.of("true"));
  }

  private List<Standing> race(Schedule schedule, Contender... lineUp)
      throws IOException, InterruptedException {
    try (Scratch scratch = new Scratch(folder)) {
      PrintWriter progress = new PrintWriter(Writer.nullWriter());
      return new Referee(schedule, new Stopwatch(timeout), scratch, progress).race(List.of(lineUp));
    }
  }
}
