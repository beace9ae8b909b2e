package dev.wordmill.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** The commands that people type after {@code top}, with real words, on records with a year. */
final class QuestionRaces {
  private static final String COMMONEST = "100000";

  /** The records have thirty years from 1990 on, so this keeps a tenth. */
  static final String TENTH = "year<1993";

  private QuestionRaces() {}

  static List<Contender> lineUp(Contenders make, Corpus corpus)
      throws IOException, InterruptedException {
    Path folder = make.scratch().newFolder();
    Path few =
        Files.writeString(folder.resolve("few.txt"), "united states\nnew york\nin the house\n");
    // A list may have anything after a tab, so the table of top will do as it is.
    String many = folder.resolve("many.tsv").toString();
    make.installation()
        .command("top", "-q", "--column", "text", "--ngram", "3", "-n", COMMONEST, "-o", many)
        .with(corpus.arguments())
        .run(folder, Duration.ofHours(1));
    return List.of(
        top(make, "top", corpus),
        top(make, "by-year", corpus, "--by", "year"),
        top(make, "doc-freq", corpus, "--doc-freq"),
        top(make, "pairs", corpus, "--ngram", "2"),
        top(make, "3-phrases", corpus, "--only", few.toString()),
        top(make, "100000-phrases", corpus, "--only", many, "-n", "20"),
        make.duckDb(
                corpus, DuckDbWordCount.Input.ofRecords(corpus), DuckDbWordCount.Unit.REAL_WORDS)
            .checkedBy(Checks.sizeOnly())
            .unfair(
                "Its words are runs of `[a-z0-9]` in the lower-cased text, and it writes them all."));
  }

  /** The two that filter cut words by other rules, so their tables are not compared. */
  static List<Contender> where(Contenders make, Corpus corpus) throws IOException {
    return List.of(
        top(make, "where", corpus, "--where", TENTH),
        top(make, "top", corpus),
        make.duckDb(corpus, DuckDbWordCount.Input.ofRecords(corpus), DuckDbWordCount.Unit.TENTH)
            .checkedBy(Checks.sizeOnly())
            .noting("Its words are the runs of a to z and digits in the lower-cased text."));
  }

  static List<Contender> sentences(Contenders make, Corpus corpus) {
    return List.of(
        top(make, "top", corpus),
        top(make, "paragraph", corpus, "--document", "paragraph"),
        top(make, "sentence", corpus, "--document", "sentence"));
  }

  static List<Contender> dispersion(Contenders make, Corpus corpus) {
    return List.of(
        top(make, "top", corpus), top(make, "dispersion", corpus, "--dispersion", "year"));
  }

  /** A tree of source has a few files that are not UTF-8. */
  static List<Contender> tfIdf(Contenders make, Corpus corpus) {
    return List.of(
        make.table("top", corpus, "top", "--malformed", "replace"),
        make.table(
            "tfidf", corpus, "top --malformed replace --by file --rank tfidf -n 3".split(" ")));
  }

  /** The command {@code top} on the column {@code text} of records. */
  static Contender top(Contenders make, String name, Corpus corpus, String... options) {
    return make.table(
        name,
        corpus,
        Stream.concat(Stream.of("top", "--column", "text"), Stream.of(options))
            .toArray(String[]::new));
  }
}
