package dev.wordmill.cli.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The JVM of one attempt at a job's first map task. */
record MapAttempt(ProcessHandle process) {
  private static final Pattern LOG_FOLDER = Pattern.compile("container\\.log\\.dir=(\\S+)");

  /** Waits until the attempt has written some of its output, and so is in mid-run. */
  static MapAttempt awaitSpill(String jobId, int attempt) {
    String id = jobId.replace("job", "attempt") + "_m_000000_" + attempt;
    ProcessHandle process =
        await(
            id,
            () ->
                ProcessHandle.allProcesses()
                    .filter(found -> found.info().command().orElse("").endsWith("/java"))
                    .filter(found -> commandLine(found).contains(id))
                    .findAny());
    Matcher folder = LOG_FOLDER.matcher(commandLine(process));
    assertThat(folder.find()).isTrue();
    Path log = Path.of(folder.group(1), "syslog");
    await("a spill in " + log, () -> read(log).filter(text -> text.contains("Finished spill")));
    return new MapAttempt(process);
  }

  private static String commandLine(ProcessHandle process) {
    return process.info().commandLine().orElse("");
  }

  private static Optional<String> read(Path file) {
    try {
      return Optional.of(Files.readString(file));
    } catch (IOException notYetWritten) {
      return Optional.empty();
    }
  }

  static <T> T await(String what, Supplier<Optional<T>> search) {
    Instant deadline = Instant.now().plus(Duration.ofMinutes(2));
    for (Optional<T> found = search.get(); ; found = search.get()) {
      if (found.isPresent()) {
        return found.get();
      }
      assertThat(Instant.now()).as("waiting for %s", what).isBefore(deadline);
      LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
    }
  }
}
