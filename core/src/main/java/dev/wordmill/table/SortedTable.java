package dev.wordmill.table;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** A table as a run: its entries in order, and its words still where they were put. */
public final class SortedTable implements Run {
  /** How many records a cursor fetches together, as they lie all over the arena. */
  private static final int LOOKAHEAD = 64;

  private final Arena arena;
  private final long[] items;
  private final int size;
  private final int longestWord;
  private final int prefixLength;

  SortedTable(Arena arena, long[] items, int size, int longestWord, Partitioner partitioner) {
    this.arena = arena;
    this.items = items;
    this.size = size;
    this.longestWord = longestWord;
    this.prefixLength = partitioner.prefixLength();
  }

  @Override
  public CountCursor open(byte[] from, byte @Nullable [] to) {
    return new Cursor(firstNotBefore(from), to == null ? size : firstNotBefore(to));
  }

  private int firstNotBefore(byte[] bound) {
    ByteBuffer key = CountCursor.keyBuffer(bound, bound.length);
    Cursor probe = new Cursor(0, 0);
    int low = 0;
    int high = size;
    while (low < high) {
      int middle = (low + high) >>> 1;
      probe.moveTo(middle);
      if (probe.compareKey(key, bound.length) < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  @Override
  public long textBytes() {
    // A record has two longs of header and some padding, where a line has a few digits.
    return size == 0 ? 0 : arena.bytes() - 2L * Long.BYTES * size;
  }

  @Override
  public long cursorBytes() {
    return longestWord;
  }

  @Override
  public long heapBytes() {
    return arena.bytes() + (long) items.length * Long.BYTES;
  }

  @Override
  public void sample(long stepBytes, ObjLongConsumer<byte[]> samples) {
    long bytesEach = Math.max(1, textBytes() / Math.max(1, size));
    int step = (int) Math.max(1, Math.min(size, stepBytes / bytesEach));
    Cursor probe = new Cursor(0, 0);
    // A random start, or the samples of tables with like words would come in clumps.
    for (int i = ThreadLocalRandom.current().nextInt(step); i < size; i += step) {
      probe.moveTo(i);
      byte[] key = Arrays.copyOf(probe.key(), Math.min(LONGEST_BOUND, probe.length()));
      samples.accept(key, step * bytesEach);
    }
  }

  private final class Cursor extends CountCursor {
    private final Unpacker word = new Unpacker(arena, prefixLength);
    private final int end;
    private int position;
    private int fetchedTo;

    @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the loads.
    private long prefetched;

    Cursor(int start, int end) {
      this.position = start;
      this.fetchedTo = start;
      this.end = end;
    }

    @Override
    public boolean next() {
      if (position >= fetchedTo) {
        if (position >= end) {
          return false;
        }
        fetchAhead();
      }
      moveTo(position++);
      return true;
    }

    void moveTo(int index) {
      word.load(EntrySort.entry(items[index]));
      show(word.buffer(), word.length(), word.count());
    }

    private void fetchAhead() {
      fetchedTo = Math.min(end, position + LOOKAHEAD);
      long sum = 0;
      for (int i = position; i < fetchedTo; i++) {
        int entry = EntrySort.entry(items[i]);
        long[] page = arena.page(entry);
        int at = arena.offset(entry);
        sum += page[at] + page[Math.min(at + 6, page.length - 1)];
      }
      prefetched = sum;
    }
  }
}
