package dev.wordmill.cli;

import dev.wordmill.Counts;
import dev.wordmill.Resources;
import dev.wordmill.cli.destination.Destination;
import dev.wordmill.cli.destination.OutputName;
import dev.wordmill.cli.page.GroupList;
import dev.wordmill.cli.page.Heading;
import dev.wordmill.cli.page.KeywordLists;
import dev.wordmill.cli.page.Page;
import dev.wordmill.cli.page.Part;
import dev.wordmill.cli.page.Recipe;
import dev.wordmill.cli.page.Trends;
import dev.wordmill.cli.page.WordList;
import dev.wordmill.cli.results.ResultKind;
import dev.wordmill.options.UsageException;
import dev.wordmill.rank.TopWords;
import dev.wordmill.rank.Vocabulary;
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
import picocli.CommandLine.Spec;

/** {@code wordmill report}. */
@Command(name = "report", description = "Write one page with charts, which opens offline.")
final class ReportCommand implements Callable<Integer> {
  private static final int KEYWORDS_OF_A_GROUP = 20;

  @Parameters(paramLabel = "IN", arity = "1..*", description = CountingOptions.INPUTS)
  private List<String> inputs = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE.html",
      required = true,
      description = "The page to write.")
  private String output;

  @Option(names = "-n", paramLabel = "N", description = "List the first N words. Default: 1000.")
  private long limit = 1000;

  @Mixin private KeynessOption keyness = new KeynessOption();
  @Mixin private CountingOptions counting = new CountingOptions();
  @Spec private CommandSpec spec;

  private final Session session;

  private ReportCommand(Session session) {
    this.session = session;
  }

  static CommandSpec withOwnOptions(Session session) {
    return OwnOptions.of(
        new ReportCommand(session),
        List.of("--doc-freq"),
        Map.of(
            "--min-keyness",
            "With --by, keep only keywords with a log-likelihood of at least X. Default: 3.84."));
  }

  @Override
  public Integer call() throws IOException {
    RankingOptions.checkLimit(limit);
    double minKeyness = keyness.least(true);
    if (keyness.isGiven() && !counting.groups.hasGroups()) {
      throw new UsageException("--min-keyness needs --by, as only groups have keywords");
    }
    OutputName name = OutputName.of(output);
    if (!name.suffix().isEmpty() && !name.isPage()) {
      throw new UsageException(
          "-o " + output + ": report writes a page, so name it .html; for other formats, use top");
    }

    Destination destination = Destination.of(output, session.storage());
    EarlierResult page = file -> ResultKind.isPage(file, name.codec());
    try (CountingRun run = new CountingRun(counting, session, inputs, destination, page);
        Counts counts = run.count(run.settings())) {
      writePage(counts, minKeyness, run);
    }
    return 0;
  }

  /** Each ranking may take all of the memory, so the one that stays open is the last. */
  private void writePage(Counts counts, double minKeyness, CountingRun run) throws IOException {
    Resources resources = run.resources();
    Vocabulary vocabulary = Vocabulary.of(counts);
    List<Part> parts = new ArrayList<>();
    parts.add(new Heading(new Recipe(inputs, counts.settings(), spec), counts.summary()));
    GroupList groups = counting.groups.hasGroups() ? GroupList.of(counts, resources) : null;
    KeywordLists keywords = null;
    if (groups != null && groups.canBeCompared()) {
      keywords = KeywordLists.ofGroups(counts, groups, KEYWORDS_OF_A_GROUP, minKeyness, resources);
      parts.add(keywords);
    }
    try (TopWords top = TopWords.of(counts, limit, resources)) {
      parts.add(new WordList(vocabulary, top));
      if (groups != null) {
        parts.add(groups);
        parts.add(Trends.of(counts, groups, top, keywords));
      }
      run.finish(counts.summary(), vocabulary.distinct(), out -> Page.write(parts, out));
    }
  }
}
