package dev.wordmill.schedule;

import dev.wordmill.block.DocumentIds;
import dev.wordmill.records.Operator;
import dev.wordmill.records.ReadReport;
import java.io.Flushable;
import java.io.IOException;

/** Gives the blocks of some input to operators, on several threads. An instance serves one run. */
public interface BlockSource {
  /** Processes all of the input in any order, and returns what was read. */
  ReadReport run(Operators operators) throws IOException;

  /**
   * Does the same, and delivers the answers in the order of the input until one has had enough.
   *
   * @param pause is flushed whenever the next answer will take a while
   */
  ReadReport runInOrder(Operators operators, Flushable pause) throws IOException;

  /** Makes each thread's operator, on that thread. */
  @FunctionalInterface
  interface Operators {
    Operator create(DocumentIds ids);
  }
}
