package dev.wordmill.cli;

import dev.wordmill.Counts;
import dev.wordmill.Resources;
import dev.wordmill.Summary;
import dev.wordmill.cli.destination.Destination;
import dev.wordmill.cli.page.GroupList;
import dev.wordmill.cli.page.Heading;
import dev.wordmill.cli.page.KeywordLists;
import dev.wordmill.cli.page.Page;
import dev.wordmill.cli.page.Part;
import dev.wordmill.cli.page.Recipe;
import dev.wordmill.cli.page.Sides;
import dev.wordmill.cli.results.ResultKind;
import dev.wordmill.cli.results.Sheet;
import dev.wordmill.cli.results.Sheets;
import dev.wordmill.count.CountSettings;
import dev.wordmill.options.UsageException;
import dev.wordmill.rank.Keywords;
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

/** {@code wordmill compare}. */
@Command(
    name = "compare",
    description = "Show the words that set a text, or each group, apart.",
    customSynopsis = {
      "wordmill compare [OPTIONS] TARGET REFERENCE",
      "   or: wordmill compare [OPTIONS] --by GROUP IN..."
    })
final class CompareCommand implements Callable<Integer> {
  /** A page's table can be searched, so it lists more than a terminal's. */
  private static final int KEYWORDS_IN_PAGE = 1000;

  @Parameters(
      arity = "1..*",
      paramLabel = "TARGET REFERENCE",
      hideParamSyntax = true,
      description =
          "Each a file, a folder, a glob in quotes, - for standard input, or a URI. With --by, any number of inputs.")
  private List<String> inputs = new ArrayList<>();

  @Option(
      names = "--reference-counts",
      description = "Read only REFERENCE as saved counts, and cut its words like TARGET's.")
  private boolean referenceCounts;

  @Mixin private KeynessOption keyness = new KeynessOption();
  @Mixin private RankingOptions ranking = RankingOptions.withPage();
  @Mixin private CountingOptions counting = new CountingOptions();

  @Spec private CommandSpec spec;

  private final Session session;

  private CompareCommand(Session session) {
    this.session = session;
  }

  static CommandSpec withOwnOptions(Session session) {
    return OwnOptions.of(
        new CompareCommand(session),
        List.of(),
        Map.of(
            "--doc-freq",
            "Add the number of documents that hold each word, on each side.",
            "-n",
            "Show the first N words, of each group. Default: 20, or in a page 1000.",
            "--output",
            "Write a file, in the format of its suffix, or a page with a chart if that is .html."));
  }

  @Override
  public Integer call() throws IOException {
    checkInputs();
    long limit = ranking.asksForPage() ? ranking.limitOr(KEYWORDS_IN_PAGE) : ranking.limit();
    double minKeyness = keyness.least(ranking.asksForPage());
    try (Destination destination = ranking.destination(session.storage())) {
      CountingRun run =
          new CountingRun(
              counting, session, inputs, destination, ranking.earlier(ResultKind.COMPARE));
      if (counting.groups.hasGroups()) {
        compareGroups(run, limit, minKeyness);
      } else {
        compareSides(run, limit, minKeyness, destination);
      }
    }
    return 0;
  }

  private void checkInputs() {
    if (counting.groups.hasGroups() && referenceCounts) {
      throw new UsageException("with --by there is no REFERENCE; for saved counts, use --counts");
    }
    if (!counting.groups.hasGroups() && inputs.size() != 2) {
      throw new UsageException(
          inputs.size() < 2
              ? "compare needs a REFERENCE after TARGET, or groups to compare with --by"
              : "compare takes TARGET and REFERENCE, but got "
                  + inputs.size()
                  + " paths; put a glob in quotes, as in 'old/*.txt', or compare each file with --by file");
    }
  }

  private void compareGroups(CountingRun run, long limit, double minKeyness) throws IOException {
    try (Counts counts = run.count(inputs)) {
      if (ranking.asksForPage()) {
        GroupList groups = GroupList.of(counts, run.resources());
        KeywordLists keywords =
            KeywordLists.ofGroups(counts, groups, limit, minKeyness, run.resources());
        writePage(run, counts.summary(), groups, keywords);
        return;
      }
      try (Keywords keywords = Keywords.byGroup(counts, limit, minKeyness, run.resources())) {
        Sheet sheet = Sheets.ofGroups(keywords, counts.summary().words(), counts.settings());
        run.finish(counts.summary(), keywords.distinctInEither(), table(sheet));
      }
    }
  }

  private void compareSides(CountingRun run, long limit, double minKeyness, Destination destination)
      throws IOException {
    Resources resources = run.resources();
    CountSettings ofReference =
        ComparedSides.forReference(run.settings(), referenceCounts, ranking.asksForPage());
    ComparedSides sides = new ComparedSides(run, inputs.get(0), inputs.get(1), ofReference);
    destination.prepare();
    SharedFiles shared = sides.sharedFiles();
    try (Counts one = sides.countTarget();
        Counts other = sides.countReferenceBeside(one)) {
      sides.checkSameKind(one, other);
      Summary both = one.summary().plus(other.summary());
      long targetWords = one.summary().words();
      long referenceWords = other.summary().words();
      shared.remark().ifPresent(session.messages()::note);
      if (ranking.asksForPage()) {
        KeywordLists keywords = KeywordLists.ofSides(one, other, limit, minKeyness, resources);
        Sides totals = new Sides(inputs.get(0), targetWords, inputs.get(1), referenceWords);
        writePage(run, both, totals, keywords);
      } else {
        try (Keywords keywords = Keywords.of(one, other, limit, minKeyness, resources)) {
          Sheet sheet = Sheets.of(keywords, targetWords, referenceWords, one.settings());
          run.finish(both, keywords.distinctInEither(), table(sheet));
        }
      }
    }
  }

  private Destination.Body table(Sheet sheet) {
    return out -> ranking.format().write(sheet, out);
  }

  private void writePage(CountingRun run, Summary read, Part compared, KeywordLists keywords)
      throws IOException {
    Heading heading = new Heading(new Recipe(inputs, run.settings(), spec), read);
    run.finish(
        read, keywords.distinct(), out -> Page.write(List.of(heading, compared, keywords), out));
  }
}
