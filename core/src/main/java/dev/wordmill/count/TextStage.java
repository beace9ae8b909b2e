package dev.wordmill.count;

import dev.wordmill.input.Chunk;
import dev.wordmill.records.DocumentSink;
import java.io.IOException;

/** The way in which a {@link Counter} turns text into counts. */
interface TextStage {
  void count(Chunk chunk) throws IOException;

  /** See {@link DocumentSink#passOver}. */
  default void passOver(Chunk chunk) throws IOException {
    throw new UnsupportedOperationException();
  }

  /** See {@link DocumentSink#end}. */
  default void end(DocumentSink.Following following) throws IOException {}

  /** Drains a table of its own that has too much memory, and returns whether it did. */
  default boolean makeRoom() throws IOException {
    return false;
  }

  /** Passes on what this thread still holds. */
  default void flush() throws IOException {}

  /** Passes on what the stages of all threads hold together, once all are flushed. */
  default void finish() throws IOException {}
}
