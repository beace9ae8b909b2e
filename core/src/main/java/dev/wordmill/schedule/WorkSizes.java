package dev.wordmill.schedule;

import dev.wordmill.input.InputFile;
import dev.wordmill.listing.InputListing;
import dev.wordmill.work.Budget;
import dev.wordmill.work.ReadLimits;

/** How a count is spread over threads and memory. It never changes the result. */
public final class WorkSizes {
  /** Input that is not worth another thread, even if it is compressed. */
  private static final long BYTES_PER_THREAD = 16 << 10;

  private static final int FILES_PER_THREAD = 16;

  /** Splits per thread, so that all threads finish at about the same time. */
  private static final int SPLITS_PER_THREAD = 32;

  private static final long SMALLEST_SPLIT = 128 << 10;
  private static final long LARGEST_SPLIT = 16 << 20;

  /** Opening a split on another machine costs round trips, so make them this much larger. */
  private static final int REMOTE_FACTOR = 8;

  private final Budget budget;
  private final ReadLimits readLimits;
  private final long splitBytes;

  /** Sets everything by hand. */
  public WorkSizes(Budget budget, ReadLimits readLimits, long splitBytes) {
    this.budget = budget;
    this.readLimits = readLimits;
    this.splitBytes = splitBytes;
  }

  /** Uses up to {@code mostThreads}, and fewer if the memory or the input is small. */
  public static WorkSizes of(InputListing input, int mostThreads, long memoryBytes) {
    long bytes = input.bytes() == InputFile.UNKNOWN_SIZE ? Long.MAX_VALUE : input.bytes();
    long worthwhile = 1 + bytes / BYTES_PER_THREAD + input.files() / FILES_PER_THREAD;
    int threads = threadsFor(worthwhile, mostThreads, memoryBytes);
    int factor = input.isRemote() ? REMOTE_FACTOR : 1;
    long even = Math.min(factor * LARGEST_SPLIT, bytes / threads / SPLITS_PER_THREAD);
    return of(threads, memoryBytes, Math.max(factor * SMALLEST_SPLIT, even));
  }

  /** The same for work that comes in so many pieces, and needs no splits. */
  public static WorkSizes ofPieces(long pieces, int mostThreads, long memoryBytes) {
    return of(threadsFor(pieces, mostThreads, memoryBytes), memoryBytes, Long.MAX_VALUE);
  }

  private static int threadsFor(long worthwhile, int mostThreads, long memoryBytes) {
    long affordable = memoryBytes / Budget.SMALLEST_SHARE;
    return (int) Math.max(1, Math.min(mostThreads, Math.min(worthwhile, affordable)));
  }

  /** For one counter, such as a mapper's, which is given its splits. */
  public static WorkSizes ofOneThread(long memoryBytes) {
    return of(1, memoryBytes, Long.MAX_VALUE);
  }

  private static WorkSizes of(int threads, long memoryBytes, long splitBytes) {
    Budget budget = new Budget(memoryBytes, threads);
    ReadLimits limits =
        new ReadLimits(budget.chunkBytes(), budget.longestWord(), budget.windowBytes());
    return new WorkSizes(budget, limits, splitBytes);
  }

  public int threads() {
    return budget.threads();
  }

  public Budget budget() {
    return budget;
  }

  public ReadLimits readLimits() {
    return readLimits;
  }

  public long splitBytes() {
    return splitBytes;
  }
}
