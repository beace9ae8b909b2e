package dev.wordmill.cli;

import dev.wordmill.Counts;
import dev.wordmill.cli.destination.Destination;
import dev.wordmill.cli.results.OutputFormat;
import dev.wordmill.cli.results.ResultKind;
import dev.wordmill.cli.results.Sheets;
import dev.wordmill.rank.GroupStats;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;

/** {@code wordmill stats}. */
@Command(name = "stats", description = "Show totals, for the whole or for each group.")
final class StatsCommand implements Callable<Integer> {
  @Parameters(paramLabel = "IN", arity = "1..*", description = CountingOptions.INPUTS)
  private List<String> inputs = new ArrayList<>();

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
    try (Destination destination = ranking.destination(session.storage())) {
      CountingRun run =
          new CountingRun(
              counting, session, inputs, destination, ranking.earlier(ResultKind.STATS));
      try (Counts counts = run.count(inputs);
          GroupStats stats = GroupStats.of(counts, run.resources())) {
        run.finish(
            counts.summary(),
            stats.distinct(),
            out -> format.write(Sheets.of(stats, counts.plan()), out));
      }
    }
    return 0;
  }
}
