package dev.wordmill.bench;

import java.util.List;

/** The line-up that shows what a word's dispersion costs beyond its count. */
final class DispersionRace {
  private DispersionRace() {}

  /** On records with the fields {@code text} and {@code year}. */
  static List<Contender> lineUp(Contenders make, Corpus corpus) {
    return List.of(
        QuestionRaces.top(make, "top", corpus),
        QuestionRaces.top(make, "dispersion", corpus, "--dispersion", "year"));
  }
}
