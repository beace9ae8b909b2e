package dev.wordmill.options;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.storage.Failures;
import dev.wordmill.storage.LocalLocation;
import dev.wordmill.storage.Location;
import dev.wordmill.storage.Storage;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Writes {@code --summary} once, however the run ends.
 *
 * <p>A run that fails may not have listed its inputs, or even parsed its options. So this goes by
 * the bare arguments, and after a failure it replaces nothing that one of them could stand for.
 */
final class SummaryWriter {
  private static final Pattern GLOB = Pattern.compile("[*?\\[{]");

  private final Path file;
  private final List<String> otherArguments;
  private final RunSummary summary;
  private final String version;
  private final Thread onInterrupt = new Thread(this::writeInterrupted, "wordmill-summary");
  private boolean isWritten;

  private SummaryWriter(Path file, List<String> others, RunSummary summary, String version) {
    this.file = file;
    this.otherArguments = others;
    this.summary = summary;
    this.version = version;
  }

  /** The writer for the summary that the arguments ask for, or null if they ask for none. */
  static @Nullable SummaryWriter askedIn(List<String> args, RunSummary summary, String version) {
    List<String> others = new ArrayList<>(args);
    for (int i = 0; i < others.size() && !others.get(i).equals("--"); i++) {
      String name = null;
      if (others.get(i).startsWith(SummaryFile.OPTION + "=")) {
        name = others.remove(i).substring(SummaryFile.OPTION.length() + 1);
      } else if (others.get(i).equals(SummaryFile.OPTION) && i + 1 < others.size()) {
        name = others.get(i + 1).startsWith("--") ? null : others.remove(i + 1);
      }
      if (name != null) {
        others.add("/dev/stdin");
        try {
          return new SummaryWriter(Paths.get(name), others, summary, version);
        } catch (InvalidPathException reportedByTheParser) {
          return null;
        }
      }
    }
    return null;
  }

  /** Makes sure that, from now on, nobody takes an earlier run's summary for this one's. */
  void start() {
    Runtime.getRuntime().addShutdownHook(onInterrupt);
    if (!isStandardOutput() && SummaryFile.isSummary(file)) {
      writeIfSafe(RunSummary.Status.RUNNING, null);
    }
  }

  synchronized void writeSuccess() throws IOException {
    if (end()) {
      write(RunSummary.Status.OK, null);
    }
  }

  /** {@code isRefused} says that an output was found to be an input, which may be this file. */
  synchronized void writeFailure(String error, boolean isRefused) {
    if (end() && (!isRefused || holdsNothingOfValue())) {
      writeIfSafe(RunSummary.Status.FAILED, error);
    }
  }

  private synchronized void writeInterrupted() {
    if (end()) {
      writeIfSafe(RunSummary.Status.INTERRUPTED, null);
    }
  }

  /** Returns whether the summary is yet to be written. */
  private boolean end() {
    try {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    } catch (IllegalStateException exiting) {
      // The hook runs in any case, and finds the work done.
    }
    boolean wasWritten = isWritten;
    isWritten = true;
    return !wasWritten;
  }

  private synchronized void writeIfSafe(RunSummary.Status status, @Nullable String error) {
    try {
      if (isStandardOutput() || !mayHaveOtherUse()) {
        write(status, error);
      }
    } catch (IOException e) {
      // The run has a failure of its own to report, and that is often this very one.
    }
  }

  private boolean mayHaveOtherUse() throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      return false;
    }
    Path real = new LocalLocation(file).canonical().path();
    boolean isOfValue = !holdsNothingOfValue();
    for (String argument : otherArguments) {
      boolean hasValue = argument.startsWith("-") && argument.contains("=");
      String name = hasValue ? argument.substring(argument.indexOf('=') + 1) : argument;
      Path other = localPath(name);
      if (real.equals(other)
          || (other != null && isSameFile(other))
          || (isOfValue
              && (GLOB.matcher(name).find() || (other != null && real.startsWith(other))))) {
        return true;
      }
    }
    return false;
  }

  private boolean isSameFile(Path other) throws IOException {
    return Files.exists(file) && Files.exists(other) && Files.isSameFile(file, other);
  }

  private static @Nullable Path localPath(String argument) {
    try {
      Location place = Storage.LOCAL.resolve(argument);
      return ((LocalLocation) place).canonical().path();
    } catch (IOException | IllegalArgumentException noLocalPath) {
      return null;
    }
  }

  private boolean holdsNothingOfValue() {
    return isStandardOutput() || file.toFile().length() == 0 || SummaryFile.isSummary(file);
  }

  boolean isStandardOutput() {
    return file.toString().equals("-");
  }

  private void write(RunSummary.Status status, @Nullable String error) throws IOException {
    byte[] json = summary.toJson(status, error, version).getBytes(UTF_8);
    try {
      if (isStandardOutput()) {
        new FileOutputStream(FileDescriptor.out).write(json);
      } else {
        Files.write(file, json);
      }
    } catch (IOException e) {
      throw Failures.cannot("write", file, e);
    }
  }
}
