package dev.wordmill.records;

import dev.wordmill.input.Content;
import java.io.IOException;

/** Reads one kind of file. An instance has no state, and a public constructor without arguments. */
public interface Format {
  /**
   * Whether this file, given whole, may be read in splits that start at any byte. It is asked only
   * of large files that are stored without compression.
   */
  default boolean canSplit(Content content) throws IOException {
    return false;
  }

  /** Gives the documents that start in the content's split to {@code reading}. */
  void read(Content content, Reading reading) throws IOException;
}
