package dev.wordmill.rank;

import dev.wordmill.api.Api;
import java.math.BigInteger;

/**
 * Measures how a word's frequency differs between a target text and a reference. Counts range from
 * zero to their text's total. The figures are the same, bit for bit, on every JVM.
 */
@Api
public final class Keyness {
  private static final double LN_2 = StrictMath.log(2);

  private final long targetTotal;
  private final long referenceTotal;

  /** Takes the number of all words in each text, at least 1. */
  public Keyness(long targetTotal, long referenceTotal) {
    if (targetTotal < 1 || referenceTotal < 1) {
      throw new IllegalArgumentException("a text without words cannot be compared");
    }
    this.targetTotal = targetTotal;
    this.referenceTotal = referenceTotal;
  }

  /** Whether the word has a larger share of the target than of the reference. Exact. */
  public boolean favoursTarget(long target, long reference) {
    return crossDifference(target, reference) > 0;
  }

  /**
   * The evidence for a difference in either direction: 2(a ln(a/E1) + b ln(b/E2)), where E1 and E2
   * are the counts to expect if there were none. A zero count adds nothing.
   */
  public double logLikelihood(long target, long reference) {
    double words = (double) targetTotal + (double) referenceTotal;
    double share = ((double) target + (double) reference) / words;
    double excess = crossDifference(target, reference) / words;
    double sum =
        term(target, share * (double) targetTotal, excess)
            + term(reference, share * (double) referenceTotal, -excess);
    return Math.max(0, 2 * sum);
  }

  /** The size of the difference: log2 of the ratio of the shares, with 0.5 for a zero count. */
  public double logRatio(long target, long reference) {
    double targetShare = Math.max(0.5, (double) target) / (double) targetTotal;
    double referenceShare = Math.max(0.5, (double) reference) / (double) referenceTotal;
    return StrictMath.log(targetShare / referenceShare) / LN_2;
  }

  /** Near 1, the quotient of count and expectation has lost the digits that the excess keeps. */
  private static double term(long count, double expected, double excess) {
    if (count == 0) {
      return 0;
    }
    double observed = (double) count;
    return Math.abs(excess) < expected / 2
        ? observed * StrictMath.log1p(excess / expected)
        : observed * StrictMath.log(observed / expected);
  }

  private double crossDifference(long target, long reference) {
    return crossDifference(target, targetTotal, reference, referenceTotal);
  }

  /** ad - bc for the shares a/c and b/d, rounded only once, so that its sign is exact. */
  static double crossDifference(
      long target, long targetTotal, long reference, long referenceTotal) {
    if (productFits(target, referenceTotal) && productFits(reference, targetTotal)) {
      return (double) (target * referenceTotal - reference * targetTotal);
    }
    return product(target, referenceTotal).subtract(product(reference, targetTotal)).doubleValue();
  }

  private static boolean productFits(long one, long other) {
    return Long.numberOfLeadingZeros(one) + Long.numberOfLeadingZeros(other) > Long.SIZE;
  }

  private static BigInteger product(long one, long other) {
    return BigInteger.valueOf(one).multiply(BigInteger.valueOf(other));
  }
}
