package dev.wordmill;

import dev.wordmill.api.Api;
import dev.wordmill.api.Internal;
import java.nio.file.Path;
import java.nio.file.Paths;

/**
 * What a count may use. It changes how long the count takes, never its result. Immutable: each
 * {@code with} method returns a copy, or throws {@link IllegalArgumentException}.
 */
@Api
public final class Resources {
  /** The least memory that a user may ask for. */
  public static final long SMALLEST_MEMORY = 32 << 20;

  /** The heap beside the budget: young objects, dictionaries, the list of files. */
  private static final long HEAP_RESERVE = 144 << 20;

  /** Below this, not even one thread has room for its buffers. */
  private static final long SMALLEST_PART = 4 << 20;

  private final int threads;
  private final long memoryBytes;
  private final Path tempDir;
  private final Runnable afterRelease;

  private Resources(int threads, long memoryBytes, Path tempDir, Runnable afterRelease) {
    if (threads < 1) {
      throw new IllegalArgumentException("there must be at least one thread");
    }
    if (memoryBytes < SMALLEST_PART) {
      throw new IllegalArgumentException("the memory must be at least 4m");
    }
    this.threads = threads;
    this.memoryBytes = memoryBytes;
    this.tempDir = tempDir;
    this.afterRelease = afterRelease;
  }

  /** All cores, half of the heap, and the JVM's temporary folder. */
  public static Resources defaults() {
    Runtime runtime = Runtime.getRuntime();
    return new Resources(
        runtime.availableProcessors(),
        Math.max(SMALLEST_PART, runtime.maxMemory() / 2),
        Paths.get(System.getProperty("java.io.tmpdir")),
        () -> {});
  }

  /** The largest budget for a JVM that does nothing else. */
  @Internal
  public static long wholeHeap() {
    long heap = Runtime.getRuntime().maxMemory();
    return Math.max(heap - HEAP_RESERVE, Math.min(heap / 2, SMALLEST_MEMORY));
  }

  /** The most threads to use. Small input, or less than 16 MB of memory for each, takes fewer. */
  public Resources withThreads(int threads) {
    return new Resources(threads, memoryBytes, tempDir, afterRelease);
  }

  /** The heap for tables and buffers. Past it, counts are spilled to temporary files. */
  public Resources withMemory(long memoryBytes) {
    return new Resources(threads, memoryBytes, tempDir, afterRelease);
  }

  /** An existing folder, in which a private one is made for temporary files. */
  public Resources withTempDir(Path tempDir) {
    return new Resources(threads, memoryBytes, tempDir, afterRelease);
  }

  /**
   * Runs something whenever a count has let go of much of its table for a reader's sake. A program
   * that owns its JVM can shrink the heap then, since a decompressor's window lies outside it.
   */
  @Internal
  public Resources afterRelease(Runnable action) {
    return new Resources(threads, memoryBytes, tempDir, action);
  }

  Runnable afterRelease() {
    return afterRelease;
  }

  public int threads() {
    return threads;
  }

  public long memoryBytes() {
    return memoryBytes;
  }

  public Path tempDir() {
    return tempDir;
  }
}
