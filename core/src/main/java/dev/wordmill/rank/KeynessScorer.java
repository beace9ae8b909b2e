package dev.wordmill.rank;

import dev.wordmill.group.Rows;

/** Scores the words that favour their group over all the others by their log-likelihood. */
final class KeynessScorer implements Scorer {
  // The places of the figures that are carried.
  static final int REFERENCE_COUNT = 0;
  static final int TARGET_DOCUMENTS = 1;
  static final int REFERENCE_DOCUMENTS = 2;

  /** Nearly all words are rarer than this on both sides, so their scores are worth keeping. */
  private static final int RARE = 128;

  private final long wordsInAll;
  private final double minKeyness;
  private final long[] rareScores;

  /** {@code wordsInAll} may have wrapped around: only differences from it are used. */
  KeynessScorer(long wordsInAll, double minKeyness, boolean hasOneGroup) {
    this.minKeyness = minKeyness;
    this.wordsInAll = wordsInAll;
    this.rareScores = new long[hasOneGroup ? RARE * RARE : 0];
  }

  Keyness keynessOf(Group group) {
    return new Keyness(group.words(), wordsInAll - group.words());
  }

  @Override
  public long score(Group group, Rows row) {
    long reference = row.countInAll() - row.count();
    if (rareScores.length == 0 || row.count() >= RARE || reference >= RARE) {
      return freshScore(group, row.count(), reference);
    }
    int slot = (int) (row.count() * RARE + reference);
    if (rareScores[slot] == 0) {
      rareScores[slot] = freshScore(group, row.count(), reference);
    }
    return rareScores[slot];
  }

  private long freshScore(Group group, long target, long reference) {
    Keyness keyness = keynessOf(group);
    if (!keyness.favoursTarget(target, reference)) {
      return LEFT_OUT;
    }
    double score = keyness.logLikelihood(target, reference);
    return score >= minKeyness ? Double.doubleToLongBits(score) : LEFT_OUT;
  }

  @Override
  public long[] carried(Rows row) {
    return new long[] {
      row.countInAll() - row.count(), row.documents(), row.documentsInAll() - row.documents()
    };
  }
}
