package dev.wordmill.cli;

import dev.wordmill.Counts;
import dev.wordmill.Resources;
import dev.wordmill.Summary;
import dev.wordmill.Wordmill;
import dev.wordmill.cli.destination.Destination;
import dev.wordmill.cli.results.Format;
import dev.wordmill.cli.results.Sheet;
import dev.wordmill.count.CountSettings;
import dev.wordmill.count.Totals;
import dev.wordmill.input.InputListing;
import dev.wordmill.input.SavedResultException;
import dev.wordmill.input.TextFormat;
import dev.wordmill.rank.Keywords;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code wordmill compare}. */
@Command(name = "compare", description = "Show the words that set TARGET apart from REFERENCE.")
final class CompareCommand implements Callable<Integer> {
  @Parameters(
      index = "0",
      paramLabel = "TARGET",
      description = "A file, a folder, a glob in quotes, - for standard input, or a URI.")
  private String target;

  @Parameters(index = "1", paramLabel = "REFERENCE", description = "What to compare it with.")
  private String reference;

  @Option(
      names = "--reference-counts",
      description = "Read only REFERENCE as saved counts, and cut its words like TARGET's.")
  private boolean referenceCounts;

  @Mixin private RankingOptions ranking = new RankingOptions();
  @Mixin private CountingOptions counting = new CountingOptions();

  private final Session session;

  CompareCommand(Session session) {
    this.session = session;
  }

  @Override
  public Integer call() throws IOException {
    long limit = ranking.limit();
    Format format = ranking.format();
    Resources resources = counting.resources();
    try (Destination destination = ranking.destination(session.storage())) {
      CountSettings settings = counting.settings(session, List.of(target, reference), destination);
      Side targetSide = list("TARGET", target, settings, destination);
      Side referenceSide = listReference(forReference(settings), destination);
      destination.prepare();
      try (Counts one = count(targetSide, resources);
          Counts other = count(referenceSide, makeRoomBeside(one, resources));
          Keywords keywords = Keywords.of(one, other, limit, resources)) {
        Summary both = sum(one.summary(), other.summary());
        Sheet sheet =
            Sheet.of(keywords, one.summary().words(), other.summary().words(), settings.ngram());
        destination.write(out -> format.write(sheet, out));
        session.messages().summary(both, keywords.distinctInEither());
      }
    }
    return 0;
  }

  private CountSettings forReference(CountSettings ofTarget) {
    // A word that is rare in the reference must not look absent from it.
    CountSettings settings = ofTarget.withMinCount(1);
    if (!referenceCounts || ofTarget.format().isSavedCounts()) {
      return settings;
    }
    if (ofTarget.ngram() > 1) {
      settings = settings.withNgram(1).withWords(WordRules.WHITESPACE);
    }
    // Results are saved as UTF-8 lines, whatever the encoding and layout of the target.
    return settings.withFormat(
        TextFormat.PLAIN
            .withSavedCounts(true)
            .withMalformedReplaced(ofTarget.format().replacesMalformed()));
  }

  private Side listReference(CountSettings settings, Destination destination) throws IOException {
    try {
      return list("REFERENCE", reference, settings, destination);
    } catch (SavedResultException e) {
      throw new IOException(
          e.getMessage() + "\nIf TARGET is text, use --reference-counts in place of --counts.", e);
    }
  }

  private Side list(String role, String path, CountSettings settings, Destination destination)
      throws IOException {
    Wordmill engine = counting.engine(session, settings, counting.resources());
    Side side = new Side(role, path, settings, engine.list(List.of(path), destination.file()));
    if (side.files().files() == 0) {
      throw side.empty("has no files to read");
    }
    return side;
  }

  private Counts count(Side side, Resources resources) throws IOException {
    Counts counts = counting.engine(session, side.settings(), resources).count(side.files());
    if (counts.summary().words() == 0) {
      counts.close();
      int ngram = side.settings().ngram();
      throw side.empty(ngram == 1 ? "has no words" : "has no " + ngram + " words in a row");
    }
    return counts;
  }

  /** Leaves the second count at least three quarters of the memory. */
  private static Resources makeRoomBeside(Counts first, Resources resources) throws IOException {
    if (first.sorted().heapBytes() > resources.memoryBytes() / 4) {
      first.sorted().moveToDisk();
    }
    return resources.withMemory(resources.memoryBytes() - first.sorted().heapBytes());
  }

  private static Summary sum(Summary one, Summary other) throws IOException {
    if (one.words() > Long.MAX_VALUE - other.words()) {
      throw Totals.overflow();
    }
    return new Summary(
        one.files() + other.files(),
        one.skippedFiles() + other.skippedFiles(),
        one.bytes() + other.bytes(),
        one.words() + other.words(),
        one.skippedRecords() + other.skippedRecords());
  }

  private record Side(String role, String path, CountSettings settings, InputListing files) {
    IOException empty(String how) {
      String name = path.equals("-") ? "standard input" : path;
      return new IOException(
          name + ": " + role + " is empty: it " + how + ", so there is nothing to compare");
    }
  }
}
