package dev.wordmill.cli;

import dev.wordmill.cli.destination.Destination;
import dev.wordmill.cli.results.OutputFormat;
import dev.wordmill.options.UsageException;
import dev.wordmill.rank.TopWords;
import dev.wordmill.storage.Storage;
import java.io.IOException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How many rows a command shows, in which format, and where. */
final class RankingOptions {
  private static final long USUAL_LIMIT = 20;
  private static final Pattern SUFFIX = Pattern.compile("(?<=[^/\\\\])\\.([a-z][a-z0-9]*)$");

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
      description = "One of table (default), tsv, json, jsonl, csv, xlsx.")
  private @Nullable OutputFormat format;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write a file, in the format of its suffix.")
  private @Nullable String output;

  private boolean hasPage;

  /** For a command that can also write a page. */
  static RankingOptions withPage() {
    RankingOptions options = new RankingOptions();
    options.hasPage = true;
    return options;
  }

  static void checkLimit(long limit) {
    if (limit < 1) {
      throw new UsageException("-n must be at least 1");
    }
  }

  /** The suffix of a file's name in lower case, or the empty string. */
  static String suffix(String file) {
    Matcher suffix = SUFFIX.matcher(file.toLowerCase(Locale.ROOT));
    return suffix.find() ? suffix.group(1) : "";
  }

  long limit() {
    return limitOr(USUAL_LIMIT);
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
    return hasPage && format == null && output != null && isPage(suffix(output));
  }

  static boolean isPage(String suffix) {
    return suffix.equals("html") || suffix.equals("htm");
  }

  OutputFormat format() {
    String suffix = output == null ? "" : suffix(output);
    for (OutputFormat named : OutputFormat.values()) {
      if (named.toString().equals(suffix)) {
        if (format != null && format != named) {
          throw new UsageException(
              "--format " + format + " contradicts -o " + output + "; drop one or the other");
        }
        return named;
      }
    }
    if (format == null && !suffix.isEmpty() && !suffix.equals("txt")) {
      throw new UsageException(
          "-o "
              + output
              + (isPage(suffix)
                  ? ": for a page, use wordmill report"
                  : ": unknown suffix; use .txt, .tsv, .json, .jsonl, .csv"
                      + (hasPage ? ", .xlsx or .html" : " or .xlsx")
                      + ", or give --format"));
    }
    return format != null ? format : OutputFormat.TABLE;
  }

  Destination destination(Storage storage) throws IOException {
    Destination destination = Destination.of(output, storage);
    if (!asksForPage() && format() == OutputFormat.XLSX && destination.isTerminal()) {
      throw new UsageException("a terminal cannot show xlsx; name a file with -o");
    }
    return destination;
  }
}
