package dev.wordmill.count;

import dev.wordmill.input.Chunk;
import dev.wordmill.input.ChunkReader;
import java.io.IOException;

/** A stage of a {@link Counter} that takes chunks. */
interface ChunkCounter {
  /** Counts a chunk. {@code origin} is where it came from, to name the place of a fault. */
  void count(Chunk chunk, ChunkReader origin) throws IOException;

  /** Says that the next chunk does not continue the text of the last. */
  default void endDocument() {}

  /** Passes on everything that is still held. */
  default void finish() throws IOException {}
}
