package dev.wordmill.table;

import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * Counts frequent short words before they reach the table.
 *
 * <p>A direct-mapped cache of {@link ShortWord}s, small enough for a core's own level 2. There is
 * no probing, so counting a word takes no branch, hit or miss. A collision costs only a trip to the
 * table, so the hash can be cheap and public.
 */
public final class FrequentWords {
  private static final int MOST_SLOTS = 1 << 14;

  /** One missed word in so many asks for its slot, so frequent words ask most often. */
  private static final int ADMISSION_STEP = 8;

  /** A word stays if it has had this many hits since another last asked for its slot. */
  private static final int HITS_TO_STAY = 4;

  private final TableFiller table;
  private final long[] slots;
  private final int shift;
  private int nextAdmission;

  public FrequentWords(TableFiller table, long budgetBytes) {
    long affordable = Long.highestOneBit(budgetBytes / ShortWord.BYTES);
    int capacity = (int) Math.max(2, Math.min(MOST_SLOTS, affordable));
    this.table = table;
    this.slots = new long[2 * capacity];
    this.shift = Long.numberOfLeadingZeros(capacity) + 1;
  }

  /** Counts the words that are here, and leaves the others, in their order, in the batch. */
  public void count(WordBatch batch) {
    long[] slots = this.slots;
    int shift = this.shift;
    ByteBuffer text = batch.text;
    int[] edges = batch.edges;
    int limit = 2 * batch.size;
    int kept = 0;
    for (int edge = 0; edge < limit; edge += 2) {
      int start = edges[edge];
      int end = edges[edge + 1];
      int length = Math.min(end - start, ShortWord.LONGEST + 1);
      long first = ShortWord.first(text, start, length);
      long second = ShortWord.second(text, start, length);
      int at = place(first, second, shift);
      long held = slots[at + 1];
      // The top bit is compared too, so a word whose count has reached its limit is a miss.
      long difference =
          (slots[at] ^ first) | ((held & (ShortWord.KEY_BITS | Long.MIN_VALUE)) ^ second);
      long miss = (difference | -difference) >>> 63;
      slots[at + 1] = held + ((miss ^ 1) << ShortWord.COUNT_SHIFT);
      edges[kept] = start;
      edges[kept + 1] = end;
      kept += 2 * (int) miss;
    }
    batch.size = kept / 2;
  }

  static int place(long first, long second, int shift) {
    return 2 * (int) (((first + 31 * second) * 0x9E3779B97F4A7C15L) >>> shift);
  }

  /** Lets a few of the words that {@link #count} has left move in, with a count of 0. */
  public void admitSome(WordBatch missed) throws IOException {
    for (; nextAdmission < missed.size; nextAdmission += ADMISSION_STEP) {
      int length = missed.length(nextAdmission);
      if (length <= ShortWord.LONGEST) {
        long first = ShortWord.first(missed.text, missed.start(nextAdmission), length);
        long second = ShortWord.second(missed.text, missed.start(nextAdmission), length);
        int at = place(first, second, shift);
        if (passOn(at) < HITS_TO_STAY) {
          slots[at] = first;
          slots[at + 1] = second;
        }
      }
    }
    nextAdmission -= missed.size;
  }

  /** Passes a slot's count on, and returns it. */
  private long passOn(int at) throws IOException {
    long count = ShortWord.count(slots[at + 1]);
    if (count != 0) {
      table.addShort(slots[at], slots[at + 1]);
      slots[at + 1] &= ShortWord.KEY_BITS;
    }
    return count;
  }

  /** Passes all counts on. The words stay. */
  public void flush() throws IOException {
    for (int at = 0; at < slots.length; at += 2) {
      if (slots[at + 1] != 0) {
        passOn(at);
      }
    }
  }
}
