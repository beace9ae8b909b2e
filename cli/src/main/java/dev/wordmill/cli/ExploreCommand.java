package dev.wordmill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.cli.destination.Destination;
import dev.wordmill.cli.explore.Browser;
import dev.wordmill.cli.explore.Explorer;
import dev.wordmill.cli.explore.Invocation;
import dev.wordmill.cli.explore.Server;
import dev.wordmill.listing.InputListing;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code wordmill explore}. */
@Command(name = "explore", description = "Browse a corpus: click from any word to its evidence.")
final class ExploreCommand implements Callable<Integer> {
  private static final List<String> DROPPED =
      List.of(
          "--counts",
          "--ignore-rules",
          "--by-document",
          "--doc-freq",
          "--min-doc-freq",
          "--min-count",
          "--summary");

  private static final Map<String, String> DESCRIPTIONS =
      Map.of(
          "--by",
              "Offer this field even if it is not found by itself. Trends start with the first.",
          "--temp-dir",
              "Where the words are kept meanwhile. Default: TMPDIR, or the system's folder.");

  @Parameters(paramLabel = "IN", arity = "1..*", description = CountingOptions.INPUTS)
  private List<String> inputs = new ArrayList<>();

  @Option(names = "--no-open", description = "Only print the address, and open no browser.")
  private boolean opensNoBrowser;

  @Mixin private CountingOptions counting = new CountingOptions();
  @Spec private CommandSpec spec;

  private final Session session;

  private ExploreCommand(Session session) {
    this.session = session;
  }

  static CommandSpec withOwnOptions(Session session) {
    return OwnOptions.of(new ExploreCommand(session), DROPPED, DESCRIPTIONS);
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    counting.groups.holdAllMetadata();
    Destination out = Destination.of(null, session.storage());
    try (CountingRun run = new CountingRun(counting, session, inputs, out, EarlierResult.NEVER)) {
      InputListing files = run.prepare(run.settings());
      Invocation invocation =
          new Invocation(
              inputs,
              run.settings(),
              spec.commandLine().getParseResult(),
              counting.words.stopWordFiles());
      try (Explorer explorer = new Explorer(invocation, run.resources(), session.messages());
          Server server = new Server(explorer)) {
        run.write(stream -> stream.write((server.address() + "\n").getBytes(UTF_8)));
        if (!opensNoBrowser) {
          Browser.open(server.address(), explorer.newPrivateFile());
        }
        explorer.read(files, session.progress());
        session.messages().note("the page is ready; press Ctrl-C to end");
        new CountDownLatch(1).await();
      }
    }
    return 0;
  }
}
