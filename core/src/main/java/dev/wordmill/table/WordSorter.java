package dev.wordmill.table;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Sorts words that are known to differ, and so need no hash table. Each carries a long. */
public final class WordSorter {
  /** A word takes at most this beside its bytes: its record, and two places for the sort. */
  public static final int BYTES_PER_WORD = 40;

  private final Arena arena;
  private final long[] record = new long[64];
  private int size;

  /** {@code expectedBytes} is about what all words will take. */
  public WordSorter(long expectedBytes) {
    arena = new Arena(expectedBytes);
  }

  /** Adds a copy of the word at the start of a buffer from {@link CountCursor#keyBuffer}. */
  public void add(ByteBuffer word, int length, long value) {
    int longs = LongWord.longs(length);
    // The arena may keep the array of a very long word.
    long[] target = longs < record.length ? record : new long[longs];
    target[0] = length;
    target[LongWord.COUNT] = value;
    LongWord.putKey(word, 0, length, Packing.tail(word, 0, length), target, 0);
    arena.append(target, 0);
    size++;
  }

  /** The words as a run, whose counts are their values. */
  public Run sort(Partitioner partitioner) {
    long[] items = new long[2 * size];
    int[] edges = new EntrySort(arena, items, 0, size, EntrySort.newBuckets()).sort(partitioner);
    return new SortedTable(
        arena, Arrays.copyOf(items, size), edges, arena.bytes() + (long) Long.BYTES * size);
  }
}
