package dev.wordmill.words.lists;

import dev.wordmill.fault.Remedy;
import dev.wordmill.fault.WordmillException;
import java.util.List;

/** The heap that word lists may still take. They are held whole, so a huge one must be refused. */
public final class ListRoom {
  /** An entry as a string, as bytes, and as a second string while it is being compiled. */
  static final int BYTES_PER_ENTRY = 128;

  public static final int BYTES_PER_CHAR = 7;

  /** The same with a node of a {@link Trie}. */
  public static final int BYTES_PER_CHAR_IN_TRIE = 16;

  /** A line of variants is many short entries. */
  public static final int BYTES_PER_CHAR_OF_VARIANTS = 32;

  private long left;

  public ListRoom(long bytes) {
    left = bytes;
  }

  /** A third of the heap. */
  public static ListRoom usual() {
    return new ListRoom(Runtime.getRuntime().maxMemory() / 3);
  }

  public void take(long bytes) throws WordmillException {
    left -= bytes;
    if (left < 0) {
      throw new WordmillException("the list is too large for this memory", Remedy.LARGER_HEAP);
    }
  }

  /** The heap that a list takes. */
  public static long bytesOf(List<String> entries, int bytesPerChar) {
    long bytes = 0;
    for (String entry : entries) {
      bytes += BYTES_PER_ENTRY + (long) bytesPerChar * entry.length();
    }
    return bytes;
  }
}
