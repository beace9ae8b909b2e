package dev.wordmill.rank;

import dev.wordmill.group.Rows;
import java.util.HashMap;
import java.util.Map;

/** Scores a word by count × ln(groups / groups with the word). The group's size orders nothing. */
final class TfIdf implements Scorer {
  private final long groups;

  /**
   * The weight for each number of groups that some word is in. It stays small: k different numbers
   * take at least 1 + 2 + … + k rows.
   */
  private final Map<Long, Weight> weights = new HashMap<>();

  // The last that was asked for, as all rows of a word come together.
  private long weighed = -1;
  private Weight weight = new Weight(0, 0);

  TfIdf(long groups) {
    this.groups = groups;
  }

  @Override
  public long score(Group group, Rows row) {
    if (row.groupsWithWord() != weighed) {
      weighed = row.groupsWithWord();
      weight = weights.computeIfAbsent(weighed, this::weigh);
    }
    return Double.doubleToLongBits((double) row.count() * weight.power * weight.logOfRoot);
  }

  /** So that 3 × ln 2 and 1 × ln 8 are the same double, and a tie is broken as any other. */
  private Weight weigh(long groupsWithWord) {
    long common = groups;
    for (long rest = groupsWithWord; rest != 0; ) {
      long next = common % rest;
      common = rest;
      rest = next;
    }
    long above = groups / common;
    long below = groupsWithWord / common;
    int power = 1;
    for (int degree = 2; above >> degree > 0; degree++) {
      while (above > 1 && root(above, degree) > 0 && root(below, degree) > 0) {
        above = root(above, degree);
        below = root(below, degree);
        power *= degree;
      }
    }
    return new Weight(power, StrictMath.log1p((double) (above - below) / (double) below));
  }

  /** The whole root, or 0 if there is none. */
  private static long root(long number, int degree) {
    long root = Math.round(Math.pow((double) number, 1.0 / degree));
    long product = 1;
    for (int i = 0; i < degree; i++) {
      product *= root;
    }
    return product == number ? root : 0;
  }

  /** A logarithm, as power × ln(root). */
  private static final class Weight {
    final int power;
    final double logOfRoot;

    Weight(int power, double logOfRoot) {
      this.power = power;
      this.logOfRoot = logOfRoot;
    }
  }
}
