package dev.wordmill.table;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/**
 * One thread's way into a table. Words are packed into a queue for their shard, and wait there
 * until it is full, or until {@link #flush}. So a lock is taken once for many words, and those
 * touch few pages of memory.
 */
public final class TableFiller {
  private static final int COPIED_WORDS = 1024;
  private static final int COPIED_BYTES = 16 << 10;
  private static final int SHORTEST_QUEUE = 8;
  private static final int LONGEST_QUEUE = 8192;

  /** Keeps the queues' ends, which move at about the same pace, out of one set of the cache. */
  private static final int SKEW = 8;

  private static final long[] ONCE_EACH = new long[WordBatch.CAPACITY];

  static {
    Arrays.fill(ONCE_EACH, 1);
  }

  private final WordTable table;
  private final Drain drain;
  private final Hashing hashing;
  private final int shardsOfAKind;

  /** The queues of all shards, each of {@link #queueLongs}, with a gap after it. */
  private final long[] queues;

  private final int queueLongs;
  private final int[] ends;
  private final int[] queuedLongWords;
  private final Delivery delivery;

  private final int[] shortOnes = new int[WordBatch.CAPACITY];
  private final int[] longOnes = new int[WordBatch.CAPACITY];

  private final WordBatch copies = new WordBatch(COPIED_WORDS);
  private final long[] weights = new long[COPIED_WORDS];
  private int copiedBytes;

  /** {@code drain} is where this thread puts words when the table is full. */
  public TableFiller(WordTable table, Drain drain, long queueBytes) {
    this.table = table;
    this.drain = drain;
    this.hashing = table.hashing;
    this.shardsOfAKind = table.shardsOfAKind;
    ends = new int[2 * shardsOfAKind];
    queuedLongWords = new int[ends.length];
    long affordable = queueBytes / Long.BYTES / ends.length;
    queueLongs = (int) Math.max(SHORTEST_QUEUE, Math.min(LONGEST_QUEUE, affordable)) & ~1;
    queues = new long[start(ends.length)];
    for (int shard = 0; shard < ends.length; shard++) {
      ends[shard] = start(shard);
    }
    delivery = new Delivery(queueLongs);
    copies.text = CountCursor.keyBuffer(new byte[0], COPIED_BYTES);
  }

  private int start(int shard) {
    return shard * (queueLongs + SKEW);
  }

  private int shardOf(long hash) {
    return (int) (((hash & 0xFFFFFFFFL) * shardsOfAKind) >>> 32);
  }

  /** Counts a copy of the word {@code weight} times. */
  public void add(byte[] word, int offset, int length, long weight) throws IOException {
    if (copies.size == COPIED_WORDS || copiedBytes + length > COPIED_BYTES) {
      if (length > COPIED_BYTES) {
        ByteBuffer text = ByteBuffer.wrap(word).order(ByteOrder.LITTLE_ENDIAN);
        long tail = text.getLong(offset + length - Long.BYTES) >>> (-8 * length);
        addLong(text, offset, length, tail, weight);
        return;
      }
      addCopies();
    }
    System.arraycopy(word, offset, copies.text.array(), copiedBytes, length);
    copies.edges[2 * copies.size] = copiedBytes;
    copiedBytes += length;
    copies.edges[2 * copies.size + 1] = copiedBytes;
    weights[copies.size++] = weight;
  }

  private void addCopies() throws IOException {
    addAll(copies, weights);
    copies.size = 0;
    copiedBytes = 0;
  }

  /** Counts each word of the batch once. */
  public void addAll(WordBatch batch) throws IOException {
    addAll(batch, ONCE_EACH);
  }

  /** Counts each word of the batch so many times. */
  public void addAll(WordBatch batch, long[] counts) throws IOException {
    int shorts = separate(batch, counts);
    addShortOnes(batch, counts, shorts);
    addLongOnes(batch, counts, batch.size - shorts);
  }

  /** Lists the words that fit a {@link ShortWord} and the others, and returns how many do. */
  private int separate(WordBatch batch, long[] counts) {
    int shorts = 0;
    for (int word = 0; word < batch.size; word++) {
      shortOnes[shorts] = word;
      longOnes[word - shorts] = word;
      long count = counts[word];
      long misfit =
          (ShortWord.LONGEST - batch.length(word)) | count | (ShortWord.COUNT_LIMIT - count);
      shorts += (int) (~misfit >>> 63);
    }
    return shorts;
  }

  private void addShortOnes(WordBatch batch, long[] counts, int shorts) throws IOException {
    ByteBuffer text = batch.text;
    for (int i = 0; i < shorts; i++) {
      int word = shortOnes[i];
      int start = batch.start(word);
      int length = batch.length(word);
      addShort(
          ShortWord.first(text, start, length),
          ShortWord.second(text, start, length) | counts[word] << ShortWord.COUNT_SHIFT);
    }
  }

  /** Counts a {@link ShortWord} as often as it says. */
  void addShort(long first, long second) throws IOException {
    int shard = shardOf(hashing.ofShort(first, second));
    int end = ends[shard];
    queues[end] = first;
    queues[end + 1] = second;
    ends[shard] = end + 2;
    if (end + 2 == start(shard) + queueLongs) {
      deliverShort(shard);
    }
  }

  private void deliverShort(int shard) throws IOException {
    delivery.set(queues, start(shard), ends[shard], (ends[shard] - start(shard)) / 2);
    table.add(shard, delivery, drain);
    ends[shard] = start(shard);
    int refusedTo = delivery.to;
    for (int at = start(shard); at < refusedTo; at += 2) {
      ByteBuffer word = CountCursor.keyBuffer(new byte[0], ShortWord.BYTES);
      long second = queues[at + 1];
      int length = ShortWord.length(second);
      ShortWord.unpack(queues[at], second, word, 0);
      addLong(word, 0, length, Packing.tail(word, 0, length), ShortWord.count(second));
    }
  }

  private void addLongOnes(WordBatch batch, long[] counts, int longs) throws IOException {
    ByteBuffer text = batch.text;
    for (int i = 0; i < longs; i++) {
      int word = longOnes[i];
      int start = batch.start(word);
      int length = batch.length(word);
      addLong(text, start, length, Packing.tail(text, start, length), counts[word]);
    }
  }

  private void addLong(ByteBuffer text, int start, int length, long tail, long count)
      throws IOException {
    long hash = LongWord.hash(hashing, text, start, length, tail);
    int shard = shardsOfAKind + shardOf(hash);
    int longs = LongWord.longs(length);
    if (ends[shard] + longs > start(shard) + queueLongs) {
      if (longs > queueLongs) {
        long[] alone = new long[longs];
        alone[0] = LongWord.head(hash, length);
        alone[LongWord.COUNT] = count;
        LongWord.putKey(text, start, length, tail, alone, 0);
        deliverLong(shard, alone, 0, longs, 1);
        return;
      }
      deliverLong(shard);
    }
    int at = ends[shard];
    queues[at] = LongWord.head(hash, length);
    queues[at + LongWord.COUNT] = count;
    LongWord.putKey(text, start, length, tail, queues, at);
    ends[shard] = at + longs;
    queuedLongWords[shard]++;
  }

  private void deliverLong(int shard) throws IOException {
    deliverLong(shard, queues, start(shard), ends[shard], queuedLongWords[shard]);
    queuedLongWords[shard] = 0;
    ends[shard] = start(shard);
  }

  private void deliverLong(int shard, long[] words, int from, int to, int count)
      throws IOException {
    delivery.set(words, from, to, count);
    table.add(shard, delivery, drain);
    delivery.words = queues;
  }

  /** Drains the table if it has more memory than it may now have, and returns whether it did. */
  public boolean makeRoom() throws IOException {
    return table.makeRoom(drain);
  }

  /** Brings all waiting words into the table. */
  public void flush() throws IOException {
    addCopies();
    // Threads that end together start at different shards, or each would wait for the one ahead.
    int first = ThreadLocalRandom.current().nextInt(shardsOfAKind);
    for (int i = 0; i < shardsOfAKind; i++) {
      int shard = (first + i) % shardsOfAKind;
      if (ends[shard] > start(shard)) {
        deliverShort(shard);
      }
    }
    for (int i = 0; i < shardsOfAKind; i++) {
      int shard = shardsOfAKind + (first + i) % shardsOfAKind;
      if (ends[shard] > start(shard)) {
        deliverLong(shard);
      }
    }
  }
}
