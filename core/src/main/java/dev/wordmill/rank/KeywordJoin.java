package dev.wordmill.rank;

import dev.wordmill.sort.SortedCounts;
import dev.wordmill.table.CountCursor;
import java.io.IOException;

/** One pass over two sorted counts in step, which scores the words that favour the target. */
final class KeywordJoin {
  /** Nearly all words are rarer than this on both sides, so their scores are worth keeping. */
  private static final int RARE = 128;

  private final Keyness keyness;
  private final long[] rareScores = new long[RARE * RARE];

  long targetWords;
  long referenceOnlyWords;
  long keywords;

  KeywordJoin(Keyness keyness) {
    this.keyness = keyness;
  }

  /** Runs once. */
  void run(SortedCounts target, SortedCounts reference, Selection selection) throws IOException {
    try (CountCursor word = target.cursor();
        CountCursor other = reference.cursor()) {
      boolean hasOther = other.next();
      for (; word.next(); targetWords++) {
        int order = 1;
        while (hasOther && (order = other.compareKey(word)) < 0) {
          referenceOnlyWords++;
          hasOther = other.next();
        }
        long inReference = 0;
        if (order == 0) {
          inReference = other.count();
          hasOther = other.next();
        }
        if (keyness.favoursTarget(word.count(), inReference)) {
          keywords++;
          long score = score(word.count(), inReference);
          selection.offer(word.key(), word.length(), score, word.count(), inReference);
        }
      }
      for (; hasOther; hasOther = other.next()) {
        referenceOnlyWords++;
      }
    }
  }

  private long score(long target, long reference) {
    if (target >= RARE || reference >= RARE) {
      return freshScore(target, reference);
    }
    int slot = (int) (target * RARE + reference);
    if (rareScores[slot] == 0) {
      rareScores[slot] = freshScore(target, reference);
    }
    return rareScores[slot];
  }

  /** The bits of doubles that are not negative sort as the doubles do. */
  private long freshScore(long target, long reference) {
    return Double.doubleToLongBits(keyness.logLikelihood(target, reference));
  }
}
