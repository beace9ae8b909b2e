package dev.wordmill.table;

import java.io.IOException;
import java.nio.ByteBuffer;

/** A table that never overflows: when it is full, its words go to a {@link Drain}. */
public final class TableFiller {
  private static final int PENDING_BYTES = 32 << 10;

  private final WordTable table;
  private final Drain drain;
  private final WordBatch pending = new WordBatch();
  private final long[] weights = new long[WordBatch.CAPACITY];
  private ByteBuffer text = CountCursor.keyBuffer(new byte[0], PENDING_BYTES);
  private int textLength;

  public TableFiller(WordTable table, Drain drain) {
    this.table = table;
    this.drain = drain;
    pending.reset(text);
  }

  /** Counts a copy of the word {@code weight} times. It reaches the table with its batch. */
  public void add(byte[] word, int offset, int length, long weight) throws IOException {
    if (pending.size == WordBatch.CAPACITY || textLength + length > PENDING_BYTES) {
      flush();
      text = CountCursor.withRoom(text, length);
      pending.reset(text);
    }
    System.arraycopy(word, offset, text.array(), textLength, length);
    weights[pending.size] = weight;
    pending.add(textLength, length);
    textLength += length;
  }

  /** Brings the words given to {@link #add} into the table. */
  public void flush() throws IOException {
    table.prepare(pending);
    for (int word = 0; word < pending.size; word++) {
      int entry = table.find(pending, word);
      table.add(entry >= 0 ? entry : insert(pending, word), weights[word]);
    }
    pending.reset(text);
    textLength = 0;
  }

  /** Inserts a word that the table does not hold, after draining if need be. */
  public int insert(WordBatch batch, int word) throws IOException {
    int entry = table.insert(batch, word);
    return entry != WordTable.FULL ? entry : drainAndInsert(batch, word);
  }

  private int drainAndInsert(WordBatch batch, int word) throws IOException {
    drain.take(table);
    table.clear();
    int entry = table.insert(batch, word);
    if (entry == WordTable.FULL) {
      table.release();
      entry = table.insert(batch, word);
    }
    if (entry == WordTable.FULL) {
      throw new IOException(
          "a word of "
              + batch.lengths[word]
              + " bytes is too long for this memory;"
              + " raise --memory or lower --threads");
    }
    return entry;
  }

  /** Where a full table's words go. */
  @FunctionalInterface
  public interface Drain {
    /** Reads or sorts the table, which is cleared afterwards. */
    void take(WordTable table) throws IOException;
  }
}
