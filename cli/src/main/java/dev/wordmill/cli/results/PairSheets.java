package dev.wordmill.cli.results;

import dev.wordmill.Counts;
import dev.wordmill.cli.results.Sheet.Column;
import dev.wordmill.cli.results.Sheet.Kind;
import dev.wordmill.cli.results.Sheet.Total;
import dev.wordmill.count.CountSettings;
import dev.wordmill.input.GroupNames;
import dev.wordmill.options.Numerals;
import dev.wordmill.options.UsageException;
import dev.wordmill.rank.Collocates;
import dev.wordmill.rank.Cooccurrences;
import java.util.List;
import java.util.Locale;

/** The results of the commands that count pairs of words, as {@link Sheet}s. */
public final class PairSheets {
  public static final String USUAL_SCORE = "logdice";

  private static final Column LOG_DICE = new Column("log_dice", "logDice", Kind.SCORE);
  private static final Column MI = new Column("mi", "MI", Kind.SCORE);
  private static final Column T_SCORE = new Column("t_score", "t-score", Kind.SCORE);

  private PairSheets() {}

  /** The result of {@code collocates}. Programs can add up the joint count, and do not get it. */
  public static Sheet of(
      Collocates found,
      Collocates.Rank rank,
      CountSettings settings,
      long leastPairs,
      OutputFormat format) {
    boolean hasGroups = settings.aggregation().columns().hasGroups();
    Column rankedBy =
        switch (rank) {
          case LOG_DICE -> LOG_DICE;
          case MUTUAL_INFORMATION -> MI;
          case T_SCORE -> T_SCORE;
          case LOG_LIKELIHOOD -> Sheets.LIKELIHOOD;
        };
    return new Cells<Collocates.Word>()
        .addGroups(settings, word -> GroupNames.columnsOf(word.group()))
        .add(new Column("word", Kind.TEXT), Collocates.Word::text)
        .add(new Column("left", Kind.COUNT), Collocates.Word::left)
        .add(new Column("right", Kind.COUNT), Collocates.Word::right)
        .addIf(
            format == OutputFormat.TABLE, new Column("joint", Kind.COUNT), Collocates.Word::pairs)
        .add(new Column("count", Kind.COUNT), Collocates.Word::count)
        .add(LOG_DICE, Collocates.Word::logDice)
        .add(MI, Collocates.Word::mutualInformation)
        .addIf(rank == Collocates.Rank.T_SCORE, T_SCORE, Collocates.Word::tScore)
        .addIf(
            rank == Collocates.Rank.LOG_LIKELIHOOD,
            Sheets.LIKELIHOOD,
            Collocates.Word::logLikelihood)
        .sheet(
            "words",
            rankedBy,
            List.of(
                new Total("total", found.total()),
                new Total("matches", found.matches()),
                new Total("distinct", found.distinct())),
            "Within "
                + window(settings.windowLeft(), settings.windowRight())
                + Numerals.counted(found.matches(), "match")
                + (leastPairs > 1 ? ", at least " + Numerals.grouped(leastPairs) + " times" : "")
                + (hasGroups ? ". Count is of the whole group." : ". Count is of the whole text."),
            found.size(),
            found::forEach);
  }

  /** Reads the value of {@code collocates --rank}. */
  public static Collocates.Rank rankNamed(String score) {
    return switch (score.toLowerCase(Locale.ROOT)) {
      case USUAL_SCORE -> Collocates.Rank.LOG_DICE;
      case "mi" -> Collocates.Rank.MUTUAL_INFORMATION;
      case "t-score" -> Collocates.Rank.T_SCORE;
      case "log-likelihood" -> Collocates.Rank.LOG_LIKELIHOOD;
      default ->
          throw new UsageException(
              "--rank " + score + ": use logdice, mi, t-score or log-likelihood");
    };
  }

  private static String window(int left, int right) {
    String words = Numerals.counted(left, "word");
    return left == right ? words + " of " : words + " before and " + right + " after ";
  }

  /** The result of {@code cooccur}. */
  public static Sheet of(Cooccurrences pairs, Counts counts) {
    Column both = new Column("both", Kind.COUNT);
    long documents = counts.summary().documents();
    return new Cells<Cooccurrences.Pair>()
        .addGroups(counts.settings(), pair -> GroupNames.columnsOf(pair.group()))
        .add(new Column("first", Kind.TEXT), Cooccurrences.Pair::first)
        .add(new Column("second", Kind.TEXT), Cooccurrences.Pair::second)
        .add(both, Cooccurrences.Pair::withBoth)
        .add(new Column("with_first", Kind.COUNT), Cooccurrences.Pair::withFirst)
        .add(new Column("with_second", Kind.COUNT), Cooccurrences.Pair::withSecond)
        .add(new Column("jaccard", "Jaccard", Kind.WEIGHT), Cooccurrences.Pair::jaccard)
        .sheet(
            "pairs",
            both,
            List.of(new Total("documents", documents), new Total("distinct", pairs.distinct())),
            "The counts are of documents, of which there "
                + (documents == 1 ? "is 1." : "are " + Numerals.grouped(documents) + " in all."),
            pairs.size(),
            pairs::forEach);
  }
}
