package dev.wordmill.records;

import dev.wordmill.input.Chunk;
import dev.wordmill.work.Helpers;
import java.io.IOException;

/** The engine and its other threads, as one {@link Reading} sees them. */
public interface WorkerPool extends Helpers {
  /**
   * Hears of stored bytes that were read, and of other work as 0. It throws to stop the reading.
   */
  void advance(long bytes) throws IOException;

  /** Counts a bad record or file, and returns how many the whole workers has met. */
  long addBad();

  /** The most bytes that may be offered at once. */
  default int largestChunk() {
    return 0;
  }

  /** Has another thread run the task on a copy of the chunk, or returns false. */
  default boolean offer(Chunk chunk, Task task) {
    return false;
  }

  /** Work on a chunk, which any thread may do with its own {@link Reading}. */
  @FunctionalInterface
  interface Task {
    void run(Chunk chunk, Reading reading) throws IOException;
  }
}
