package dev.wordmill.table;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Counts words within a budget of bytes. For one thread.
 *
 * <p>Open addressing with linear probing, at most half full. A slot holds 32 bits of the hash and
 * the word's entry in the {@link Arena}, so that a mismatch, and growing, touch no word. A lookup
 * costs two cache misses where a table with inline keys has one; {@link #prepare} overlaps them,
 * and {@link HotWords} keeps frequent words from coming here at all.
 *
 * <p>Sums are not checked here. Callers check their total, which no single count can exceed.
 */
public final class WordTable {
  /** What {@link #insert} returns when the budget is used up. */
  public static final int FULL = -1;

  private static final int FEWEST_SLOTS = 16;
  private static final int STARTING_SLOTS = 1 << 12;
  private static final long HASH_BITS = 0xFFFFFFFF00000000L;

  private final long budgetBytes;
  private final Arena arena;

  // Secret and odd, so that no input can be made to collide.
  private final long seed = ThreadLocalRandom.current().nextLong();
  private final long firstFactor = ThreadLocalRandom.current().nextLong() | 1;
  private final long secondFactor = ThreadLocalRandom.current().nextLong() | 1;

  /** A hash's top bits choose its slot, so growing reads and writes in order. Zero is empty. */
  private long[] slots = new long[0];

  private int shift;
  private int size;
  private int longestWord;

  /** Takes the loads of {@link #prepare}, which the compiler would otherwise drop. */
  @SuppressWarnings("UnusedVariable")
  private long prefetched;

  public WordTable(long budgetBytes) {
    this.budgetBytes = budgetBytes;
    this.arena = new Arena(budgetBytes);
    release();
  }

  /** Hashes a batch and fetches what looking it up will touch. Comes before {@link #find}. */
  public void prepare(WordBatch batch) {
    hashAll(batch);
    touchSlots(batch.hashes, batch.size);
    touchRecords(batch.hashes, batch.size);
  }

  private void hashAll(WordBatch batch) {
    ByteBuffer text = batch.text;
    for (int word = 0; word < batch.size; word++) {
      batch.hashes[word] = hash(text, batch.starts[word], batch.lengths[word]);
    }
  }

  private void touchSlots(long[] hashes, int count) {
    long sum = 0;
    for (int word = 0; word < count; word++) {
      sum += slots[(int) (hashes[word] >>> shift)];
    }
    prefetched = sum;
  }

  private void touchRecords(long[] hashes, int count) {
    if (size == 0) {
      return;
    }
    long sum = 0;
    for (int word = 0; word < count; word++) {
      long hash = hashes[word];
      int index = (int) (hash >>> shift);
      // Masks in place of branches; a word in neither of its first two slots touches entry 0.
      int entry = entryIfSame(slots[index], hash);
      entry = Math.max(entry, entryIfSame(slots[(index + 1) & (slots.length - 1)], hash));
      long[] page = arena.page(entry);
      int at = arena.offset(entry);
      sum += page[at] + page[at + Arena.KEY + 1];
    }
    prefetched = sum;
  }

  private static int entryIfSame(long slot, long hash) {
    return (int) (slot & ((((slot ^ hash) >>> 32) - 1) >> 63));
  }

  private long hash(ByteBuffer text, int start, int length) {
    int capped = Math.min(length, Packing.SHORT);
    long hash = mix((seed + length) * secondFactor, Packing.first(text, start, capped));
    hash = mix(hash, Packing.second(text, start, capped));
    for (int offset = Packing.SHORT; offset < length; offset += 8) {
      hash = mix(hash, Packing.at(text, start, length, offset));
    }
    // A constant known to spread well, in case the secret factors do not. Never zero.
    hash = (hash ^ (hash >>> 29)) * 0x9E3779B97F4A7C15L;
    return (hash & HASH_BITS) | (1L << 32);
  }

  /** With one multiplication, a flip of the top bit could be undone by the next eight bytes. */
  private long mix(long hash, long bytes) {
    long mixed = (hash ^ bytes) * firstFactor;
    return (mixed ^ (mixed >>> 32)) * secondFactor;
  }

  /** The entry of a word of a prepared batch, or a negative number if it is not here. */
  public int find(WordBatch batch, int word) {
    long hash = batch.hashes[word];
    int mask = slots.length - 1;
    for (int index = (int) (hash >>> shift); slots[index] != 0; index = (index + 1) & mask) {
      long slot = slots[index];
      if ((slot & HASH_BITS) == hash
          && holds((int) slot, batch.text, batch.starts[word], batch.lengths[word])) {
        return (int) slot;
      }
    }
    return -1;
  }

  private boolean holds(int entry, ByteBuffer text, int start, int length) {
    long[] page = arena.page(entry);
    int at = arena.offset(entry);
    int capped = Math.min(length, Packing.SHORT);
    long difference =
        (page[at + Arena.LENGTH] ^ length)
            | (page[at + Arena.KEY] ^ Packing.first(text, start, capped))
            | (page[at + Arena.KEY + 1] ^ Packing.second(text, start, capped));
    for (int offset = Packing.SHORT; offset < length && difference == 0; offset += 8) {
      difference = page[at + Arena.KEY + (offset >>> 3)] ^ Packing.at(text, start, length, offset);
    }
    return difference == 0;
  }

  /** Adds a word that {@link #find} did not find, with count 0. Returns its entry, or FULL. */
  public int insert(WordBatch batch, int word) {
    if (2 * size == slots.length && !grow()) {
      return FULL;
    }
    int start = batch.starts[word];
    int length = batch.lengths[word];
    int entry = arena.allocate(Arena.recordLongs(length), budgetBytes - slotBytes());
    if (entry < 0) {
      return FULL;
    }
    long[] page = arena.page(entry);
    int at = arena.offset(entry);
    int capped = Math.min(length, Packing.SHORT);
    page[at + Arena.COUNT] = 0;
    page[at + Arena.LENGTH] = length;
    page[at + Arena.KEY] = Packing.first(batch.text, start, capped);
    page[at + Arena.KEY + 1] = Packing.second(batch.text, start, capped);
    for (int offset = Packing.SHORT; offset < length; offset += 8) {
      page[at + Arena.KEY + (offset >>> 3)] = Packing.at(batch.text, start, length, offset);
    }
    place(slots, shift, batch.hashes[word] | entry);
    size++;
    longestWord = Math.max(longestWord, length);
    return entry;
  }

  private static void place(long[] slots, int shift, long slot) {
    int index = (int) (slot >>> shift);
    while (slots[index] != 0) {
      index = (index + 1) & (slots.length - 1);
    }
    slots[index] = slot;
  }

  private boolean grow() {
    if (arena.bytes() + 3 * slotBytes() > budgetBytes) {
      return false;
    }
    arena.dropSparePages();
    long[] larger = new long[2 * slots.length];
    shift--;
    int filled = packSlots();
    for (int i = 0; i < filled; i++) {
      place(larger, shift, slots[i]);
    }
    slots = larger;
    return true;
  }

  /** Moves the used slots to the front, without a branch on whether each is used. */
  private int packSlots() {
    long[] all = slots;
    int filled = 0;
    for (long slot : all) {
      all[filled] = slot;
      filled += (int) ((slot | -slot) >>> 63);
    }
    return filled;
  }

  /** Adds to an entry's count, and returns the sum. */
  public long add(int entry, long count) {
    return arena.page(entry)[arena.offset(entry) + Arena.COUNT] += count;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  private long slotBytes() {
    return (long) slots.length * Long.BYTES;
  }

  /** Gives each word to {@code sink}, in no particular order. */
  public void forEach(CountSink sink) throws IOException {
    Unpacker word = new Unpacker(arena, 0);
    for (int entry = arena.first(); entry >= 0; entry = arena.next(entry)) {
      word.load(entry);
      sink.accept(word.bytes(), word.length(), word.count());
    }
  }

  /**
   * Sorts the words by their part, then by unsigned bytes, in the memory of the slots. The result
   * is valid until the table is cleared, and the table takes no words until then.
   */
  public SortedTable sort(Partitioner partitioner) {
    new EntrySort(arena, slots).sort(partitioner);
    return new SortedTable(arena, slots, size, longestWord, partitioner);
  }

  /** Empties the table and keeps its memory. */
  public void clear() {
    arena.clear(true);
    Arrays.fill(slots, 0);
    size = 0;
    longestWord = 0;
  }

  /** Empties the table and gives up its memory. */
  public void release() {
    long affordable = Long.highestOneBit(budgetBytes / (16 * Long.BYTES));
    slots = new long[(int) Math.max(FEWEST_SLOTS, Math.min(STARTING_SLOTS, affordable))];
    shift = Long.numberOfLeadingZeros(slots.length) + 1;
    arena.clear(false);
    size = 0;
    longestWord = 0;
  }
}
