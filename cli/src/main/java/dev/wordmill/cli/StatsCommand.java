package dev.wordmill.cli;

import dev.wordmill.Counts;
import dev.wordmill.cli.results.OutputFormat;
import dev.wordmill.cli.results.ResultKind;
import dev.wordmill.cli.results.StatsSheet;
import dev.wordmill.count.Plan;
import dev.wordmill.listing.InputListing;
import dev.wordmill.rank.GroupStats;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code wordmill stats}. */
@Command(name = "stats", description = "Show totals, for the whole or for each group.")
final class StatsCommand implements Callable<Integer> {
  @Parameters(paramLabel = "IN", arity = "1..*", description = CountingOptions.INPUTS)
  private List<String> inputs = new ArrayList<>();

  @Option(
      names = "--diversity",
      description = "Add MATTR and Yule's K, which compare the vocabulary of texts of any length.")
  private boolean hasDiversity;

  @Mixin private RankingOptions ranking = new RankingOptions();
  @Mixin private CountingOptions counting = new CountingOptions();

  private final Session session;

  private StatsCommand(Session session) {
    this.session = session;
  }

  static CommandSpec withOwnOptions(Session session) {
    return OwnOptions.of(new StatsCommand(session), List.of("-n", "--all", "--doc-freq"), Map.of());
  }

  @Override
  public Integer call() throws IOException {
    OutputFormat format = ranking.format();
    try (CountingRun run = new CountingRun(counting, session, inputs, ranking, ResultKind.STATS)) {
      InputListing files = run.prepare(run.settings());
      Plan plan = Plan.of(run.settings(), files, null);
      try (Counts counts =
              run.count(files, hasDiversity ? plan.withWindows() : plan, run.resources());
          GroupStats stats = GroupStats.of(counts, run.resources())) {
        run.finish(
            counts.summary(),
            stats.distinct(),
            out -> format.write(StatsSheet.of(stats, counts.plan(), hasDiversity, format), out));
      }
    }
    return 0;
  }
}
