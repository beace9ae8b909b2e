package dev.wordmill;

import dev.wordmill.schedule.WorkSizes;
import dev.wordmill.work.Budget;
import dev.wordmill.work.ReadLimits;

/** Gives the embedded engine sizes of splits and chunks, for which users have no option. */
public final class FixedSplits {
  private FixedSplits() {}

  public static void apply(Wordmill.Builder builder, long splitBytes, int chunkBytes, int threads) {
    ReadLimits usual = WorkSizes.ofOneThread(Budget.SMALLEST_SHARE).readLimits();
    builder.sizes(
        new WorkSizes(
            new Budget(threads * Budget.SMALLEST_SHARE, threads),
            new ReadLimits(chunkBytes, usual.longestToken(), usual.windowBytes()),
            splitBytes));
  }
}
