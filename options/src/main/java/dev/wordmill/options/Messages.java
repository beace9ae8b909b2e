package dev.wordmill.options;

import static dev.wordmill.options.Numerals.counted;
import static dev.wordmill.options.Numerals.grouped;

import dev.wordmill.Summary;
import dev.wordmill.fault.Remedy;
import dev.wordmill.fault.WordmillException;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** All that either entry point says on standard error, and the one place that picks exit codes. */
public final class Messages {
  private static final int FAILURE = 1;
  private static final int BAD_USAGE = 2;

  private final PrintStream err;
  private final ReportingOptions options;
  private final Advice advice;
  private final long startNanos = System.nanoTime();
  private final RunSummary run = new RunSummary();
  private @Nullable SummaryWriter summaryWriter;

  public Messages(PrintStream err, ReportingOptions options, Advice advice) {
    this.advice = advice;
    this.err = err;
    this.options = options;
  }

  /** Sets how arguments are read, and has failures reported here. Subcommands come first. */
  public CommandLine configure(CommandLine commandLine) {
    return commandLine
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setUsageHelpLongOptionsMaxWidth(26)
        .setExecutionStrategy(new Handler())
        .setParameterExceptionHandler(new Handler())
        .setExecutionExceptionHandler(new Handler());
  }

  /** Where a command notes what {@code --summary} is to say. */
  public RunSummary run() {
    return run;
  }

  /** From here on, the summary is written on every exit, if the command was asked for one. */
  private void startSummary(CommandLine command, List<String> args) {
    CommandSpec spec = command.getCommandSpec();
    if (summaryWriter == null && spec.findOption(SummaryFile.OPTION) != null) {
      String version = String.join("", spec.root().version()).replace("wordmill ", "");
      summaryWriter = SummaryWriter.askedIn(args, run, version);
      if (summaryWriter != null) {
        summaryWriter.start();
      }
    }
  }

  private int succeed() {
    try {
      if (summaryWriter != null) {
        summaryWriter.writeSuccess();
      }
      return 0;
    } catch (IOException e) {
      // With a summary on standard output, its reader has gone too.
      return run.isOutputClosed() && summaryWriter != null && summaryWriter.isStandardOutput()
          ? 0
          : fail(e);
    }
  }

  public boolean isQuiet() {
    return options.isQuiet();
  }

  public void warn(String message) {
    note("warning: " + message);
  }

  /** The closing lines of a count. */
  public void summary(Summary summary, long distinctWords) {
    run.setFigures(summary, distinctWords);
    String words = counted(summary.words(), Numerals.unit(summary.ngram()));
    summary(summary, totals(summary, words + ", " + grouped(distinctWords) + " distinct"));
  }

  /** The same for a search for new words, which has counted Han characters. */
  public void summaryOfNewWords(Summary summary, long found) {
    String characters = counted(summary.words(), "Han character");
    summary(summary, totals(summary, characters + ", " + counted(found, "new word")));
  }

  /** The same for a reading that has not told words apart. */
  public void summaryOfWords(Summary summary) {
    summary(summary, totals(summary, counted(summary.words(), "word")));
  }

  /** The same for a search that has counted matches, up to a limit. */
  public void summaryOfMatches(Summary summary, long limit) {
    String matches = counted(summary.words(), "match");
    summary(
        summary, summary.words() == limit ? "stopped after " + matches : totals(summary, matches));
  }

  private String totals(Summary summary, String found) {
    return SummaryLines.totals(summary, found, System.nanoTime() - startNanos);
  }

  private void summary(Summary summary, String totals) {
    for (String warning : SummaryLines.warnings(summary)) {
      warn(warning);
    }
    for (String choice : SummaryLines.choices(summary)) {
      note(choice);
    }
    print(SummaryLines.ofBad(summary));
    note(totals);
  }

  /** All that a summary says besides its totals. */
  public static List<String> remarks(Summary summary) {
    List<String> lines = new ArrayList<>(SummaryLines.warnings(summary));
    lines.addAll(SummaryLines.choices(summary));
    lines.addAll(SummaryLines.ofBad(summary));
    return lines;
  }

  /** Prints a line, unless the run is quiet. */
  public void note(String message) {
    if (!options.isQuiet()) {
      print(Collections.singletonList(message));
    }
  }

  /** Reports a failure, and returns its exit code. */
  public int fail(Throwable thrown) {
    Throwable failure = thrown instanceof UncheckedIOException ? causeOf(thrown) : thrown;
    if (failure instanceof ClosedPipeException) {
      run.setOutputClosed();
      return succeed();
    }
    if (!isExiting()) {
      List<String> lines = describe(failure);
      print(lines);
      if (summaryWriter != null) {
        summaryWriter.writeFailure(String.join("\n", lines), isRefusalToReplace(failure));
      }
      if (options.isDebug()) {
        failure.printStackTrace(err);
      }
    }
    boolean isUsage = failure instanceof UsageException || failure instanceof ParameterException;
    return isUsage ? BAD_USAGE : FAILURE;
  }

  private static boolean isRefusalToReplace(Throwable failure) {
    return failure instanceof WordmillException
        && ((WordmillException) failure).remedy() == Remedy.REMOVE_FIRST;
  }

  private static Throwable causeOf(Throwable thrown) {
    Throwable cause = thrown.getCause();
    return cause != null ? cause : thrown;
  }

  /** The lines that tell a user of a failure. */
  public List<String> describe(Throwable failure) {
    if (failure instanceof ParameterException) {
      ParameterException misuse = (ParameterException) failure;
      return Arrays.asList(Typos.problem(misuse), Typos.hint(misuse));
    }
    if (failure instanceof OutOfMemoryError) {
      return Collections.singletonList("out of memory; raise --memory or lower --threads");
    }
    if (failure instanceof WordmillException) {
      return advice.linesOf((WordmillException) failure);
    }
    if ((failure instanceof IOException || failure instanceof UsageException)
        && failure.getMessage() != null) {
      return Collections.singletonList(failure.getMessage());
    }
    return Arrays.asList(
        "internal error: " + failure, "Please report it, with the output of --debug.");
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

  /** A line may hold file names and words, which are users' text. */
  private void print(List<String> lines) {
    for (int i = 0; i < lines.size(); i++) {
      err.println((i == 0 ? "wordmill: " : "") + Escapes.inLine(lines.get(i)));
    }
    err.flush();
  }

  /** No lambdas: those for picocli's interfaces cannot be archived, and would slow every start. */
  private final class Handler
      implements CommandLine.IExecutionStrategy,
          CommandLine.IParameterExceptionHandler,
          CommandLine.IExecutionExceptionHandler {
    @Override
    public int execute(CommandLine.ParseResult parsed) {
      Integer ofHelp = CommandLine.executeHelpRequest(parsed);
      if (ofHelp != null) {
        return ofHelp;
      }
      List<CommandLine> commands = parsed.asCommandLineList();
      startSummary(commands.get(commands.size() - 1), parsed.originalArgs());
      try {
        int exitCode = new CommandLine.RunLast().execute(parsed);
        return exitCode == 0 ? succeed() : exitCode;
      } catch (Error e) {
        return fail(e);
      }
    }

    @Override
    public int handleParseException(ParameterException failure, String[] args) {
      startSummary(failure.getCommandLine(), Arrays.asList(args));
      return fail(failure);
    }

    @Override
    public int handleExecutionException(
        Exception failure, CommandLine command, CommandLine.ParseResult parsed) {
      return fail(failure);
    }
  }

  /** Whoever read our results has stopped, as {@code head} does. That is a quiet success. */
  public static final class ClosedPipeException extends IOException {
    private static final long serialVersionUID = 1L;

    public ClosedPipeException(IOException cause) {
      super(cause);
    }
  }
}
