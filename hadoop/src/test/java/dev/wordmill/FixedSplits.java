package dev.wordmill;

import dev.wordmill.schedule.WorkSizes;
import dev.wordmill.work.Budget;

/** Gives the embedded engine a split size, for which users have no option. */
public final class FixedSplits {
  private FixedSplits() {}

  public static void apply(Wordmill.Builder builder, long splitBytes) {
    WorkSizes usual = WorkSizes.ofOneThread(16 << 20);
    builder.sizes(new WorkSizes(new Budget(32 << 20, 2), usual.readLimits(), splitBytes));
  }
}
