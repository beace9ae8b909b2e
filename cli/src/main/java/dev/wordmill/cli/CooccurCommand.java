package dev.wordmill.cli;

import dev.wordmill.Counts;
import dev.wordmill.cli.results.GraphMl;
import dev.wordmill.cli.results.OutputFormat;
import dev.wordmill.cli.results.PairSheets;
import dev.wordmill.cli.results.ResultKind;
import dev.wordmill.count.CountSettings;
import dev.wordmill.count.Plan;
import dev.wordmill.input.InputFile;
import dev.wordmill.listing.InputListing;
import dev.wordmill.options.UsageException;
import dev.wordmill.rank.Cooccurrences;
import dev.wordmill.rank.TopWords;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code wordmill cooccur}. */
@Command(name = "cooccur", description = "Show the pairs of words that share a document.")
final class CooccurCommand implements Callable<Integer> {
  private static final int MOST_WORDS = 10_000;

  private static final Map<String, String> DESCRIPTIONS =
      Map.of(
          "-n", "Show the first N pairs, of each group. Default: 20, or in a graph, all.",
          "--all", "Show every pair.",
          "--output", "Write a file, in the format of its suffix, such as .csv or .graphml.",
          "--min-count", "Keep only pairs that at least N documents hold.");

  @Parameters(paramLabel = "IN", arity = "1..*", description = CountingOptions.INPUTS)
  private List<String> inputs = new ArrayList<>();

  @Option(
      names = "--words",
      paramLabel = "N",
      description = "Pair the N most frequent words, if there is no list. Default: 100.")
  private @Nullable Integer words;

  @Mixin private RankingOptions ranking = RankingOptions.withGraph();
  @Mixin private CountingOptions counting = new CountingOptions();

  private final Session session;

  private CooccurCommand(Session session) {
    this.session = session;
  }

  static CommandSpec withOwnOptions(Session session) {
    return OwnOptions.of(new CooccurCommand(session), CountingOptions.ofCountsAnd(), DESCRIPTIONS);
  }

  @Override
  public Integer call() throws IOException {
    if (words != null && counting.words.hasOnly()) {
      throw new UsageException("--words and a list both choose the words; drop one or the other");
    }
    if (words != null && (words < 2 || words > MOST_WORDS)) {
      throw new UsageException("--words must be from 2 to " + MOST_WORDS);
    }
    OutputFormat format = ranking.asksForGraph() ? null : ranking.format();
    long limit = format == null ? ranking.limitOr(TopWords.ALL) : ranking.limit();
    try (CountingRun run =
        new CountingRun(counting, session, inputs, ranking, ResultKind.COOCCUR)) {
      CountSettings settings = run.settings().withMinCount(1);
      InputListing files = run.prepare(settings);
      Set<String> chosen = counting.words.hasOnly() ? Set.of() : mostFrequent(run, files, settings);
      long leastDocuments = counting.words.minCountOr(1);
      try (Counts counts =
              run.count(files, Plan.ofCooccurrences(settings, chosen), run.resources());
          Cooccurrences pairs = Cooccurrences.of(counts, leastDocuments, limit, run.resources())) {
        run.write(
            counts.summary(),
            pairs.distinct(),
            out -> {
              if (format == null) {
                GraphMl.write(pairs, settings, out);
              } else {
                format.write(PairSheets.of(pairs, counts), out);
              }
            });
        if (counts.summary().documents() == 1) {
          session.messages().warn("the input is one document; choose smaller ones with --document");
        }
        session.messages().summaryOfWords(counts.summary());
      }
    }
    return 0;
  }

  /** The first of two passes over the input. */
  private Set<String> mostFrequent(CountingRun run, InputListing files, CountSettings settings)
      throws IOException {
    if (files.bytes() == InputFile.UNKNOWN_SIZE) {
      throw new UsageException(
          "a pipe cannot be read twice, to find its most frequent words; save it, or give --only");
    }
    try (Counts counts = run.count(files, settings)) {
      return Cooccurrences.mostFrequent(
          counts, words != null ? words : Cooccurrences.USUAL_WORDS, run.resources());
    }
  }
}
