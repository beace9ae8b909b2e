package dev.wordmill.cli;

import static java.util.Objects.requireNonNull;

import dev.wordmill.Summary;
import dev.wordmill.cli.destination.Destination;
import dev.wordmill.cli.results.Matches;
import dev.wordmill.cli.results.OutputFormat;
import dev.wordmill.cli.results.ResultKind;
import dev.wordmill.context.Concordance;
import dev.wordmill.listing.InputListing;
import dev.wordmill.options.UsageException;
import dev.wordmill.words.Search;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code wordmill kwic}. */
@Command(name = "kwic", description = "Show each occurrence of a word or phrase, in its context.")
final class KwicCommand implements Callable<Integer> {
  static final String PHRASE = "A word or a phrase. A final * matches any ending.";

  private static final List<String> DROPPED =
      CountingOptions.ofCountsOnlyAnd(
          "--all", "--min-count", "--stop-words", "--min-length", "--no-numbers", "--summary");

  @Parameters(index = "0", paramLabel = "PHRASE", description = PHRASE)
  private String phrase = "";

  @Parameters(
      index = "1..*",
      paramLabel = "IN",
      arity = "1..*",
      description = CountingOptions.INPUTS)
  private List<String> inputs = new ArrayList<>();

  @Option(
      names = "--context",
      paramLabel = "N",
      description = "Show N words on each side. Default: 6.")
  private int context = 6;

  @Mixin private RankingOptions ranking = new RankingOptions();
  @Mixin private CountingOptions counting = new CountingOptions();

  private final Session session;

  private KwicCommand(Session session) {
    this.session = session;
  }

  static CommandSpec withOwnOptions(Session session) {
    return OwnOptions.of(
        new KwicCommand(session), DROPPED, Map.of("-n", "Stop after N matches. Default: all."));
  }

  @Override
  public Integer call() throws IOException {
    if (context < 0 || context > Concordance.WIDEST_CONTEXT) {
      throw new UsageException("--context must be from 0 to " + Concordance.WIDEST_CONTEXT);
    }
    long limit = ranking.limitOr(Long.MAX_VALUE);
    OutputFormat format = ranking.format();
    NamedFiles.checkAfterPhrase(phrase, inputs);
    try (Destination destination = ranking.destination(session.storage())) {
      CountingRun run =
          new CountingRun(counting, session, inputs, destination, ranking.earlier(ResultKind.KWIC));
      Search search = search(run.settings().words());
      InputListing files = run.list(inputs, run.settings());
      destination.prepare();
      AtomicReference<Summary> summary = new AtomicReference<>();
      Matches matches =
          sink -> summary.set(run.read(files, new Concordance(search, context, limit, sink)));
      destination.write(out -> matches.write(format, context, out));
      session.messages().summaryOfMatches(requireNonNull(summary.get()), limit);
    }
    return 0;
  }

  private Search search(WordRules rules) {
    try {
      return new Search(rules, phrase);
    } catch (IllegalArgumentException e) {
      throw new UsageException("PHRASE", e);
    }
  }
}
