package dev.wordmill.bench;

import static dev.wordmill.bench.QuestionRaces.top;

import java.io.IOException;
import java.util.List;

/** The line-ups that show what it costs, or saves, to choose and divide records. */
final class FieldRaces {
  /** The records have thirty years from 1990 on, so this keeps a tenth. */
  static final String TENTH = "year<1993";

  private FieldRaces() {}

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
}
