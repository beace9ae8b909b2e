package dev.wordmill.records;

import dev.wordmill.input.Chunk;
import dev.wordmill.input.FileSplit;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Takes documents, as UTF-8. It belongs to one thread. */
public interface DocumentSink {
  /**
   * Takes whole tokens, which continue those before. A chunk may hold many small documents and
   * values, with an {@linkplain Chunk#end end} for each. Its bytes may be yet to check.
   */
  void text(Chunk chunk) throws IOException;

  /** Hears that the text up to {@link #endFile} is of this split, and of the report on it. */
  default void startFile(FileSplit split, ReadReport report) {}

  default void endFile() throws IOException {}

  /** Whether each record must come as soon as it has ended, with no other in its chunk. */
  default boolean takesDocumentsSingly() {
    return false;
  }

  /** Takes a word of a saved result. */
  void saved(SavedEntry entry) throws IOException;

  /** Hears of so many more documents of a group, even empty ones. Their text may go to any sink. */
  default void documents(String group, long number) throws IOException {}

  /**
   * Hears how much memory the reader is about to hold in all, and returns once there is room for
   * it.
   */
  default void reserve(long bytes) throws IOException {}

  /** Whether the chunks of a document must all come to one sink, in order. */
  boolean needsOrder();

  /** Whether, in spite of that, another sink may take a chunk as a text of its own. */
  default boolean canPassOver() {
    return false;
  }

  /** Takes the place of {@link #text} for a chunk that another sink takes. */
  default void passOver(Chunk chunk) throws IOException {
    throw new UnsupportedOperationException();
  }

  /**
   * Says that the next chunk does not continue the last.
   *
   * @param following the rest of the document if other splits own it, to read as far as is needed
   */
  void end(Following following) throws IOException;

  /** Text after a split's end. */
  @FunctionalInterface
  interface Following {
    Following NONE = () -> null;

    /** The next chunk, or null at the end. */
    @Nullable Chunk next() throws IOException;
  }
}
