package dev.wordmill.cli;

import dev.wordmill.Counts;
import dev.wordmill.cli.results.OutputFormat;
import dev.wordmill.cli.results.ResultKind;
import dev.wordmill.cli.results.Sheets;
import dev.wordmill.count.CountSettings;
import dev.wordmill.fault.Remedy;
import dev.wordmill.fault.WordmillException;
import dev.wordmill.listing.InputListing;
import dev.wordmill.options.UsageException;
import dev.wordmill.rank.TopWords;
import dev.wordmill.saved.SavedResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code wordmill top}. */
@Command(name = "top", description = "Show the most frequent words.")
final class TopCommand implements Callable<Integer> {
  @Parameters(paramLabel = "IN", arity = "1..*", description = CountingOptions.INPUTS)
  private List<String> inputs = new ArrayList<>();

  @Option(
      names = "--rank",
      paramLabel = "count|tfidf",
      description =
          "Order a group's words by count (default), or by TF-IDF, which favours its own.")
  private TopWords.Rank rank = TopWords.Rank.COUNT;

  @Option(
      names = "--dispersion",
      paramLabel = "file|folder|FIELD",
      description =
          "Add how evenly each word is spread over these parts: its range and Gries's DP.")
  private @Nullable String parts;

  @Mixin private RankingOptions ranking = new RankingOptions();
  @Mixin private CountingOptions counting = new CountingOptions();

  private final Session session;

  TopCommand(Session session) {
    this.session = session;
  }

  @Override
  public Integer call() throws IOException {
    if (rank == TopWords.Rank.TFIDF && !counting.groups.hasGroups()) {
      throw new UsageException(
          "--rank tfidf compares groups; name them with --by, such as --by file");
    }
    if (parts != null) {
      if (rank == TopWords.Rank.TFIDF) {
        throw new UsageException("--dispersion ranks by count; drop --rank tfidf");
      }
      counting.groups.addParts(parts);
    }
    long limit = counting.words.hasOnly() ? ranking.limitOr(TopWords.ALL) : ranking.limit();
    OutputFormat format = ranking.format();

    try (CountingRun run = new CountingRun(counting, session, inputs, ranking, ResultKind.TOP);
        Counts counts = count(run);
        TopWords top =
            parts != null
                ? TopWords.withDispersion(counts, limit, run.resources())
                : TopWords.byGroup(counts, rank, limit, run.resources())) {
      // The parts of a dispersion are counted as groups, but the result has no column for them.
      CountSettings shown = counts.settings().withGrouping(counting.groups.grouping());
      run.finish(
          counts.summary(),
          top.distinct(),
          out -> format.write(Sheets.of(top, rank, shown, parts != null), out));
    }
    return 0;
  }

  private Counts count(CountingRun run) throws IOException {
    InputListing files = run.prepare(run.settings());
    if ("file".equals(parts)
        && files.savedResults().stream().anyMatch(SavedResult::isDividedByWord)) {
      throw new WordmillException(
          "--dispersion file: the files of a saved result are no parts of its text; save it with wordcount --by file",
          Remedy.NONE);
    }

    try {
      return run.count(files, run.settings());
    } catch (WordmillException e) {
      // The advice for these faults would name --by, which the user has not typed for this field.
      boolean isOfField = e.remedy() == Remedy.CORRECT_GROUPING || e.remedy() == Remedy.GROUP_TEXT;
      if (parts != null && isOfField && String.valueOf(e.getMessage()).startsWith(parts + ":")) {
        throw new WordmillException("--dispersion " + e.getMessage(), Remedy.NONE, e);
      }
      throw e;
    }
  }
}
