package dev.wordmill.cli;

import static java.util.Objects.requireNonNull;

import dev.wordmill.Summary;
import dev.wordmill.cli.destination.Destination;
import dev.wordmill.cli.destination.OutputName;
import dev.wordmill.context.WordLines;
import dev.wordmill.listing.InputListing;
import dev.wordmill.options.UsageException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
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

/** {@code wordmill split}. */
@Command(name = "split", description = "Print the text cut into words, with spaces between them.")
final class SplitCommand implements Callable<Integer> {
  private static final List<String> DROPPED =
      CountingOptions.ofCountsAnd(
          "--only", "--categories", "--by", "--by-pattern", "--by-document", "--min-count");

  @Parameters(paramLabel = "IN", arity = "1..*", description = CountingOptions.INPUTS)
  private List<String> inputs = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write a file of text, compressed if its suffix says so.")
  private @Nullable String output;

  @Mixin private CountingOptions counting = new CountingOptions();

  private final Session session;

  private SplitCommand(Session session) {
    this.session = session;
  }

  static CommandSpec withOwnOptions(Session session) {
    return OwnOptions.of(new SplitCommand(session), DROPPED, Map.of());
  }

  @Override
  public Integer call() throws IOException {
    if (OutputName.of(output).namesFormat()) {
      throw new UsageException(
          "-o " + output + ": split writes plain text, so name it .txt or .txt.gz");
    }
    Destination destination = Destination.of(output, session.storage());
    try (CountingRun run =
        new CountingRun(counting, session, inputs, destination, EarlierResult.NEVER)) {
      InputListing files = run.prepare(run.settings());
      AtomicReference<Summary> read = new AtomicReference<>();
      run.write(
          out -> {
            OutputStream lines = new BufferedOutputStream(out);
            read.set(run.read(files, new WordLines(run.settings().words(), lines)));
            lines.flush();
          });
      Summary summary = requireNonNull(read.get());
      session.messages().run().setFigures(summary, null);
      session.messages().summaryOfWords(summary);
    }
    return 0;
  }
}
