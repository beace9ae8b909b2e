package dev.wordmill.block;

import dev.wordmill.input.InputFile;

/** Gives ids to the documents that are counted in parts. No two of a count are alike, or 0. */
public final class DocumentIds {
  /** The ids of a thread are odd, and have its number above this many bits. */
  private static final int SERIAL_BITS = 38;

  /** No reading has so many threads. */
  private static final int FIRST_OF_SECOND_PASS = 1 << 24;

  private long next;

  /** {@code thread} tells this thread, or mapper, from all others of the count. */
  public DocumentIds(int thread) {
    next = (long) thread << SERIAL_BITS | 1;
  }

  /** For a thread that works on blocks whose documents have ids from an earlier reading. */
  public static DocumentIds ofSecondPass(int thread) {
    return new DocumentIds(FIRST_OF_SECOND_PASS + thread);
  }

  /** The id of a file that is one document, on which all its splits agree. These are even. */
  public static long ofFile(InputFile file) {
    return 2 * file.number();
  }

  public long next() {
    next += 2;
    return next;
  }
}
