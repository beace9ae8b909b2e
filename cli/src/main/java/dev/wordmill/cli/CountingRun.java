package dev.wordmill.cli;

import dev.wordmill.Counts;
import dev.wordmill.Progress;
import dev.wordmill.Resources;
import dev.wordmill.Summary;
import dev.wordmill.Wordmill;
import dev.wordmill.cli.destination.Destination;
import dev.wordmill.cli.results.ResultKind;
import dev.wordmill.context.Question;
import dev.wordmill.count.CountSettings;
import dev.wordmill.count.Plan;
import dev.wordmill.input.InputSelection;
import dev.wordmill.listing.InputListing;
import dev.wordmill.listing.Output;
import dev.wordmill.storage.LocalLocation;
import dev.wordmill.storage.Location;
import dev.wordmill.words.WordRules;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The steps that the commands with one result share, from paths to summary. */
final class CountingRun implements Closeable {
  private final CountingOptions options;
  private final Session session;
  private final List<String> inputs;
  private final Destination destination;
  private final Resources resources;
  private final CountSettings settings;
  private final List<Output> summaryFile;
  private final EarlierResult earlier;

  /** For a command whose result is a table of this kind. */
  CountingRun(
      CountingOptions options,
      Session session,
      List<String> inputs,
      RankingOptions ranking,
      ResultKind kind)
      throws IOException {
    this(
        options,
        session,
        inputs,
        ranking.destination(session.storage()),
        ranking.earlier(kind, options.groups.hasGroups()));
  }

  /** Checks the options and reads the word lists. Closing the run closes the destination. */
  CountingRun(
      CountingOptions options,
      Session session,
      List<String> inputs,
      Destination destination,
      EarlierResult earlier)
      throws IOException {
    this.options = options;
    this.session = session;
    this.inputs = inputs;
    this.destination = destination;
    this.earlier = earlier;
    resources = options.resources.resources();
    List<Path> others = options.words.listFiles();
    others.addAll(options.groups.files());
    NamedFiles.check(inputs, others, destination.file());
    if (destination.file() instanceof LocalLocation local) {
      others.add(local.path());
    }
    summaryFile = options.summary.prepare(others);
    settings =
        options.groups.addTo(
            options.words.settings(
                options.input.settings(), WordRules.Split.WORDS, session.messages()::warn));
    session.messages().run().setSettings(settings);
  }

  CountSettings settings() {
    return settings;
  }

  Resources resources() {
    return resources;
  }

  /** Lists the inputs, and makes sure that the result can be written. */
  InputListing prepare(CountSettings how) throws IOException {
    InputListing files = list(inputs, how);
    prepareDestination();
    return files;
  }

  InputListing list(List<String> paths, CountSettings how) throws IOException {
    return engine(how, resources).build().list(paths, null);
  }

  void prepareDestination() throws IOException {
    destination.prepare();
  }

  /** {@linkplain #prepare Prepares}, and counts. */
  Counts count(CountSettings how) throws IOException {
    return count(prepare(how), how);
  }

  Counts count(InputListing files, CountSettings how) throws IOException {
    return engine(how, resources).build().count(files);
  }

  Counts count(InputListing files, Plan plan, Resources share) throws IOException {
    return engine(plan.settings(), share).build().count(files, plan);
  }

  /** Reads in order. A progress bar would get between rows that are shown as they come. */
  Summary read(InputListing files, Question question) throws IOException {
    Wordmill.Builder engine = engine(settings, resources);
    return (destination.file() == null ? engine.progress(Progress.NONE) : engine)
        .build()
        .read(files, question);
  }

  private Wordmill.Builder engine(CountSettings how, Resources share) {
    Wordmill.Builder engine =
        Wordmill.builder()
            .settings(how)
            .selection(options.input.selection(InputSelection.DEFAULT))
            .resources(share)
            .storage(session.storage())
            .progress(session.progress());
    summaryFile.forEach(engine::alsoWriting);
    Location file = destination.file();
    if (file != null) {
      engine.alsoWriting(new Output(file, () -> isEarlierResult(file, how)));
    }
    return engine;
  }

  private boolean isEarlierResult(Location file, CountSettings how) {
    try {
      // Among saved counts, an earlier table is just what is to be read.
      return !how.reading().isSavedCounts() && earlier.isIn(file);
    } catch (IOException | RuntimeException unreadable) {
      return false;
    }
  }

  /** Writes a result that is found while it is written. */
  void write(Destination.Body result) throws IOException {
    destination.write(result);
  }

  /** Writes the result. Its figures are noted first, for a summary after a failed write. */
  void write(Summary summary, long distinctWords, Destination.Body result) throws IOException {
    session.messages().run().setFigures(summary, distinctWords);
    destination.write(result);
  }

  /** Writes the result of a count of words, and the closing lines. */
  void finish(Summary summary, long distinctWords, Destination.Body result) throws IOException {
    write(summary, distinctWords, result);
    session.messages().summary(summary, distinctWords);
  }

  @Override
  public void close() throws IOException {
    destination.close();
  }
}
