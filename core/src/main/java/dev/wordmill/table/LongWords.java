package dev.wordmill.table;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Counts words of any length, to 64 bits.
 *
 * <p>Open addressing with linear probing, at most half full. A slot holds 32 bits of the hash and
 * the word's entry in the {@link Arena}, so that a mismatch, and growing, touch no word. A lookup
 * costs two or three cache lines where {@link ShortWords} has one.
 */
final class LongWords {
  private static final long HASH_BITS = 0xFFFFFFFF00000000L;

  private final Arena arena;

  // Secret and odd, so that no input can be made to collide.
  private final long firstFactor = ThreadLocalRandom.current().nextLong() | 1;
  private final long secondFactor = ThreadLocalRandom.current().nextLong() | 1;

  /** A hash's top bits choose its slot, so growing reads and writes in order. Zero is empty. */
  private long[] slots = new long[0];

  private int shift;
  private int size;

  @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the loads.
  private long prefetched;

  LongWords(Arena arena) {
    this.arena = arena;
  }

  /** Starts afresh, with the same hash. */
  void reset(int capacity) {
    arena.clear();
    arena.dropSparePages();
    size = 0;
    slots = new long[capacity];
    shift = Long.numberOfLeadingZeros(capacity) + 1;
  }

  /** Hashes some of the listed words of a batch, and fetches what they will touch. */
  void prepare(WordBatch batch, int[] words, int from, int count, long[] hashes) {
    for (int i = 0; i < count; i++) {
      hashes[i] = hash(batch.text, batch.start(words[from + i]), batch.length(words[from + i]));
    }
    prefetch(hashes, count);
  }

  long hash(ByteBuffer text, int start, int length) {
    long hash = mix(length * secondFactor, Packing.tail(text, start, length));
    for (int i = 0; i < Packing.wholeLongs(length); i++) {
      hash = mix(hash, text.getLong(start + 8 * i));
    }
    // Never zero, which marks an empty slot.
    return (Packing.spread(hash) & HASH_BITS) | (1L << 32);
  }

  /** With one multiplication, a flip of the top bit could be undone by the next eight bytes. */
  private long mix(long hash, long bytes) {
    long mixed = (hash ^ bytes) * firstFactor;
    return (mixed ^ (mixed >>> 32)) * secondFactor;
  }

  /** Reads the words' slots, then their records, so that the cache misses overlap. */
  private void prefetch(long[] hashes, int count) {
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += slots[(int) (hashes[i] >>> shift)];
    }
    for (int i = 0; i < count && size > 0; i++) {
      long hash = hashes[i];
      int index = (int) (hash >>> shift);
      // Masks in place of branches; a word in neither of its first two slots touches entry 0.
      int atHome = entryIfSame(slots[index], hash);
      int next = entryIfSame(slots[(index + 1) & (slots.length - 1)], hash);
      sum += arena.touch(Math.max(atHome, next));
    }
    prefetched = sum;
  }

  private static int entryIfSame(long slot, long hash) {
    return (int) (slot & ((((slot ^ hash) >>> 32) - 1) >> 63));
  }

  /** Adds to a word's count if the word is here. */
  boolean addIfKnown(ByteBuffer text, int start, int length, long hash, long count) {
    int mask = slots.length - 1;
    for (int index = (int) (hash >>> shift); slots[index] != 0; index = (index + 1) & mask) {
      long slot = slots[index];
      if ((slot & HASH_BITS) == hash && arena.holds((int) slot, text, start, length)) {
        arena.add((int) slot, count);
        return true;
      }
    }
    return false;
  }

  /** Adds a word that is not here, unless {@link #bytes} would then pass {@code maxBytes}. */
  boolean insert(ByteBuffer text, int start, int length, long hash, long count, long maxBytes) {
    if (2 * size == slots.length && !grow(maxBytes)) {
      return false;
    }
    int entry = arena.append(text, start, length, count, maxBytes - slotBytes());
    if (entry < 0) {
      return false;
    }
    place(hash | entry);
    size++;
    return true;
  }

  private void place(long slot) {
    int index = (int) (slot >>> shift);
    while (slots[index] != 0) {
      index = (index + 1) & (slots.length - 1);
    }
    slots[index] = slot;
  }

  private boolean grow(long maxBytes) {
    if (bytes() + 2 * slotBytes() > maxBytes) {
      return false;
    }
    arena.dropSparePages();
    long[] old = slots;
    compact(old);
    slots = new long[2 * old.length];
    shift--;
    for (int i = 0; i < size; i++) {
      place(old[i]);
    }
    // The budget sees this memory only once it is used, so not when the budget is nearly spent.
    if (bytes() < maxBytes / 4) {
      arena.recycle(old);
    }
    return true;
  }

  /** Moves the used slots to the front, without a branch on whether each is used. */
  private static void compact(long[] slots) {
    int filled = 0;
    for (long slot : slots) {
      slots[filled] = slot;
      filled += (int) ((slot | -slot) >>> 63);
    }
  }

  /** Sorts in the memory of the slots, which ends all lookups. */
  SortedTable sort(Partitioner partitioner) {
    int[] edges = new EntrySort(arena, slots, 0, size).sort(partitioner);
    return new SortedTable(arena, slots, edges, bytes());
  }

  Arena arena() {
    return arena;
  }

  private long slotBytes() {
    return (long) slots.length * Long.BYTES;
  }

  long bytes() {
    return slotBytes() + arena.bytes();
  }

  void clear() {
    arena.clear();
    Arrays.fill(slots, 0);
    size = 0;
  }
}
