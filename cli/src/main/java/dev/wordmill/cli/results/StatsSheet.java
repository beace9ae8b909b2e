package dev.wordmill.cli.results;

import dev.wordmill.cli.results.Sheet.Column;
import dev.wordmill.cli.results.Sheet.Kind;
import dev.wordmill.cli.results.Sheet.Total;
import dev.wordmill.count.CountSettings;
import dev.wordmill.count.Plan;
import dev.wordmill.count.WindowCounter;
import dev.wordmill.options.Numerals;
import dev.wordmill.rank.GroupStats;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The result of {@code stats} as a {@link Sheet}. */
public final class StatsSheet {
  private StatsSheet() {}

  public static Sheet of(GroupStats stats, Plan plan, boolean hasDiversity, OutputFormat format) {
    CountSettings settings = plan.settings();
    boolean hasShare = format == OutputFormat.TABLE && !settings.words().only().isEmpty();
    StringBuilder note = new StringBuilder("The figures are of what the filters left.");
    if (!plan.knowsDocuments()) {
      note.append(" Saved counts do not say how many documents there were.");
    }
    if (hasShare) {
      note.append("\nThe share is the list's matches in 100 of all words read.");
    }
    if (hasDiversity) {
      note.append(
          plan.hasWindows()
              ? "\nMATTR is over windows of " + WindowCounter.WINDOW + " words inside a document."
              : "\nMATTR needs the running text: no list, no n-grams and no saved counts.");
    }
    return new Cells<GroupStats.Line>()
        .addGroups(settings, line -> line.group().columns())
        .add(
            new Column("documents", Kind.COUNT),
            line -> plan.knowsDocuments() ? line.group().documents() : null)
        .add(
            new Column("words", Numerals.unit(settings.ngram()) + "s", Kind.COUNT),
            GroupStats.Line::words)
        .add(new Column("distinct", Kind.COUNT), GroupStats.Line::distinct)
        .add(new Column("seen_once", Kind.COUNT), GroupStats.Line::seenOnce)
        .add(new Column("mean_length", Kind.SCORE), line -> known(line.meanLength()))
        .addIf(
            hasShare,
            new Column("share", "share %", Kind.RATE),
            line -> known(100.0 * (double) line.words() / (double) line.group().words()))
        .addIf(hasDiversity, new Column("mattr", "MATTR", Kind.WEIGHT), line -> known(line.mattr()))
        .addIf(
            hasDiversity,
            new Column("yules_k", "Yule's K", Kind.SCORE),
            line -> known(line.yulesK()))
        .sheet(
            "groups",
            null,
            List.of(new Total("distinct", stats.distinct())),
            note.toString(),
            stats.groups(),
            stats::forEach);
  }

  private static @Nullable Double known(double figure) {
    return Double.isNaN(figure) ? null : figure;
  }
}
