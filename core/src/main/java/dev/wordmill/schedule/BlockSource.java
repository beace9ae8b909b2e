package dev.wordmill.schedule;

import dev.wordmill.block.DocumentIds;
import dev.wordmill.input.Chunk;
import dev.wordmill.records.Operator;
import dev.wordmill.records.ReadReport;
import dev.wordmill.records.WorkerPool;
import java.io.Closeable;
import java.io.IOException;

/**
 * What the {@link Scheduler} reads: a sequence of <em>splits</em>, each of which one thread makes
 * into blocks. They are stretches of files, or of a stored corpus. An instance serves one run.
 */
public interface BlockSource extends Closeable {
  /** What is known before the reading starts, such as the files that a listing has skipped. */
  default ReadReport firstReport() {
    return new ReadReport();
  }

  /** The ids for the documents that one thread reads in parts. */
  default DocumentIds idsOf(int thread) {
    return new DocumentIds(thread);
  }

  /** Makes a thread's reader, on that thread. It submits its blocks to the pool. */
  Reader newReader(Operator operator, WorkerPool pool, DocumentIds ids) throws IOException;

  /** Throws for what only the report of the whole input can show. */
  void check(ReadReport whole) throws IOException;

  @Override
  default void close() throws IOException {}

  /** One thread's reading. */
  interface Reader extends Closeable {
    /** Takes the source's next split, or returns false at its end. Threads call this in turn. */
    boolean claim() throws IOException;

    /** Whether the claimed split is a short part of a file, and so will soon be read. */
    default boolean hasPartOfFile() {
      return false;
    }

    /** Reads the claimed split. */
    void read() throws IOException;

    /** Parses a chunk that another reader of the same source has offered to the pool. */
    default void perform(Chunk chunk, WorkerPool.Task task) throws IOException {
      throw new IllegalStateException("this source has nothing to parse");
    }

    /** Passes on what it still holds. No more splits will come. */
    default void flush() throws IOException {}

    ReadReport report();

    @Override
    default void close() throws IOException {}
  }
}
