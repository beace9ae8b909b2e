package dev.wordmill.cli.explore;

import dev.wordmill.Counts;
import dev.wordmill.Summary;
import dev.wordmill.cli.results.Matches;
import dev.wordmill.cli.results.OutputFormat;
import dev.wordmill.cli.results.PairSheets;
import dev.wordmill.cli.results.Sheet;
import dev.wordmill.cli.results.Sheets;
import dev.wordmill.cli.results.StatsSheet;
import dev.wordmill.cli.results.Window;
import dev.wordmill.context.Concordance;
import dev.wordmill.corpus.CorpusWriter;
import dev.wordmill.corpus.FieldFinder;
import dev.wordmill.count.CountSettings;
import dev.wordmill.count.Plan;
import dev.wordmill.input.PathFields;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.rank.Collocates;
import dev.wordmill.rank.Cooccurrences;
import dev.wordmill.rank.GroupStats;
import dev.wordmill.rank.Keywords;
import dev.wordmill.rank.SortedMatches;
import dev.wordmill.rank.TopWords;
import dev.wordmill.records.ReadReport;
import dev.wordmill.records.Statistic;
import dev.wordmill.words.Search;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Turns requests into the commands' own counts and rankings. */
final class Questions {
  /** The sheets have the columns that programs get, whatever the format. */
  private static final OutputFormat FORMAT = OutputFormat.TSV;

  private static final int MOST_PAIRED_WORDS = 1000;

  private static final Set<String> WITH_QUERY = Set.of("kwic", "collocates");

  /** The questions that are about all words, whichever the lists and filters hide. */
  private static final Set<String> WITHOUT_FILTERS = Set.of("trend", "stats", "kwic");

  private final Invocation invocation;

  /**
   * The fields of {@code --by} that every command has to name, because naming them has changed what
   * was read: they have left the text, or a record with two values in one was skipped as bad.
   */
  private final List<String> namedFields = new ArrayList<>();

  Questions(Invocation invocation, Summary read) {
    this.invocation = invocation;
    ReadSettings reading = invocation.settings().reading();
    ReadReport report = read.report();
    boolean hasRecords =
        report.get(Statistic.ROWS_READ_WHOLE) > 0
            || !report.fieldsNotText().isEmpty()
            || !reading.fields().isEmpty();
    if (read.bad() > 0 || (hasRecords && !FieldFinder.isTextNamed(reading))) {
      namedFields.addAll(reading.grouping().fields());
      namedFields.removeIf(PathFields::isPath);
    }
  }

  Question of(Request request) {
    String path = request.path();
    String query = queryOf(request);
    QuestionBuilder builder =
        new QuestionBuilder(
            invocation,
            request,
            path.equals("trend") ? "top" : path,
            WITH_QUERY.contains(path) ? query : null,
            !WITHOUT_FILTERS.contains(path));
    Question.Work work =
        switch (path) {
          case "top" -> top(builder.ngram());
          case "trend" -> top(builder.only(entriesOf(query, builder.settings().words())).groups());
          case "stats" -> stats(builder.groups());
          case "kwic" -> kwic(builder, query);
          case "collocates" -> collocates(builder, query);
          case "compare" -> compare(builder.ngram(), request);
          case "cooccur" -> cooccur(builder);
          default -> throw new IllegalArgumentException("there is no such question");
        };
    return builder.finish(namedFields, work);
  }

  private static String queryOf(Request request) {
    return request.text("q").replaceAll("[\\s\\x00]+", " ").strip();
  }

  /** The query as the lines of a list. */
  private static List<String> entriesOf(String query, WordRules rules) {
    // A list would only warn of what this refuses.
    Search checked = new Search(rules, query);
    return checked.rules().split() == WordRules.Split.WORDS
        ? Stream.of(query.split("\\|", -1)).map(String::strip).toList()
        : List.of(query);
  }

  private static Question.Work top(QuestionBuilder builder) {
    CountSettings settings = builder.settings();
    long limit = builder.limit(settings.words().only().isEmpty() ? Sheet.USUAL_ROWS : TopWords.ALL);
    return (engine, file) -> {
      try (Counts counts = engine.count(new Plan(settings));
          TopWords top = TopWords.byGroup(counts, TopWords.Rank.COUNT, limit, engine.resources())) {
        return Table.write(
            Sheets.of(top, TopWords.Rank.COUNT, settings, false), counts.summary(), file);
      }
    };
  }

  private static Question.Work stats(QuestionBuilder builder) {
    Plan plan = new Plan(builder.settings());
    return (engine, file) -> {
      try (Counts counts = engine.count(plan);
          GroupStats stats = GroupStats.of(counts, engine.resources())) {
        return Table.write(StatsSheet.of(stats, plan, false, FORMAT), counts.summary(), file);
      }
    };
  }

  private static Question.Work kwic(QuestionBuilder builder, String query) {
    CountSettings settings = builder.settings();
    Search search = new Search(settings.words(), query);
    int context =
        (int) builder.number("context", Concordance.USUAL_CONTEXT, 0, CorpusWriter.WIDEST_CONTEXT);
    String sort = builder.choice("sort", "left", "right", "match");
    long sample = builder.number("sample", SortedMatches.ALL, 1, Long.MAX_VALUE);
    long seed = sample == SortedMatches.ALL ? 0 : builder.number("seed", 0, 0, Long.MAX_VALUE);
    long limit = builder.limit(Long.MAX_VALUE);
    Concordance.Order order =
        sort.isEmpty()
            ? Concordance.Order.INPUT
            : Concordance.Order.valueOf(sort.toUpperCase(Locale.ROOT));
    if (context == 0 && order.needsContext()) {
      throw new IllegalArgumentException("without a context there is nothing to sort by");
    }
    Matches.Layout layout = new Matches.Layout(settings, context, false);
    boolean isStreamed = sort.isEmpty() && sample == SortedMatches.ALL;
    return (engine, file) -> {
      if (isStreamed) {
        Table table =
            Table.write(
                sink -> engine.read(settings, new Concordance(search, context, limit, sink)),
                layout,
                file);
        return table.size() < limit ? table.withTotal("matches", table.size()) : table;
      }
      try (SortedMatches all =
          new SortedMatches(!sort.isEmpty(), sample, seed, engine.resources())) {
        Summary read =
            engine.read(settings, new Concordance(search, context, order, Long.MAX_VALUE, all));
        return Table.write(sink -> all.forEach(limit, sink), layout, file)
            .withTotal("matches", read.words())
            .withTotal("documents", read.documents());
      }
    };
  }

  private static Question.Work collocates(QuestionBuilder builder, String query) {
    Window sides = Window.parse(builder.text("window", Window.USUAL), CorpusWriter.WIDEST_CONTEXT);
    Collocates.Rank rank = PairSheets.rankNamed(builder.text("rank", PairSheets.USUAL_SCORE));
    long leastPairs = builder.number("min-count", Collocates.USUAL_LEAST_PAIRS, 0, Long.MAX_VALUE);
    long limit = builder.limit(Sheet.USUAL_ROWS);
    CountSettings settings = builder.settings().withCompanyOf(query, sides.left(), sides.right());
    return (engine, file) -> {
      try (Counts counts = engine.count(new Plan(settings));
          Collocates found = Collocates.of(counts, rank, leastPairs, limit, engine.resources())) {
        return Table.write(
            PairSheets.of(found, rank, settings, leastPairs, FORMAT), counts.summary(), file);
      }
    };
  }

  private static Question.Work compare(QuestionBuilder builder, Request request) {
    if (!request.has("target-where") && !request.has("reference-where")) {
      throw new IllegalArgumentException("choose the documents of at least one side");
    }
    Plan target = new Plan(builder.withConditions("target-where"));
    Plan reference = new Plan(builder.withConditions("reference-where"));
    String least = builder.text("min-keyness", "0");
    if (!least.matches("\\d{1,9}(\\.\\d{1,9})?")) {
      throw new IllegalArgumentException("min-keyness must be a number from 0 up");
    }
    double minKeyness = Double.parseDouble(least);
    long limit = builder.limit(Sheet.USUAL_ROWS);
    return (engine, file) -> {
      try (Counts one = engine.count(target);
          Counts other = engine.beside(one).count(reference)) {
        long targetWords = one.summary().words();
        long referenceWords = other.summary().words();
        if (targetWords == 0 || referenceWords == 0) {
          throw new IOException("one side has no words, so there is nothing to compare");
        }
        try (Keywords keywords = Keywords.of(one, other, limit, minKeyness, engine.resources())) {
          Sheet sheet = Sheets.of(keywords, targetWords, referenceWords, target.settings());
          return Table.write(sheet, one.summary().plus(other.summary()), file);
        }
      }
    };
  }

  private static Question.Work cooccur(QuestionBuilder builder) {
    CountSettings settings = builder.settings();
    boolean hasList = !settings.words().only().isEmpty();
    long words =
        hasList ? 0 : builder.number("words", Cooccurrences.USUAL_WORDS, 2, MOST_PAIRED_WORDS);
    long leastDocuments = builder.number("min-count", 1, 0, Long.MAX_VALUE);
    long limit = builder.limit(Sheet.USUAL_ROWS);
    return (engine, file) -> {
      Set<String> chosen = Set.of();
      if (!hasList) {
        try (Counts counts = engine.count(new Plan(settings))) {
          chosen = Cooccurrences.mostFrequent(counts, words, engine.resources());
        }
      }
      try (Counts counts = engine.count(Plan.ofCooccurrences(settings, chosen));
          Cooccurrences pairs =
              Cooccurrences.of(counts, leastDocuments, limit, engine.resources())) {
        return Table.write(PairSheets.of(pairs, counts), counts.summary(), file);
      }
    };
  }
}
