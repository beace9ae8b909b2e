package dev.wordmill.work;

/**
 * How a count spends its memory. Every threshold has its home here.
 *
 * <p>Three quarters are a {@link MemoryPool} for the tables and for what readers hold. The rest is
 * for the threads' buffers. Limits on the input follow from the whole memory, never from a thread's
 * share, so what can be counted does not depend on the number of threads.
 */
public final class Budget {
  /** With less than this each, fewer threads do better. */
  public static final long SMALLEST_SHARE = 16 << 20;

  /** Buffers that only speed things up take no more than this on all threads together. */
  private static final int ALL_QUEUES = 32 << 20;

  private static final int ALL_CHUNKS = 4 << 20;
  private static final int ALL_RECORDS = 256 << 20;
  private static final int ALL_TOKEN_CACHES = 256 << 20;
  private static final int ALL_OUTPUT = 64 << 20;

  /** Word lists and dictionaries up to this size are on top of the memory. */
  static final int ORDINARY_LISTS = 64 << 20;

  private final long memory;
  private final int threads;

  public Budget(long memoryBytes, int threads) {
    this.memory = memoryBytes;
    this.threads = threads;
  }

  public long memoryBytes() {
    return memory;
  }

  public int threads() {
    return threads;
  }

  /** What the tables may take while readers hold nothing. */
  public long tableBytes() {
    return memory - memory / 4;
  }

  /** What the tables may take whatever readers hold. */
  long leastTableBytes() {
    return memory / 8;
  }

  /** What one reader may hold: at least what xz and zstd need at their default levels. */
  public long windowBytes() {
    return Math.max(10 << 20, memory / 2 + Math.min(memory / 32, 1 << 20));
  }

  /** What all readers may hold, beside the one that holds most. */
  long otherReadersBytes() {
    return memory / 4;
  }

  public int longestWord() {
    return (int) Math.max(1, Math.min(64 << 20, memory / 8));
  }

  public long frequentWordBytes() {
    return memory / threads / 16;
  }

  /** The words that one thread has on their way into one table. */
  public int queueBytes() {
    return portion(16, Math.max(512 << 10, Math.min(8 << 20, ALL_QUEUES / threads)));
  }

  /** One thread's cache of the words of tokens, with the figures that it keeps for each word. */
  public int tokenCacheBytes() {
    return portion(10, Math.max(4 << 20, ALL_TOKEN_CACHES / threads));
  }

  /** The words that one thread puts aside until it has more of their groups, or its pairs. */
  public int regroupedBytes() {
    return portion(16, Math.max(1 << 20, ALL_RECORDS / threads));
  }

  /**
   * One read. It is small enough to stay in the processor's cache. Each chunk passes through many
   * stages at a fixed cost, so where threads are few and memory is ample, chunks are larger.
   */
  public int chunkBytes() {
    return Math.max(
        portion(64, 64 << 10), portion(1024, Math.min(256 << 10, ALL_CHUNKS / threads)));
  }

  /** A chunk for another thread. A few wait for each that is idle. */
  public int largestHandedChunk() {
    return portion(64, 16 << 20);
  }

  /** One checksummed block of a run file. */
  public int blockBytes() {
    return portion(64, 16 << 10);
  }

  /** The places remembered in one run file. More only make the merge's ranges more even. */
  public int indexEntries() {
    return Math.max(16, portion(16 << 10, 1 << 16));
  }

  /** How many runs one merge may read. */
  public int mergeWidth() {
    return Math.max(3, portion(8 << 10, 128));
  }

  /** What one merge may hold. Only very long keys come near it. */
  public long mergeBytes() {
    return memory / 2;
  }

  /** What one merge may hold while the counting goes on. */
  public long earlyMergeBytes() {
    return Math.max(memory / threads / 4, 16L * blockBytes());
  }

  /** Merged text that a thread may hold while it waits for its turn to write. */
  public int outputBytes() {
    return portion(8, Math.max(1 << 20, Math.min(8 << 20, ALL_OUTPUT / threads)));
  }

  /** The rows of one word that a thread holds in memory until it knows their sums. */
  public int heldRowBytes() {
    return portion(64, Math.max(64 << 10, ALL_OUTPUT / threads / 4));
  }

  /** A part of one thread's share. */
  private int portion(int divisor, int most) {
    return (int) Math.max(1, Math.min(most, memory / threads / divisor));
  }
}
