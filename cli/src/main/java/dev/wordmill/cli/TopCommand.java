package dev.wordmill.cli;

import dev.wordmill.Counts;
import dev.wordmill.cli.destination.Destination;
import dev.wordmill.cli.results.OutputFormat;
import dev.wordmill.cli.results.ResultKind;
import dev.wordmill.cli.results.Sheets;
import dev.wordmill.options.UsageException;
import dev.wordmill.rank.TopWords;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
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
    long limit = counting.words.hasOnly() ? ranking.limitOr(TopWords.ALL) : ranking.limit();
    OutputFormat format = ranking.format();

    try (Destination destination = ranking.destination(session.storage())) {
      CountingRun run =
          new CountingRun(counting, session, inputs, destination, ranking.earlier(ResultKind.TOP));
      try (Counts counts = run.count(inputs);
          TopWords top = TopWords.byGroup(counts, rank, limit, run.resources())) {
        run.finish(
            counts.summary(),
            top.distinct(),
            out -> format.write(Sheets.of(top, rank, counts.settings()), out));
      }
    }
    return 0;
  }
}
