package dev.wordmill.cli.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * A user's terminal: runs lines in {@code bash -e}, with {@code wordmill} on the PATH and with no
 * Hadoop settings but those given.
 */
public final class Shell {
  private static final long PATIENCE_MINUTES = 5;

  private final Path directory;
  private final Map<String, String> environment;

  /** How some lines ended, and what they printed. */
  public record Result(int exitCode, String out, String err) {
    /** Fails the test, showing the log, unless the lines succeeded. */
    public Result ok() {
      assertThat(exitCode).as("exit code, after:%n%s%n%s", out, err).isZero();
      return this;
    }
  }

  /** Lines that may still be running. */
  public static final class Running {
    private final Process process;
    private final Path out;
    private final Path err;

    private Running(Process process, Path out, Path err) {
      this.process = process;
      this.out = out;
      this.err = err;
    }

    public boolean isAlive() {
      return process.isAlive();
    }

    /** What has been printed to standard error so far. */
    public String err() {
      return read(err);
    }

    public Result await() {
      try {
        if (!process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)) {
          kill();
          throw new AssertionError("Still running, after:\n" + err());
        }
        return new Result(process.exitValue(), read(out), err());
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new AssertionError(e);
      }
    }

    public void kill() {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }

    private static String read(Path file) {
      try {
        return Files.readString(file);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  Shell(Path directory, Map<String, String> environment) {
    this.directory = directory;
    this.environment = Map.copyOf(environment);
  }

  /** The same terminal, with one more variable exported. */
  public Shell with(String name, String value) {
    Map<String, String> extended = new HashMap<>(environment);
    extended.put(name, value);
    return new Shell(directory, extended);
  }

  /** The working directory. */
  public Path directory() {
    return directory;
  }

  public Result run(String lines) {
    return start(lines).await();
  }

  public Running start(String lines) {
    try {
      Path out = capture();
      Path err = capture();
      ProcessBuilder bash =
          new ProcessBuilder("bash", "-e", "-o", "pipefail", "-c", lines)
              .directory(directory.toFile())
              .redirectInput(new File("/dev/null"))
              .redirectOutput(out.toFile())
              .redirectError(err.toFile());
      bash.environment().keySet().removeIf(name -> name.matches("HADOOP_.*|CLASSPATH"));
      bash.environment().putAll(environment);
      return new Running(bash.start(), out, err);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Waits for something that other processes bring about, and fails the test if they never do. */
  public static void waitUntil(String what, BooleanSupplier condition) {
    long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(PATIENCE_MINUTES);
    while (!condition.getAsBoolean()) {
      assertThat(deadline - System.nanoTime()).as("time left until %s", what).isPositive();
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
    }
  }

  private static Path capture() throws IOException {
    Path file = Files.createTempFile("shell", ".txt");
    file.toFile().deleteOnExit();
    return file;
  }
}
