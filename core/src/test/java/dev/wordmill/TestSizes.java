package dev.wordmill;

import dev.wordmill.schedule.WorkSizes;
import dev.wordmill.work.Budget;
import dev.wordmill.work.ReadLimits;
import java.util.Random;

/** Ways to spread a count over threads and memory. None may change the result. */
final class TestSizes {
  private static final int ROOMY = 1 << 20;
  private static final long WINDOW = 16 << 20;

  private TestSizes() {}

  /** {@code budgetBytes} is for each thread. */
  static WorkSizes of(int threads, long budgetBytes, int chunkBytes, long splitBytes) {
    ReadLimits limits = new ReadLimits(chunkBytes, 1 << 20, WINDOW);
    return new WorkSizes(new Budget(threads * budgetBytes, threads), limits, splitBytes);
  }

  /** Chunks and splits of a few bytes, so that their edges fall everywhere. */
  static WorkSizes tinyPieces(Random random) {
    return of(threads(random), ROOMY, 1 + random.nextInt(20), 1 + random.nextInt(60));
  }

  /** A budget of a few kilobytes. */
  static WorkSizes tinyMemory(Random random) {
    int budget = (8 << 10) + random.nextInt(16 << 10);
    int threads = threads(random);
    return of(
        threads,
        budget * Math.min(2, threads) / threads,
        1 + random.nextInt(4096),
        500 + random.nextInt(50_000));
  }

  static WorkSizes ordinary(Random random) {
    return of(threads(random), 16 << 20, 128 << 10, (64 << 10) + random.nextInt(1 << 20));
  }

  /** Tiny pieces or tiny memory. */
  static WorkSizes tiny(Random random) {
    return random.nextBoolean() ? tinyPieces(random) : tinyMemory(random);
  }

  private static int threads(Random random) {
    return 1 + random.nextInt(random.nextInt(4) == 0 ? 64 : 4);
  }
}
