package dev.wordmill.cli;

import dev.wordmill.Counts;
import dev.wordmill.cli.results.OutputFormat;
import dev.wordmill.cli.results.ResultKind;
import dev.wordmill.cli.results.Sheets;
import dev.wordmill.count.CountSettings;
import dev.wordmill.rank.NewWords;
import dev.wordmill.rank.TopWords;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;

/** {@code wordmill new-words}. */
@Command(
    name = "new-words",
    description = "Find the Chinese words of a text that the lexicon lacks.")
final class NewWordsCommand implements Callable<Integer> {
  private static final List<String> DROPPED =
      CountingOptions.ofCountsAnd(
          "--all",
          "--split",
          "--pattern",
          "--only",
          "--categories",
          "--keep-words",
          "--merge",
          "--case",
          "--language",
          "--lemmas",
          "--stems",
          "--pos",
          "--stop-words",
          "--min-length",
          "--no-numbers",
          "--by",
          "--by-pattern",
          "--by-document");

  private static final Map<String, String> DESCRIPTIONS =
      Map.of(
          "-n", "Show the first N words. Default: all.",
          "--min-count", "Keep only words that occur at least N times. Default: 5.",
          "--document", "With line, no word runs over a line break. Default: file.");

  @Parameters(paramLabel = "IN", arity = "1..*", description = CountingOptions.INPUTS)
  private List<String> inputs = new ArrayList<>();

  @Mixin private RankingOptions ranking = new RankingOptions();
  @Mixin private CountingOptions counting = new CountingOptions();

  private final Session session;

  private NewWordsCommand(Session session) {
    this.session = session;
  }

  /** Has the options of {@code top}, less those that mean nothing here, and with its defaults. */
  static CommandSpec withOwnOptions(Session session) {
    return OwnOptions.of(new NewWordsCommand(session), DROPPED, DESCRIPTIONS);
  }

  @Override
  public Integer call() throws IOException {
    long limit = ranking.limitOr(TopWords.ALL);
    OutputFormat format = ranking.format();

    try (CountingRun run =
        new CountingRun(counting, session, inputs, ranking, ResultKind.NEW_WORDS)) {
      CountSettings asked = run.settings();

      CountSettings windows =
          asked.withMinCount(1).withWords(asked.words().toBuilder().hanWindows(true).build());

      try (Counts counts = run.count(windows)) {
        NewWords found = NewWords.of(counts, counting.words.minCountOr(NewWords.USUAL_LEAST_COUNT));
        run.write(
            counts.summary(),
            found.words().size(),
            out -> format.write(Sheets.of(found, limit), out));
        session.messages().summaryOfNewWords(counts.summary(), found.words().size());
      }
    }
    return 0;
  }
}
