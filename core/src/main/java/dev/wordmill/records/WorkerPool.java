package dev.wordmill.records;

import dev.wordmill.block.Block;
import dev.wordmill.input.Chunk;
import dev.wordmill.work.Helpers;
import java.io.IOException;

/** The engine and its other threads, as one {@link Reading} sees them. */
public interface WorkerPool extends Helpers {
  /**
   * Hears of stored bytes that were read, and of other work as 0. It throws to stop the reading.
   */
  void advance(long bytes) throws IOException;

  /** Counts a bad record or file, and returns how many all the threads have met. */
  long addBad();

  /** Has a block processed: by {@code own}, or by another thread if it {@code isWorthSharing}. */
  default void submit(Block block, boolean isWorthSharing, Operator own) throws IOException {
    own.process(block);
  }

  /** Returns once this thread's reader may hold so much memory in all. */
  default void reserve(long bytes, Operator own) throws IOException {
    own.reserve(bytes);
  }

  /** The most bytes that may be given to another thread at once. */
  default int largestChunk() {
    return 0;
  }

  /** Has another thread run the task on a copy of the chunk, or returns false. */
  default boolean offer(Chunk chunk, Task task) {
    return false;
  }

  /** The parsing of a chunk, which any thread may do with its own {@link Reading}. */
  @FunctionalInterface
  interface Task {
    void run(Chunk chunk, Reading reading) throws IOException;
  }
}
