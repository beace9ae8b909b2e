package dev.wordmill.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/**
 * Measures one run, from before the process starts until it has ended. Memory and CPU time are the
 * kernel's figures, by way of GNU time. They take in launcher scripts and child processes: CPU time
 * as a sum, memory as the peak of the largest.
 */
record Stopwatch(Duration timeout) {
  /** A contender that has timed just one of its steps leaves that time in this file. */
  static final String OWN_SECONDS = "own-seconds";

  private static final Pattern SHUFFLE_COUNTER = Pattern.compile("Reduce shuffle bytes=(\\d+)");

  /** What one successful run took. Only a MapReduce job has shuffle bytes. */
  record Lap(double seconds, double cpuSeconds, long peakBytes, OptionalLong shuffleBytes) {}

  static void requireGnuTime(Scratch scratch) throws InterruptedException, IOException {
    try {
      scratch.ask(Command.of("time", "--version"));
    } catch (IOException e) {
      throw new IOException("GNU time is not on the PATH. Install the package `time`.", e);
    }
  }

  /** Runs the contender in {@code folder}, and throws unless it succeeds and leaves its output. */
  Lap time(Contender contender, Path folder) throws IOException, InterruptedException {
    Command timed = contender.command().under("time", "--format=%U %S %M", "--output=usage", "--");
    long start = System.nanoTime();
    timed.run(folder, timeout);
    double seconds = (System.nanoTime() - start) / 1e9;
    if (Files.exists(folder.resolve(OWN_SECONDS))) {
      seconds = Double.parseDouble(Command.text(folder.resolve(OWN_SECONDS)));
    }

    String[] usage = Command.text(folder.resolve("usage")).strip().split(" ", -1);
    OptionalLong shuffleBytes =
        SHUFFLE_COUNTER
            .matcher(Command.text(folder.resolve(Command.STDERR)))
            .results()
            .mapToLong(counter -> Long.parseLong(counter.group(1)))
            // Tasks may log their own counters. The job's come last.
            .reduce((earlier, later) -> later);
    for (Command fetch : contender.remote()) {
      fetch.run(folder, timeout);
    }
    if (!Files.isRegularFile(folder.resolve(contender.output()))) {
      throw new IOException("exit 0, but no " + contender.output());
    }
    double cpuSeconds = Double.parseDouble(usage[0]) + Double.parseDouble(usage[1]);
    return new Lap(seconds, cpuSeconds, Long.parseLong(usage[2]) * 1024, shuffleBytes);
  }
}
