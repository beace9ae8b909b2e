package dev.wordmill.count;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.tokenize.ClassTally;

/** All the words or n-grams that were read, before any filter. */
final class WordTotal {
  /** Always of single words, even where the total is of n-grams. */
  final ClassTally classes = new ClassTally();

  private long words;

  /** No word's count can exceed the total, so checking this sum checks them all. */
  void add(long count) throws BadInputException {
    words = BadInputException.checkedSum(words, count);
  }

  long get() {
    return words;
  }
}
