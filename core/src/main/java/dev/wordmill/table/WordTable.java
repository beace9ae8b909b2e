package dev.wordmill.table;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * Counts words within a budget of bytes. For one thread, which fills it through a {@link
 * TableFiller}.
 *
 * <p>It is two tables, {@link ShortWords} and {@link LongWords}. A very frequent short word is in
 * both, so whoever reads the table adds up what it is given.
 *
 * <p>Sums are not checked here. Callers check their total, which no single count can exceed.
 */
public final class WordTable {
  private static final int FEWEST_SLOTS = 4;
  private static final int STARTING_SLOTS = 1 << 13;

  private final long budgetBytes;
  private final ByteBuffer unpacked = CountCursor.keyBuffer(new byte[0], ShortWord.BYTES);
  final ShortWords shortWords = new ShortWords();
  final LongWords longWords;

  public WordTable(long budgetBytes) {
    this.budgetBytes = budgetBytes;
    this.longWords = new LongWords(new Arena(budgetBytes));
    release();
  }

  private int startingSlots() {
    long affordable = Long.highestOneBit(budgetBytes / 512);
    return (int) Math.max(FEWEST_SLOTS, Math.min(STARTING_SLOTS, affordable));
  }

  long budgetBytes() {
    return budgetBytes;
  }

  /** Grows to hold this many short words, as far as the budget allows. */
  void reserveShort(int words) {
    boolean canGrow = true;
    while (canGrow && shortWords.capacity() < 2 * words) {
      canGrow = growShortWords();
    }
  }

  /**
   * Adds the {@link ShortWord}s of a stretch of an array.
   *
   * @return {@code to}, or the place of the first word for which the budget has no room
   */
  int addShort(long[] words, int from, int to) {
    shortWords.prefetch(words, from, to);
    int next = shortWords.addAll(words, from, to);
    while (next < to && makeRoomFor(words[next], words[next + 1])) {
      next = shortWords.addAll(words, next, to);
    }
    return next;
  }

  /** Makes a slot for a new word, or moves a known word's count to where it may have 64 bits. */
  private boolean makeRoomFor(long first, long second) {
    long count = shortWords.countOf(first, second);
    if (count == 0) {
      return growShortWords();
    }
    int length = ShortWord.length(second);
    ShortWord.unpack(first, second, unpacked, 0);
    if (!addLong(unpacked, 0, length, longWords.hash(unpacked, 0, length), count)) {
      return false;
    }
    shortWords.zeroCount(first, second);
    return true;
  }

  private boolean growShortWords() {
    longWords.arena().dropSparePages();
    return shortWords.grow(budgetBytes - shortWords.bytes() - longWords.bytes());
  }

  /** Adds to the count of a word of any length. False if the budget has no room for it. */
  boolean addLong(ByteBuffer text, int start, int length, long hash, long count) {
    return longWords.addIfKnown(text, start, length, hash, count)
        || longWords.insert(text, start, length, hash, count, budgetBytes - shortWords.bytes());
  }

  /**
   * Gives the words to {@code sink} in no particular order, a word perhaps twice. The table takes
   * no more words until it is cleared.
   */
  public void forEach(CountSink sink) throws IOException {
    shortWords.compact();
    forEach(shortWords, sink);
    forEach(longWords.arena(), sink);
  }

  private static void forEach(Records records, CountSink sink) throws IOException {
    ByteBuffer word = CountCursor.keyBuffer(new byte[0], 64);
    for (int entry = records.first(); entry >= 0; entry = records.next(entry)) {
      int length = records.length(entry);
      word = CountCursor.withRoom(word, length);
      records.unpack(entry, word, 0);
      sink.accept(word.array(), length, records.count(entry));
    }
  }

  /**
   * Sorts the words by their part, then by unsigned bytes, without further memory. The runs are
   * valid until the table is cleared, and the table takes no more words until then.
   */
  public List<Run> sort(Partitioner partitioner) {
    // The long ones are mostly fewer, so the JIT has seen both kinds before it compiles the sort.
    return Arrays.asList(longWords.sort(partitioner), shortWords.sort(partitioner));
  }

  /** Empties the table and keeps its memory. */
  public void clear() {
    shortWords.clear();
    longWords.clear();
  }

  /** Empties the table and lets go of its memory. */
  public void release() {
    shortWords.reset(startingSlots());
    longWords.reset(startingSlots());
  }
}
