package dev.wordmill.bench;

import dev.wordmill.bench.Check.Verdict;
import dev.wordmill.bench.Stopwatch.Lap;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** How a contender did. One that failed even once has no times. */
sealed interface Standing {
  Contender contender();

  /** Whether every run succeeded and the output is not known to be wrong. */
  boolean isSound();

  record Finished(Contender contender, List<Lap> laps, Verdict verdict) implements Standing {
    Spread spread(ToDoubleFunction<Lap> measure) {
      return Spread.of(laps.stream().mapToDouble(measure));
    }

    @Override
    public boolean isSound() {
      return verdict.acceptable();
    }
  }

  record Failed(Contender contender, String reason) implements Standing {
    @Override
    public boolean isSound() {
      return false;
    }
  }
}
