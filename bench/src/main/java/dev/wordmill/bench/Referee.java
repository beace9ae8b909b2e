package dev.wordmill.bench;

import dev.wordmill.bench.Check.Verdict;
import dev.wordmill.bench.Stopwatch.Lap;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Runs contenders one at a time and in turns, so that a change in the machine's speed falls on all
 * of them.
 */
record Referee(Schedule schedule, Stopwatch stopwatch, Scratch scratch, PrintWriter progress) {
  /**
   * How often contenders run. The first run is a warm-up, which fills caches and is not counted,
   * unless it takes over {@code slowSeconds}: then it is the first of {@code slowRuns}.
   */
  record Schedule(int runs, int slowRuns, double slowSeconds) {}

  /** Returns the standings in the order of the line-up, whose first contender is the reference. */
  List<Standing> race(List<Contender> lineUp) throws IOException, InterruptedException {
    List<Lane> lanes = lineUp.stream().map(Lane::new).toList();
    while (lanes.stream().anyMatch(Lane::hasRunsLeft)) {
      for (Lane lane : lanes) {
        if (lane.hasRunsLeft()) {
          runOnce(lane);
        }
      }
    }
    return lanes.stream().map(lane -> lane.standing(lanes.get(0))).toList();
  }

  private void runOnce(Lane lane) throws IOException, InterruptedException {
    Path folder = scratch.newFolder();
    String outcome;
    try {
      Lap lap = stopwatch.time(lane.contender, folder);
      Path output = folder.resolve(lane.contender.output());
      outcome = String.format(Locale.ROOT, "%.3f s", lap.seconds());
      if (lane.firstOutput == null) {
        lane.firstOutput = output;
        boolean slow = lap.seconds() > schedule.slowSeconds();
        lane.wanted = slow ? schedule.slowRuns() : schedule.runs();
        if (slow) {
          lane.laps.add(lap);
        } else {
          outcome += " (warm-up)";
        }
      } else {
        if (lane.contender.check().expectsSameBytesEveryRun()
            && Files.mismatch(lane.firstOutput, output) >= 0) {
          throw new IOException("its output changed from one run to the next");
        }
        lane.laps.add(lap);
        Scratch.delete(folder);
      }
    } catch (IOException e) {
      lane.failure = String.valueOf(e.getMessage());
      outcome = "failed: " + Report.printable(lane.failure);
    }
    progress.println(lane.contender.name() + ": " + outcome);
  }

  /** What is known of one contender so far. */
  private static final class Lane {
    final Contender contender;
    final List<Lap> laps = new ArrayList<>();
    int wanted = 1;
    @Nullable Path firstOutput;
    @Nullable String failure;

    Lane(Contender contender) {
      this.contender = contender;
    }

    boolean hasRunsLeft() {
      return failure == null && laps.size() < wanted;
    }

    Standing standing(Lane reference) {
      if (failure != null || firstOutput == null) {
        return new Standing.Failed(contender, String.valueOf(failure));
      }
      try {
        Verdict verdict =
            reference.firstOutput == null
                ? Verdict.fine("nothing to compare with")
                : contender.check().judge(firstOutput, reference.firstOutput);
        return new Standing.Finished(contender, List.copyOf(laps), verdict);
      } catch (IOException e) {
        return new Standing.Failed(contender, "cannot check its output: " + e.getMessage());
      }
    }
  }
}
