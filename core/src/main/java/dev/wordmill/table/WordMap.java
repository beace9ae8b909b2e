package dev.wordmill.table;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Maps words to small numbers, for one thread. It keeps them as a {@link WordTable} does, in one
 * shard of each kind, with the number in the place of the count.
 *
 * <p>Once a shard has outgrown the processor's cache, one look at it costs more than all the rest
 * of a word's work. So copies of the short words that were last asked for stand in front, each in
 * the one place that its hash names.
 */
public final class WordMap {
  /** In place of a value. */
  public static final int ABSENT = -1;

  /** Values are below this. */
  public static final int VALUE_LIMIT = (int) ShortWord.COUNT_LIMIT;

  public static final int MOST_AT_ONCE = 512;

  /** No longer word can be put in. */
  public static final int LONGEST = 96;

  /** So many copies stay in a core's own cache, with room for the rest of its work. */
  private static final int MOST_RECENT = 1 << 14;

  private final long memoryBytes;
  private final Hashing hashing = new Hashing();
  private final ShortWords shortWords = new ShortWords(hashing);
  private final LongWords longWords;
  private long[] recent = new long[2 * 2];

  // The words in hand, each as a short word, and where its copy would be.
  private final long[] firsts = new long[MOST_AT_ONCE];
  private final long[] seconds = new long[MOST_AT_ONCE];
  private final int[] recentPlaces = new int[MOST_AT_ONCE];

  // The words that are being looked up in a shard: packed, and their places in the batch.
  private final Delivery packed = new Delivery(2 * MOST_AT_ONCE * LongWord.FEWEST_LONGS);
  private final int[] shortOnes = new int[MOST_AT_ONCE + 1];
  private final int[] longOnes = new int[MOST_AT_ONCE + 1];

  private boolean isFull;

  public WordMap(long memoryBytes) {
    this.memoryBytes = memoryBytes;
    this.longWords = new LongWords(memoryBytes);
    packed.words = new long[MOST_AT_ONCE * LongWord.longs(LONGEST) + 1];
  }

  /**
   * Looks up at most {@link #MOST_AT_ONCE} words, and writes their values from index 0 on. Doing so
   * many together lets the processor overlap its waits for memory.
   */
  public void getAll(WordBatch batch, int from, int to, int[] values) {
    pack(batch, from, to - from);
    packed.fetched = ShortWords.fetch(recent, recentPlaces, to - from);
    getRecent(to - from, values);
    int missed = listMissed(to - from, values);
    int shorts = separate(missed);
    if (shorts > 0) {
      getShort(shorts, values);
    }
    if (shorts < missed) {
      getLong(batch, from, missed - shorts, values);
    }
  }

  private void pack(WordBatch batch, int from, int count) {
    ByteBuffer text = batch.text;
    int[] edges = batch.edges;
    int shift = Long.numberOfLeadingZeros(recent.length) + 2;
    int firstEdge = 2 * from;
    for (int i = 0; i < count; i++) {
      int start = edges[firstEdge + 2 * i];
      int length = Math.min(edges[firstEdge + 2 * i + 1] - start, ShortWord.LONGEST + 1);
      long first = ShortWord.first(text, start, length);
      long second = ShortWord.second(text, start, length);
      firsts[i] = first;
      seconds[i] = second;
      recentPlaces[i] = FrequentWords.place(first, second, shift);
    }
  }

  private void getRecent(int count, int[] values) {
    long[] recent = this.recent;
    for (int i = 0; i < count; i++) {
      int at = recentPlaces[i];
      long held = recent[at + 1];
      long difference = (recent[at] ^ firsts[i]) | ((held & ShortWord.KEY_BITS) ^ seconds[i]);
      // Any difference sets all bits, which is ABSENT.
      values[i] = (int) (ShortWord.count(held) | (difference | -difference) >> 63);
    }
  }

  private int listMissed(int count, int[] values) {
    int missed = 0;
    for (int i = 0; i < count; i++) {
      shortOnes[missed] = i;
      missed += values[i] >>> 31;
    }
    return missed;
  }

  /** Moves the long ones among the missed words to their own list, and returns how many stay. */
  private int separate(int missed) {
    int shorts = 0;
    for (int i = 0; i < missed; i++) {
      int word = shortOnes[i];
      shortOnes[shorts] = word;
      longOnes[i - shorts] = word;
      packed.words[2 * shorts] = firsts[word];
      packed.words[2 * shorts + 1] = seconds[word];
      shorts += (ShortWord.length(seconds[word]) - ShortWord.LONGEST - 1) >>> 31;
    }
    return shorts;
  }

  private void getShort(int count, int[] values) {
    packed.count = count;
    shortWords.findAll(packed);
    for (int i = 0; i < count; i++) {
      int word = shortOnes[i];
      int value = packed.slots[i];
      values[word] = value;
      if (value != ABSENT) {
        recent[recentPlaces[word]] = firsts[word];
        recent[recentPlaces[word] + 1] = seconds[word] | (long) value << ShortWord.COUNT_SHIFT;
      }
    }
  }

  private void getLong(WordBatch batch, int from, int count, int[] values) {
    packed.to = 0;
    packed.count = 0;
    for (int i = 0; i < count; i++) {
      int word = from + longOnes[i];
      if (batch.length(word) <= LONGEST) {
        longOnes[packed.count] = longOnes[i];
        packLong(batch.text, batch.start(word), batch.length(word));
      }
    }
    longWords.findAll(packed);
    for (int i = 0; i < packed.count; i++) {
      values[longOnes[i]] = packed.slots[i];
    }
  }

  private void packLong(ByteBuffer text, int start, int length) {
    long tail = Packing.tail(text, start, length);
    long hash = LongWord.hash(hashing, text, start, length, tail);
    packed.words[packed.to] = LongWord.head(hash, length);
    LongWord.putKey(text, start, length, tail, packed.words, packed.to);
    packed.to += LongWord.longs(length);
    packed.count++;
  }

  /** Looks up one word of at most {@link #LONGEST} bytes, in a text like a {@link WordBatch}'s. */
  public int get(ByteBuffer text, int start, int length) {
    packOne(text, start, length, 0).findAll(packed);
    return packed.slots[0];
  }

  /** Returns the shard that the word belongs in. */
  private Shard packOne(ByteBuffer text, int start, int length, long value) {
    if (length > ShortWord.LONGEST) {
      packed.to = 0;
      packed.count = 0;
      packLong(text, start, length);
      packed.words[LongWord.COUNT] = value;
      return longWords;
    }
    packed.words[0] = ShortWord.first(text, start, length);
    packed.words[1] = ShortWord.second(text, start, length) | value << ShortWord.COUNT_SHIFT;
    packed.to = 2;
    packed.count = 1;
    return shortWords;
  }

  /** Gives a value to a word that has none. */
  public void put(ByteBuffer text, int start, int length, int value) {
    packOne(text, start, length, value).add(packed);
    // The next word may be of either kind, and of any length.
    packed.to = LongWord.longs(LONGEST);
    long growth = Math.max(shortWords.bytesToGrow(packed), longWords.bytesToGrow(packed));
    isFull = shortWords.bytes() + longWords.bytes() + growth > memoryBytes;
    if (recent.length < Math.min(shortWords.slots.length, 2 * MOST_RECENT)) {
      recent = new long[2 * recent.length];
    }
  }

  /** Whether one more word would take too much memory. */
  public boolean isFull() {
    return isFull;
  }

  public void clear() {
    shortWords.clear(true);
    longWords.clear(true);
    Arrays.fill(recent, 0);
    isFull = false;
  }
}
