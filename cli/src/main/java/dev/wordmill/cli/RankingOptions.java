package dev.wordmill.cli;

import dev.wordmill.cli.destination.Destination;
import dev.wordmill.cli.destination.OutputName;
import dev.wordmill.cli.results.GraphMl;
import dev.wordmill.cli.results.OutputFormat;
import dev.wordmill.cli.results.ResultKind;
import dev.wordmill.cli.results.Sheet;
import dev.wordmill.input.Codec;
import dev.wordmill.options.UsageException;
import dev.wordmill.rank.TopWords;
import dev.wordmill.storage.Storage;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How many rows a command shows, in which format, and where. */
final class RankingOptions {
  @Option(
      names = "-n",
      paramLabel = "N",
      description = "Show the first N words, of each group. Default: 20, or for top --only, all.")
  private @Nullable Long limit;

  @Option(names = "--all", description = "Show every word.")
  private boolean all;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "One of table (default), tsv, json, jsonl, csv, xlsx, parquet.")
  private @Nullable OutputFormat format;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write a file, in the format of its suffix, such as .csv or .tsv.gz.")
  private @Nullable String output;

  private boolean hasPage;
  private boolean hasGraph;

  /** For a command that can also write a page. */
  static RankingOptions withPage() {
    RankingOptions options = new RankingOptions();
    options.hasPage = true;
    return options;
  }

  /** For a command that can also write a graph. */
  static RankingOptions withGraph() {
    RankingOptions options = new RankingOptions();
    options.hasGraph = true;
    return options;
  }

  static void checkLimit(long limit) {
    if (limit < 1) {
      throw new UsageException("-n must be at least 1");
    }
  }

  long limit() {
    return limitOr(Sheet.USUAL_ROWS);
  }

  long limitOr(long usual) {
    if (limit == null) {
      return all ? TopWords.ALL : usual;
    }
    if (all) {
      throw new UsageException("-n and --all cannot be used together");
    }
    checkLimit(limit);
    return limit;
  }

  /** Whether the file's name asks for a page, which has no {@link #format}. */
  boolean asksForPage() {
    return hasPage && format == null && OutputName.of(output).isPage();
  }

  /** The same for a graph. */
  boolean asksForGraph() {
    return hasGraph && format == null && OutputName.of(output).isGraph();
  }

  OutputFormat format() {
    OutputName name = OutputName.of(output);
    String suffix = name.suffix().equals("ndjson") ? "jsonl" : name.suffix();
    OutputFormat named = null;
    for (OutputFormat known : OutputFormat.values()) {
      named = known.toString().equals(suffix) ? known : named;
    }
    if (format != null) {
      if (format != named && (named != null || name.namesFormat() || name.isGraph())) {
        throw new UsageException(
            "--format " + format + " contradicts -o " + output + "; drop one or the other");
      }
      return format;
    }
    if (named != null) {
      return named;
    }
    if (name.isPage()) {
      throw new UsageException("-o " + output + ": for a page, use wordmill report");
    }
    if (!suffix.isEmpty() && !suffix.equals("txt")) {
      throw new UsageException(
          "-o "
              + output
              + ": unknown suffix; use .txt, .tsv, .json, .jsonl, .csv, .parquet"
              + (hasPage ? ", .xlsx or .html" : hasGraph ? ", .xlsx or .graphml" : " or .xlsx")
              + (name.namesFormat() ? "" : ", or give --format"));
    }
    return OutputFormat.TABLE;
  }

  Destination destination(Storage storage) throws IOException {
    Destination destination = Destination.of(output, storage);
    if (!asksForPage() && !asksForGraph() && format().isBinary() && destination.isTerminal()) {
      throw new UsageException("a terminal cannot show " + format() + "; name a file with -o");
    }
    return destination;
  }

  /** Recognises what a command with this kind of result has written under these options. */
  EarlierResult earlier(ResultKind kind, boolean hasGroups) {
    Codec codec = OutputName.of(output).codec();
    if (asksForGraph()) {
      return file -> GraphMl.isIn(file, codec);
    }
    return file ->
        asksForPage()
            ? ResultKind.isPage(file, codec)
            : kind.isIn(file, codec, format(), hasGroups);
  }
}
