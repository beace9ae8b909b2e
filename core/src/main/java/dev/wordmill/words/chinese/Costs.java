package dev.wordmill.words.chinese;

/**
 * The cost of an event is −log₂ of its chance, in sixteenths of a bit. Whole numbers add up the
 * same on every machine, so ties break the same way.
 */
final class Costs {
  static final int BIT = 16;

  /** The cost of what cannot happen. No word costs as much, and a few of these still fit an int. */
  static final int NEVER = 0xFFFF;

  private Costs() {}

  static int of(double chance) {
    return (int) Math.round(-BIT * StrictMath.log(chance) / StrictMath.log(2));
  }
}
