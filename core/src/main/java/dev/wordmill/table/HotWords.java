package dev.wordmill.table;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Counts a table's frequent short words without touching the table.
 *
 * <p>A direct-mapped cache, small enough for a core's own level 2. A key is two longs: the word's
 * bytes, and its length in the last byte. There is no probing, so counting a word takes no branch,
 * hit or miss. A collision costs only a trip to the table, so the hash can be cheap and public.
 */
public final class HotWords {
  /** What a word takes here: its key, its count and its entry. */
  private static final int SLOT_BYTES = 24;

  private static final int MOST_SLOTS = 1 << 15;

  /** A word moves in on every 16th trip to the table, so frequent words are mostly at home. */
  private static final int ADMISSION_MASK = 15;

  private final WordTable table;
  private final long[] keys;
  private final int[] counts;
  private final int[] entries;
  private final int shift;
  private int roomBeforeOverflow = Integer.MAX_VALUE;

  public HotWords(WordTable table, long budgetBytes) {
    int slots =
        (int) Math.max(2, Math.min(MOST_SLOTS, Long.highestOneBit(budgetBytes / SLOT_BYTES)));
    this.table = table;
    this.keys = new long[2 * slots];
    this.counts = new int[slots];
    this.entries = new int[slots];
    this.shift = Long.numberOfLeadingZeros(slots) + 1;
  }

  /**
   * Counts the words that are here, and makes a batch of the others.
   *
   * @param edges the start and end of each word, for at most {@link WordBatch#CAPACITY} words
   */
  public void count(ByteBuffer text, int[] edges, int words, WordBatch misses) {
    if (roomBeforeOverflow < words) {
      flush();
    }
    roomBeforeOverflow -= words;
    long[] keys = this.keys;
    int[] counts = this.counts;
    int[] starts = misses.starts;
    int[] lengths = misses.lengths;
    int shift = this.shift;
    int missed = 0;
    for (int word = 0; word < words; word++) {
      int start = edges[2 * word];
      int length = edges[2 * word + 1] - start;
      // A longer word gets 16 or more in its last byte, which no key here has.
      int capped = Math.min(length, Packing.SHORT);
      long first = Packing.first(text, start, capped);
      long second = Packing.second(text, start, capped) | (long) capped << 56;
      int slot = slot(first, second, shift);
      long difference = (keys[2 * slot] ^ first) | (keys[2 * slot + 1] ^ second);
      int miss = (int) ((difference | -difference) >>> 63);
      counts[slot] += 1 - miss;
      starts[missed] = start;
      lengths[missed] = length;
      missed += miss;
    }
    misses.text = text;
    misses.size = missed;
  }

  private static int slot(long first, long second, int shift) {
    return (int) ((first * 0x9E3779B97F4A7C15L + second * 0xC2B2AE3D27D4EB4FL) >>> shift);
  }

  /** Tells of a missed word whose count in the table, at {@code entry}, is now {@code count}. */
  public void offer(WordBatch misses, int word, int entry, long count) {
    if ((count & ADMISSION_MASK) == 0 && misses.lengths[word] < Packing.SHORT) {
      admit(misses.text, misses.starts[word], misses.lengths[word], entry);
    }
  }

  private void admit(ByteBuffer text, int start, int length, int entry) {
    long first = Packing.first(text, start, length);
    long second = Packing.second(text, start, length) | (long) length << 56;
    int slot = slot(first, second, shift);
    settle(slot);
    keys[2 * slot] = first;
    keys[2 * slot + 1] = second;
    entries[slot] = entry;
  }

  private void settle(int slot) {
    if (counts[slot] != 0) {
      table.add(entries[slot], counts[slot]);
      counts[slot] = 0;
    }
  }

  /** Moves all counts to the table and forgets the words. Comes before any reading of the table. */
  public void flush() {
    for (int slot = 0; slot < counts.length; slot++) {
      settle(slot);
    }
    Arrays.fill(keys, 0);
    roomBeforeOverflow = Integer.MAX_VALUE;
  }
}
