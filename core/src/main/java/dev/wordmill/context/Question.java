package dev.wordmill.context;

import dev.wordmill.block.Overlap;
import dev.wordmill.records.Operator;
import dev.wordmill.tokenize.ClassTally;
import dev.wordmill.words.WordRules;
import java.io.Flushable;
import java.io.IOException;

/**
 * Something to ask of every block, whose answers count in the order of the input. It serves once.
 */
public interface Question extends Flushable {
  WordRules rules();

  Overlap overlap();

  /** For one thread, which may take so much memory to cache the words of tokens. */
  Operator newOperator(long cacheBytes);

  /** Says that the next answer will take a while. */
  @Override
  default void flush() throws IOException {}

  /** How many words or matches have been delivered. */
  long total();

  /** Of the words that have been delivered, if the question filters them by their class. */
  default ClassTally classes() {
    return new ClassTally();
  }
}
