package dev.wordmill.bench;

import java.io.IOException;
import java.nio.file.Path;

/** Judges a contender's output. {@link Checks} has the kinds. */
@FunctionalInterface
interface Check {
  /** A few words on an output. One that is not acceptable makes the benchmark exit with 1. */
  record Verdict(boolean acceptable, String text) {
    static Verdict fine(String text) {
      return new Verdict(true, text);
    }

    static Verdict wrong(String text) {
      return new Verdict(false, text);
    }
  }

  /** {@code reference} is the output of the race's first contender, and may be {@code output}. */
  Verdict judge(Path output, Path reference) throws IOException;

  default boolean expectsSameBytesEveryRun() {
    return true;
  }

  /** For a peer that is known to be inexact: its differences are shown, but are no failure. */
  default Check tolerant() {
    return (output, reference) -> Verdict.fine(judge(output, reference).text());
  }
}
