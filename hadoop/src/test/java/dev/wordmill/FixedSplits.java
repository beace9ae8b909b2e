package dev.wordmill;

import dev.wordmill.count.Plan;

/** Gives the embedded engine a split size, for which users have no option. */
public final class FixedSplits {
  private FixedSplits() {}

  public static void apply(Wordmill.Builder builder, long splitBytes) {
    Plan usual = Plan.ofOneThread(16 << 20, false);
    builder.plan(new Plan(2, usual.budget(), usual.readLimits(), splitBytes));
  }
}
