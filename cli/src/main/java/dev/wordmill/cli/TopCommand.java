package dev.wordmill.cli;

import dev.wordmill.Counts;
import dev.wordmill.Resources;
import dev.wordmill.Wordmill;
import dev.wordmill.cli.destination.Destination;
import dev.wordmill.cli.results.Format;
import dev.wordmill.cli.results.Sheet;
import dev.wordmill.count.CountSettings;
import dev.wordmill.input.InputListing;
import dev.wordmill.rank.TopWords;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code wordmill top}. */
@Command(name = "top", description = "Show the most frequent words.")
final class TopCommand implements Callable<Integer> {
  @Parameters(paramLabel = "IN", arity = "1..*", description = CountingOptions.INPUTS)
  private List<String> inputs = new ArrayList<>();

  @Mixin private RankingOptions ranking = new RankingOptions();
  @Mixin private CountingOptions counting = new CountingOptions();

  private final Session session;

  TopCommand(Session session) {
    this.session = session;
  }

  @Override
  public Integer call() throws IOException {
    long limit = ranking.limit();
    Format format = ranking.format();
    Resources resources = counting.resources();
    try (Destination destination = ranking.destination(session.storage())) {
      CountSettings settings = counting.settings(session, inputs, destination);
      Wordmill engine = counting.engine(session, settings, resources);
      InputListing files = engine.list(inputs, destination.file());
      destination.prepare();
      try (Counts counts = engine.count(files);
          TopWords top = TopWords.of(counts, limit, resources)) {
        destination.write(out -> format.write(Sheet.of(top, settings.ngram()), out));
        session.messages().summary(counts.summary(), top.distinct());
      }
    }
    return 0;
  }
}
