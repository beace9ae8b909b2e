package dev.wordmill.corpus;

import dev.wordmill.block.DocumentIds;
import dev.wordmill.records.Operator;
import dev.wordmill.records.ReadReport;
import dev.wordmill.records.WorkerPool;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Passes the documents of segments on to one thread's operator, and counts them. */
interface Feed {
  /**
   * Takes the segment that has just been opened.
   *
   * @param groups for each of its field sets the group, or null if its documents are left out
   */
  void take(SegmentReader segment, @Nullable String[] groups) throws IOException;

  /** Hears that the next segment may not follow the last. */
  default void endRun() throws IOException {}

  /** Hears that no more segments will come. */
  default void flush() throws IOException {}

  /** Whether a run has to end where a document does. */
  default boolean needsWholeDocuments() {
    return false;
  }

  /** Makes each thread's feed. */
  @FunctionalInterface
  interface Factory {
    Feed create(Operator operator, WorkerPool pool, DocumentIds ids, ReadReport report);
  }
}
