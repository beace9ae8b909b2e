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
import dev.wordmill.corpus.FieldFinder;
import dev.wordmill.count.CountSettings;
import dev.wordmill.input.Condition;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.options.UsageException;
import dev.wordmill.rank.Keywords;
import dev.wordmill.records.ReadReport;
import dev.wordmill.records.Statistic;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
      "   or: wordmill compare [OPTIONS] --by GROUP IN...",
      "   or: wordmill compare [OPTIONS] --target-where 'FIELD OP VALUE' IN..."
    })
final class CompareCommand implements Callable<Integer> {
  /** A page's table can be searched, so it lists more than a terminal's. */
  private static final int KEYWORDS_IN_PAGE = 1000;

  @Parameters(
      arity = "1..*",
      paramLabel = "TARGET REFERENCE",
      hideParamSyntax = true,
      description =
          "Each a file, a folder, a glob in quotes, - for standard input, or a URI. To compare groups or subsets, any number of inputs.")
  private List<String> inputs = new ArrayList<>();

  @Option(
      names = "--reference-counts",
      description = "Read only REFERENCE as saved counts, and cut its words like TARGET's.")
  private boolean referenceCounts;

  @Option(
      names = "--target-where",
      paramLabel = "'FIELD OP VALUE'",
      description = "Compare two subsets of one input: the target is what passes. Repeatable.")
  private List<String> ofTarget = new ArrayList<>();

  @Option(
      names = "--reference-where",
      paramLabel = "'FIELD OP VALUE'",
      description = "The same for the reference. A side without conditions is the whole input.")
  private List<String> ofReference = new ArrayList<>();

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
    try (CountingRun run =
        new CountingRun(counting, session, inputs, ranking, ResultKind.COMPARE)) {
      if (counting.groups.hasGroups()) {
        compareGroups(run, limit, minKeyness);
      } else {
        compareSides(run, limit, minKeyness);
      }
    }
    return 0;
  }

  private boolean hasSubsets() {
    return !ofTarget.isEmpty() || !ofReference.isEmpty();
  }

  private void checkInputs() {
    if (hasSubsets()) {
      if (counting.groups.hasGroups() || referenceCounts) {
        throw new UsageException(
            "--target-where and --reference-where choose both sides; drop "
                + (referenceCounts ? "--reference-counts" : "--by"));
      }
      return;
    }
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
    try (Counts counts = run.count(run.settings())) {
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

  private void compareSides(CountingRun run, long limit, double minKeyness) throws IOException {
    Resources resources = run.resources();
    ComparedSides.Source target = side(0, run.settings());
    ComparedSides.Source reference =
        side(1, ComparedSides.forReference(run.settings(), referenceCounts, ranking.asksForPage()));
    ComparedSides sides = new ComparedSides(run, target, reference);
    if (hasSubsets() && sides.hasPipe()) {
      throw new UsageException(
          "a pipe cannot be read twice, once for each side; save it, or use --by");
    }
    run.prepareDestination();
    Optional<String> remark = hasSubsets() ? Optional.empty() : sides.sharedFiles().remark();
    try (Counts one = sides.countTarget();
        Counts other = sides.countReferenceBeside(one)) {
      sides.checkSameKind(one, other);
      Summary both =
          hasSubsets()
              ? ofOneInput(one.summary(), other.summary())
              : one.summary().plus(other.summary());
      long targetWords = one.summary().words();
      long referenceWords = other.summary().words();
      remark.ifPresent(session.messages()::note);
      if (ranking.asksForPage()) {
        KeywordLists keywords = KeywordLists.ofSides(one, other, limit, minKeyness, resources);
        Sides totals =
            new Sides(target.name(), targetWords, reference.name(), referenceWords, !hasSubsets());
        writePage(run, both, totals, keywords);
      } else {
        try (Keywords keywords = Keywords.of(one, other, limit, minKeyness, resources)) {
          Sheet sheet = Sheets.of(keywords, targetWords, referenceWords, one.settings());
          run.finish(both, keywords.distinctInEither(), table(sheet));
        }
      }
    }
  }

  /** Both sides have read the same files, and what one has left out the other may have taken. */
  private static Summary ofOneInput(Summary target, Summary reference) {
    ReadReport report = new ReadReport();
    report.addAll(target.report());
    report.add(Statistic.DOCUMENTS, reference.documents());
    report.add(Statistic.LEFT_OUT, -report.get(Statistic.LEFT_OUT));
    return new Summary(report, target.words() + reference.words(), target.ngram());
  }

  /** The target is side 0, and the reference side 1. */
  private ComparedSides.Source side(int side, CountSettings settings) {
    if (!hasSubsets()) {
      return new ComparedSides.Source(inputs.get(side), List.of(inputs.get(side)), settings);
    }
    List<String> own = side == 0 ? ofTarget : ofReference;
    ReadSettings reading = settings.reading();
    for (String condition : own) {
      reading = reading.withCondition(checked(condition).toString());
    }
    // A field that a condition names may leave the text, and must then leave that of both sides.
    for (String condition :
        FieldFinder.isTextNamed(reading) ? List.<String>of() : side == 0 ? ofReference : ofTarget) {
      reading = reading.withCondition(Condition.always(checked(condition).field()));
    }
    String name = own.isEmpty() ? "all documents" : String.join(" and ", own);
    return new ComparedSides.Source(name, inputs, settings.withReading(reading));
  }

  private Condition checked(String condition) {
    String option = ofTarget.contains(condition) ? "--target-where" : "--reference-where";
    try {
      return Condition.parse(condition);
    } catch (IllegalArgumentException e) {
      throw new UsageException(option + " " + condition, e);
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
