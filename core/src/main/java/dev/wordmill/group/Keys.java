package dev.wordmill.group;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.table.CountCursor;
import dev.wordmill.table.TableFiller;
import dev.wordmill.table.Tuples;
import dev.wordmill.table.WordBatch;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * Writes the keys of a count by group or by document into a table. They are {@link Tuples}:
 *
 * <pre>
 * word 0 group          occurrences in the group, but for those of the next line
 * word 0 group 0        whole documents that hold the word, each with one occurrence
 * word 0 group 0 id     one document that was met in parts; its value does not matter
 * </pre>
 *
 * <p>So a rare word, which a document holds once, takes one key and not two. The empty word stands
 * for all words that were read and all documents, so the groups' totals sort first.
 */
public final class Keys {
  /** Two ends, an id in bytes of seven bits, and room to write eight bytes at a time. */
  private static final int MOST_ADDED = 32;

  private static final int MOST_KEYS = 512;
  private static final int USUAL_BYTES = 16 << 10;
  private static final long ONES = 0x0101010101010101L;

  private final TableFiller table;
  private final WordBatch batch = new WordBatch(MOST_KEYS + 3);
  private final long[] values = new long[MOST_KEYS + 3];
  private ByteBuffer text = CountCursor.keyBuffer(new byte[0], USUAL_BYTES);
  private int keys;

  private String group = "";

  /** What follows a word: its end, the group, and zeros. */
  private ByteBuffer suffix = CountCursor.keyBuffer(new byte[0], 1);

  private int suffixLength = 1;

  // Of the open key, up to the end of its group, and of all text that is in use.
  private int start;
  private int end;
  private int filled;

  public Keys(TableFiller table) {
    this.table = table;
  }

  /** Sets the group of the words that follow. */
  public void setGroup(String name) {
    if (name.equals(group)) {
      return;
    }
    byte[] utf8 = name.getBytes(UTF_8);
    suffix = CountCursor.keyBuffer(new byte[0], 1 + 2 * utf8.length);
    suffixLength = Tuples.put(utf8, 0, utf8.length, suffix.array(), 1);
    group = name;
  }

  /** Sets the word of the figures that follow. */
  public Keys of(byte[] word, int from, int to) throws IOException {
    int zeros = 0;
    for (int i = from; i < to; i++) {
      zeros += word[i] == Tuples.END ? 1 : 0;
    }
    open(to - from + zeros);
    return close(Tuples.put(word, from, to, text.array(), start));
  }

  /**
   * The same for a word in a little-endian buffer that has room to read 16 bytes from its start.
   */
  public Keys of(ByteBuffer words, int from, int length) throws IOException {
    return length > 2 * Long.BYTES
        ? of(words.array(), from, from + length)
        : of(words.getLong(from), words.getLong(from + Long.BYTES), length);
  }

  /** The same for the first bytes of two little-endian longs. */
  private Keys of(long first, long rest, int length) throws IOException {
    int zeroInFirst = firstZero(first);
    if (zeroInFirst + (zeroInFirst >>> 3) * firstZero(rest) < length) {
      return of(
          ByteBuffer.allocate(16).order(text.order()).putLong(first).putLong(rest).array(),
          0,
          length);
    }
    open(length);
    text.putLong(start, first).putLong(start + 8, rest);
    return close(start + length);
  }

  /** The place of the first zero byte, or 8. */
  static int firstZero(long bytes) {
    return Long.numberOfTrailingZeros((bytes - ONES) & ~bytes & (ONES << 7)) >>> 3;
  }

  private void open(int wordLength) throws IOException {
    int room = wordLength + suffixLength + MOST_ADDED;
    if (keys >= MOST_KEYS || filled + room > USUAL_BYTES) {
      flush();
      text = CountCursor.withRoom(text, room);
    }
    start = filled;
  }

  private Keys close(int wordEnd) {
    for (int i = 0; i <= suffixLength; i += Long.BYTES) {
      text.putLong(wordEnd + i, suffix.getLong(i));
    }
    end = wordEnd + suffixLength;
    filled = end + 1;
    return this;
  }

  /** Adds to the word's count, of which so many are the first in a whole document. */
  public void add(long count, long documents) {
    addKey(end, count - documents);
    addKey(end + 1, documents);
  }

  /** However often this is called with one word and one positive id, that is one document. */
  public void addPartOfDocument(long id) {
    for (long rest = id; rest != 0; rest >>>= 7) {
      text.put(filled++, (byte) (rest & 0x7F));
    }
    addKey(filled, 1);
  }

  /** Adds to the group's totals. */
  public void addTotals(long words, long documents) throws IOException {
    of(0, 0, 0);
    addKey(end, words);
    addKey(end + 1, documents);
  }

  /** Takes no branch to drop a value of 0. */
  private void addKey(int keyEnd, long value) {
    batch.edges[2 * keys] = start;
    batch.edges[2 * keys + 1] = keyEnd;
    values[keys] = value;
    keys += (int) (-value >>> 63);
  }

  /** Passes the waiting keys on to the table's filler. */
  public void flush() throws IOException {
    batch.set(text, keys);
    table.addAll(batch, values);
    text =
        text.capacity() > 2 * USUAL_BYTES ? CountCursor.keyBuffer(new byte[0], USUAL_BYTES) : text;
    keys = 0;
    filled = 0;
  }
}
