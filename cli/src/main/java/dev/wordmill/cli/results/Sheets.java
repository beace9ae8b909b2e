package dev.wordmill.cli.results;

import dev.wordmill.cli.results.Sheet.Column;
import dev.wordmill.cli.results.Sheet.Kind;
import dev.wordmill.cli.results.Sheet.Total;
import dev.wordmill.count.CountSettings;
import dev.wordmill.input.SavedColumns;
import dev.wordmill.options.Numerals;
import dev.wordmill.rank.Keywords;
import dev.wordmill.rank.NewWords;
import dev.wordmill.rank.TopWords;
import java.util.ArrayList;
import java.util.List;

/** The results that are lists of words, as {@link Sheet}s. */
public final class Sheets {
  private static final String WORDS = "words";
  private static final Column WORD = new Column("word", Kind.TEXT);
  private static final Column COUNT = new Column("count", Kind.COUNT);
  private static final Column DOCUMENTS = new Column("documents", Kind.COUNT);
  private static final Column TF_IDF = new Column("tf_idf", "tf-idf", Kind.WEIGHT);
  private static final Column DP = new Column("dp", "DP", Kind.SCORE);
  static final Column LIKELIHOOD = new Column("log_likelihood", "log-likelihood", Kind.SCORE);

  private Sheets() {}

  /** The result of {@code top}. */
  public static Sheet of(
      TopWords top, TopWords.Rank rank, CountSettings settings, boolean hasDispersion) {
    SavedColumns has = settings.aggregation().columns();
    Cells<TopWords.Word> cells =
        new Cells<TopWords.Word>()
            .addGroups(settings, word -> word.group().columns())
            .add(WORD, TopWords.Word::text)
            .add(COUNT, TopWords.Word::count)
            .add(new Column("per_million", Kind.RATE), TopWords.Word::perMillion)
            .addIf(has.hasDocuments(), DOCUMENTS, TopWords.Word::documents)
            .addIf(rank == TopWords.Rank.TFIDF, TF_IDF, TopWords.Word::tfIdf)
            .addIf(hasDispersion, new Column("range", Kind.COUNT), TopWords.Word::range)
            .addIf(hasDispersion, DP, word -> word.count() == 0 ? null : word.dp());
    List<Total> totals =
        new ArrayList<>(
            List.of(new Total("total", top.total()), new Total("distinct", top.distinct())));
    String read = words(top.total(), settings.ngram()) + " read";
    if (has.hasGroups()) {
      totals.add(new Total("groups", top.groups()));
      read = Numerals.unit(settings.ngram()) + "s read in each group";
    }
    return cells.sheet(
        WORDS,
        rank == TopWords.Rank.TFIDF ? TF_IDF : COUNT,
        totals,
        "Per million is relative to the "
            + read
            + ", before any filter."
            + (hasDispersion
                ? "\nRange is the parts that hold the word. DP is 0 for an even spread, and near 1 for a clump."
                : ""),
        top.size(),
        top::forEach);
  }

  /** The result of {@code compare}, with the totals of its two sides. */
  public static Sheet of(Keywords keywords, long target, long reference, CountSettings settings) {
    return keywordCells(settings)
        .sheet(
            WORDS,
            LIKELIHOOD,
            List.of(
                new Total("total", target),
                new Total("reference_total", reference),
                new Total("distinct", keywords.distinctInTarget())),
            "The target has "
                + words(target, settings.ngram())
                + " and the reference "
                + Numerals.grouped(reference)
                + ", before any filter.",
            keywords.size(),
            keywords::forEach);
  }

  /** The result of {@code compare --by}, with the total of all groups. */
  public static Sheet ofGroups(Keywords keywords, long total, CountSettings settings) {
    return keywordCells(settings)
        .sheet(
            WORDS,
            LIKELIHOOD,
            List.of(new Total("total", total), new Total("distinct", keywords.distinctInTarget())),
            "A group's reference is all other groups. Together they have "
                + words(total, settings.ngram())
                + ", before any filter.",
            keywords.size(),
            keywords::forEach);
  }

  private static Cells<Keywords.Word> keywordCells(CountSettings settings) {
    SavedColumns has = settings.aggregation().columns();
    return new Cells<Keywords.Word>()
        .addGroups(settings, word -> word.group().columns())
        .add(WORD, Keywords.Word::text)
        .add(new Column("target", Kind.COUNT), Keywords.Word::target)
        .add(new Column("reference", Kind.COUNT), Keywords.Word::reference)
        .add(LIKELIHOOD, Keywords.Word::logLikelihood)
        .add(new Column("log_ratio", Kind.SCORE), Keywords.Word::logRatio)
        .addIf(
            has.hasDocuments(),
            new Column("target_documents", Kind.COUNT),
            Keywords.Word::targetDocuments)
        .addIf(
            has.hasDocuments(),
            new Column("reference_documents", Kind.COUNT),
            Keywords.Word::referenceDocuments);
  }

  /** The first words that {@code new-words} has found. */
  public static Sheet of(NewWords found, long limit) {
    List<NewWords.Word> shown = found.words().stream().limit(limit).toList();
    return new Cells<NewWords.Word>()
        .add(WORD, NewWords.Word::text)
        .add(COUNT, NewWords.Word::count)
        .sheet(
            WORDS,
            COUNT,
            List.of(
                new Total("characters", found.characters()),
                new Total("distinct", found.words().size())),
            "The surest are first. To count them as words, give the tsv of this list to --dictionary.",
            shown.size(),
            visitor -> {
              for (NewWords.Word word : shown) {
                visitor.visit(word);
              }
            });
  }

  private static String words(long number, int ngram) {
    return Numerals.counted(number, Numerals.unit(ngram));
  }
}
