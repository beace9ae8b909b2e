package dev.wordmill.table;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The words of a {@link WordTable} that are of one kind, short or long, and whose hashes have some
 * bits in common. Open addressing with linear probing, at most two thirds full. It grows before a
 * delivery, as if all its words were new, so adding never stops half way.
 *
 * <p>Whoever adds holds its lock. Reading it ends all adding until it is cleared.
 */
public abstract class Shard {
  private static final int FEWEST_SLOTS = 4;
  private static final int MOST_SLOTS = 1 << Records.ENTRY_BITS;

  private final int longsPerSlot;

  /** A hash's top bits choose its slot, so growing reads and writes in order. */
  long[] slots = {};

  int shift;
  int size;

  /** Whether it has been handed to a drain. */
  boolean isSealed;

  Shard(int longsPerSlot) {
    this.longsPerSlot = longsPerSlot;
  }

  private int capacity() {
    return slots.length / longsPerSlot;
  }

  private long capacityFor(Delivery words) {
    long capacity = Math.max(FEWEST_SLOTS, capacity());
    while (2 * capacity < 3L * (size + words.count)) {
      capacity *= 2;
    }
    return capacity;
  }

  /** Whether it could take the words, given the memory. */
  boolean canNumber(Delivery words) {
    return capacityFor(words) <= MOST_SLOTS;
  }

  /** About how much more memory the words may take. */
  long bytesToGrow(Delivery words) {
    long capacity = capacityFor(words);
    return capacity == capacity() ? 0 : capacity * longsPerSlot * Long.BYTES;
  }

  long bytes() {
    return (long) slots.length * Long.BYTES;
  }

  /** Leaves in the delivery only the words whose counts are too large for this kind of shard. */
  final void add(Delivery words) {
    int capacity = (int) capacityFor(words);
    if (capacity != capacity()) {
      compact();
      long[] old = slots;
      slots = new long[capacity * longsPerSlot];
      shift = Long.numberOfLeadingZeros(capacity) + 1;
      placeAll(old);
    }
    addAll(words);
  }

  abstract void addAll(Delivery words);

  /** Writes each word's count, or else -1, in the delivery's slots. The counts must be ints. */
  final void findAll(Delivery words) {
    if (size == 0) {
      Arrays.fill(words.slots, 0, words.count, -1);
    } else {
      readCounts(words);
    }
  }

  /** Does that for a shard that is not empty. */
  abstract void readCounts(Delivery words);

  /** Moves the used slots to the front, without a branch on whether each is used. */
  abstract void compact();

  /** Fills new slots from old ones that are compact. */
  abstract void placeAll(long[] old);

  /** The words, for reading. */
  abstract Records records();

  /** No word is longer. */
  abstract int longest();

  /** If this holds for all shards of a table, no word is in two of them. */
  abstract boolean hasOwnWords();

  /** Where the slots' memory is free, once the {@link #records} have been taken. */
  abstract int firstFreeLong();

  /** Gives the words to {@code sink} in no particular order. */
  public final void forEach(CountSink sink) throws IOException {
    Records records = records();
    ByteBuffer word = CountCursor.keyBuffer(new byte[0], records.longest());
    for (int entry = records.first(); entry >= 0; entry = records.next(entry)) {
      records.unpack(entry, word, 0);
      sink.accept(word.array(), records.length(entry), records.count(entry));
    }
  }

  /** Sorts the words by their part, then by unsigned bytes, in the memory of the slots. */
  final Run sort(Records records, Partitioner partitioner, int[][] buckets) {
    int[] edges = new EntrySort(records, slots, firstFreeLong(), size, buckets).sort(partitioner);
    return new SortedTable(records, slots, edges, bytes());
  }

  /** Sorts each shard, on the caller's thread. The runs are valid until the shards are cleared. */
  public static List<Run> sortEach(List<Shard> shards, Partitioner partitioner) {
    int[][] buckets = EntrySort.newBuckets();
    List<Run> runs = new ArrayList<>();
    for (Shard shard : shards) {
      runs.add(shard.sort(shard.records(), partitioner, buckets));
    }
    return runs;
  }

  /** Memory that was hardly used is never kept, as the other kind of shard may need it. */
  void clear(boolean keepsMemory) {
    if (keepsMemory && size >= capacity() / 8) {
      Arrays.fill(slots, 0);
    } else {
      slots = new long[0];
    }
    size = 0;
  }
}
