package dev.wordmill.records;

import dev.wordmill.block.Block;
import dev.wordmill.input.InputFile;
import dev.wordmill.tokenize.WordIds;
import java.io.IOException;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * One thread's work on a question. It is given blocks in no particular order, and never needs to
 * see one that another thread was given.
 */
public interface Operator {
  /**
   * Works on a block, and must not keep it.
   *
   * @return what has to be delivered in the order of the input, or null for a count, which has none
   */
  @Nullable Answer process(Block block) throws IOException;

  /** Takes a row of saved counts, which are not text and never become blocks. */
  default void saved(SavedEntry entry) throws IOException {
    throw new IllegalStateException("this question needs the text");
  }

  /** Takes the counts of a stored corpus's words, by their numbers, in place of their blocks. */
  default void summed(WordIds words, IntToLongFunction counts) throws IOException {
    throw new IllegalStateException("this question needs the words in their order");
  }

  /** Hears of words of a stored corpus that it is not given, as no match can be among them. */
  default void passedOver(String group, long words) throws IOException {}

  /** Whether the question needs to know how many documents hold each word. */
  default boolean needsDocuments() {
    return false;
  }

  /** Takes the totals that a result has recorded for a group, before any filter. */
  default void savedTotals(InputFile file, String group, long words, long documents)
      throws IOException {}

  /** Adds to a group's number of documents, including documents without words. */
  default void documents(String group, long number) throws IOException {}

  /**
   * Hears how much memory this thread's reader is about to hold, and returns once there is room.
   */
  default void reserve(long bytes) throws IOException {}

  /** Passes on what this thread still holds. No more blocks will come. */
  default void flush() throws IOException {}

  /** What is kept of a block until all the blocks before it have been delivered. */
  interface Answer {
    int heapBytes();

    /** Hands the result over, and returns whether more are wanted. Never two run at a time. */
    boolean deliver() throws IOException;
  }
}
