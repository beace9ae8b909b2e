package dev.wordmill.cli;

import static java.util.Objects.requireNonNull;

import dev.wordmill.Resources;
import dev.wordmill.Summary;
import dev.wordmill.cli.results.Matches;
import dev.wordmill.cli.results.OutputFormat;
import dev.wordmill.cli.results.ResultKind;
import dev.wordmill.context.Concordance;
import dev.wordmill.listing.InputListing;
import dev.wordmill.options.UsageException;
import dev.wordmill.rank.SortedMatches;
import dev.wordmill.words.Search;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code wordmill kwic}. */
@Command(name = "kwic", description = "Show each occurrence of a word or phrase, in its context.")
final class KwicCommand implements Callable<Integer> {
  static final String PHRASE =
      "A word or a phrase. * stands for any characters of a word, and | parts alternatives.";

  private static final List<String> DROPPED =
      CountingOptions.ofCountsAnd(
          "--only",
          "--categories",
          "--all",
          "--min-count",
          "--stop-words",
          "--keep-words",
          "--min-length",
          "--no-numbers");

  /** The values of {@code --sort}. */
  private enum Sort {
    LEFT,
    RIGHT,
    MATCH
  }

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
  private int context = Concordance.USUAL_CONTEXT;

  @Option(
      names = "--sort",
      paramLabel = "left|right|match",
      description = "Sort by the words on one side, outward from the match, or by its own.")
  private @Nullable Sort sort;

  @Option(names = "--sample", paramLabel = "N", description = "Show N matches, drawn at random.")
  private @Nullable Long sample;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Draw another sample. One seed always draws the same. Default: 0.")
  private @Nullable Long seed;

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
    if (sample != null && sample < 1) {
      throw new UsageException("--sample must be at least 1");
    }
    if (seed != null && sample == null) {
      throw new UsageException("--seed needs --sample");
    }
    Concordance.Order order =
        sort == null ? Concordance.Order.INPUT : Concordance.Order.valueOf(sort.name());
    if (context == 0 && order.needsContext()) {
      throw new UsageException("--sort goes by the words that are shown; raise --context");
    }
    long limit = ranking.limitOr(Long.MAX_VALUE);
    OutputFormat format = ranking.format();
    NamedFiles.checkAfterPhrase(phrase, inputs);
    try (CountingRun run = new CountingRun(counting, session, inputs, ranking, ResultKind.KWIC)) {
      Search search = search(run.settings().words());
      InputListing files = run.prepare(run.settings());
      if (sort == null && sample == null) {
        Matches.Layout layout = new Matches.Layout(run.settings(), context, false);
        AtomicReference<Summary> summary = new AtomicReference<>();
        Matches matches =
            sink -> summary.set(read(run, files, new Concordance(search, context, limit, sink)));
        run.write(out -> matches.write(format, layout, out));
        session.messages().summaryOfMatches(requireNonNull(summary.get()), limit);
        return 0;
      }
      try (SortedMatches all = newSorter(run.resources())) {
        Summary summary =
            read(run, files, new Concordance(search, context, order, Long.MAX_VALUE, all));
        Matches.Layout layout =
            new Matches.Layout(run.settings(), context, sort != null && summary.files() > 1);
        Matches matches = sink -> all.forEach(limit, sink);
        run.write(out -> matches.write(format, layout, out));
        session.messages().summaryOfMatches(summary, Long.MAX_VALUE);
      }
    }
    return 0;
  }

  private Summary read(CountingRun run, InputListing files, Concordance question)
      throws IOException {
    Summary summary = run.read(files, question);
    session.messages().run().setMatches(summary);
    return summary;
  }

  private SortedMatches newSorter(Resources resources) throws IOException {
    return new SortedMatches(
        sort != null,
        sample != null ? sample : SortedMatches.ALL,
        seed != null ? seed : 0,
        resources);
  }

  private Search search(WordRules rules) {
    try {
      return new Search(rules, phrase);
    } catch (IllegalArgumentException e) {
      throw new UsageException("PHRASE", e);
    }
  }
}
