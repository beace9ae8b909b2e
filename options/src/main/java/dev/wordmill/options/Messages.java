package dev.wordmill.options;

import dev.wordmill.Summary;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** All that either entry point says on standard error, and the one place that picks exit codes. */
public final class Messages {
  private static final int FAILURE = 1;
  private static final int BAD_USAGE = 2;

  private final PrintStream err;
  private final ReportingOptions options;
  private final long startNanos = System.nanoTime();

  public Messages(PrintStream err, ReportingOptions options) {
    this.err = err;
    this.options = options;
  }

  /** Sets how arguments are read, and has failures reported here. Subcommands come first. */
  public CommandLine configure(CommandLine commandLine) {
    return commandLine
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setUsageHelpLongOptionsMaxWidth(26)
        .setParameterExceptionHandler((failure, args) -> fail(failure))
        .setExecutionExceptionHandler((failure, command, parsed) -> fail(failure));
  }

  public boolean isQuiet() {
    return options.isQuiet();
  }

  public void warn(String message) {
    note("warning: " + message);
  }

  /** The closing line of a count. */
  public void summary(Summary summary, long distinctWords) {
    long hundredths = (System.nanoTime() - startNanos) / 10_000_000;
    note(
        counted(summary.files(), "file")
            + ", "
            + counted(summary.bytes(), "byte")
            + ", "
            + counted(summary.words(), "word")
            + ", "
            + grouped(distinctWords)
            + " distinct"
            + ", "
            + counted(summary.skippedFiles(), "file")
            + " skipped"
            + (summary.skippedRecords() == 0
                ? ""
                : ", " + counted(summary.skippedRecords(), "record") + " skipped")
            + ", "
            + hundredths / 100
            + "."
            + hundredths / 10 % 10
            + hundredths % 10
            + " s");
  }

  /** Prints a line, unless the run is quiet. */
  public void note(String message) {
    if (!options.isQuiet()) {
      print(message);
    }
  }

  /** Reports a failure, and returns its exit code. */
  public int fail(Throwable thrown) {
    Throwable failure = thrown instanceof UncheckedIOException ? causeOf(thrown) : thrown;
    if (failure instanceof ClosedPipeException) {
      return 0;
    }
    if (!isExiting()) {
      print(describe(failure));
      if (options.isDebug()) {
        failure.printStackTrace(err);
      }
    }
    boolean isUsage = failure instanceof UsageException || failure instanceof ParameterException;
    return isUsage ? BAD_USAGE : FAILURE;
  }

  private static Throwable causeOf(Throwable thrown) {
    Throwable cause = thrown.getCause();
    return cause != null ? cause : thrown;
  }

  private static String describe(Throwable failure) {
    if (failure instanceof ParameterException) {
      return failure.getMessage() + "\n" + hint((ParameterException) failure);
    }
    if (failure instanceof OutOfMemoryError) {
      return "out of memory; raise --memory or lower --threads";
    }
    if ((failure instanceof IOException || failure instanceof UsageException)
        && failure.getMessage() != null) {
      return failure.getMessage();
    }
    return "internal error: " + failure + "\nPlease report it, with the output of --debug.";
  }

  private static String hint(ParameterException failure) {
    String help = "See " + failure.getCommandLine().getCommandSpec().qualifiedName() + " --help.";
    if (failure instanceof UnmatchedArgumentException) {
      List<String> suggestions = ((UnmatchedArgumentException) failure).getSuggestions();
      if (!suggestions.isEmpty()) {
        return "Did you mean " + String.join(" or ", suggestions) + "? " + help;
      }
    }
    return help;
  }

  /** After Ctrl-C the run's files are removed under it, and the errors that follow mean nothing. */
  private static boolean isExiting() {
    try {
      Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
      return false;
    } catch (IllegalStateException exiting) {
      return true;
    }
  }

  private void print(String message) {
    err.println("wordmill: " + withoutControls(message));
    err.flush();
  }

  /** File names and words are users' text, and must not steer the terminal. */
  private static String withoutControls(String message) {
    StringBuilder safe = new StringBuilder();
    for (int i = 0; i < message.length(); i++) {
      char c = message.charAt(i);
      boolean reorders = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
      if (c != '\n' && (Character.isISOControl(c) || reorders)) {
        safe.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
      } else {
        safe.append(c);
      }
    }
    return safe.toString();
  }

  private static String counted(long number, String noun) {
    return grouped(number) + " " + noun + (number == 1 ? "" : "s");
  }

  /** By hand, because loading the JDK's number formats would take a tenth of a short run. */
  private static String grouped(long number) {
    StringBuilder digits = new StringBuilder().append(number);
    for (int at = digits.length() - 3; at > 0; at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** Whoever read our results has stopped, as {@code head} does. That is a quiet success. */
  public static final class ClosedPipeException extends IOException {
    private static final long serialVersionUID = 1L;

    public ClosedPipeException(IOException cause) {
      super(cause);
    }
  }
}
