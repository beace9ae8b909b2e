package dev.wordmill.cli;

import dev.wordmill.Counts;
import dev.wordmill.cli.results.OutputFormat;
import dev.wordmill.cli.results.PairSheets;
import dev.wordmill.cli.results.ResultKind;
import dev.wordmill.cli.results.Window;
import dev.wordmill.count.CollocateCounter;
import dev.wordmill.count.CountSettings;
import dev.wordmill.options.UsageException;
import dev.wordmill.rank.Collocates;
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

/** {@code wordmill collocates}. */
@Command(name = "collocates", description = "Show the words that often stand near a word.")
final class CollocatesCommand implements Callable<Integer> {
  private static final Map<String, String> DESCRIPTIONS =
      Map.of(
          "-n", "Show the first N words, of each group. Default: 20.",
          "--min-count", "Keep only words that are near WORD at least N times. Default: 3.");

  @Parameters(index = "0", paramLabel = "WORD", description = KwicCommand.PHRASE)
  private String word = "";

  @Parameters(
      index = "1..*",
      paramLabel = "IN",
      arity = "1..*",
      description = CountingOptions.INPUTS)
  private List<String> inputs = new ArrayList<>();

  @Option(
      names = "--window",
      paramLabel = "N|L,R",
      description = "Look N words to each side, or L to the left and R to the right. Default: 5.")
  private String window = Window.USUAL;

  @Option(
      names = "--rank",
      paramLabel = "SCORE",
      description = "Order by logdice (default), mi, t-score or log-likelihood.")
  private String score = PairSheets.USUAL_SCORE;

  @Mixin private RankingOptions ranking = new RankingOptions();
  @Mixin private CountingOptions counting = new CountingOptions();

  private final Session session;

  private CollocatesCommand(Session session) {
    this.session = session;
  }

  static CommandSpec withOwnOptions(Session session) {
    return OwnOptions.of(
        new CollocatesCommand(session), CountingOptions.ofCountsAnd(), DESCRIPTIONS);
  }

  @Override
  public Integer call() throws IOException {
    Window sides = Window.parse(window, CollocateCounter.WIDEST_WINDOW);
    Collocates.Rank rank = PairSheets.rankNamed(score);
    long limit = ranking.limit();
    OutputFormat format = ranking.format();
    NamedFiles.checkAfterPhrase(word, inputs);
    try (CountingRun run =
        new CountingRun(counting, session, inputs, ranking, ResultKind.COLLOCATES)) {
      long leastPairs = counting.words.minCountOr(Collocates.USUAL_LEAST_PAIRS);
      CountSettings settings = withCompany(run.settings().withMinCount(1), sides);
      session.messages().run().setSettings(settings);

      try (Counts counts = run.count(settings);
          Collocates found = Collocates.of(counts, rank, leastPairs, limit, run.resources())) {
        run.write(
            counts.summary(),
            found.distinct(),
            out -> format.write(PairSheets.of(found, rank, settings, leastPairs, format), out));
        session.messages().summaryOfWords(counts.summary());
      }
    }
    return 0;
  }

  private CountSettings withCompany(CountSettings settings, Window sides) {
    try {
      return settings.withCompanyOf(word, sides.left(), sides.right());
    } catch (IllegalArgumentException e) {
      throw new UsageException("WORD", e);
    }
  }
}
