package dev.wordmill.tokenize;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.table.CountCursor;
import dev.wordmill.table.WordBatch;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Numbers strings of bytes from 1, in the order in which they are first added, and spells a number
 * again. Number 0 is the empty string. One thread may add; any number may read once it has stopped.
 */
public final class WordIds {
  private static final int FIRST_SLOTS = 16;
  private static final int FIRST_BYTES = 256;

  /** A text that has grown past this is let go of when the words are cleared. */
  private static final int MOST_BYTES_KEPT = 1 << 20;

  /** What a word takes beside its bytes: here, and in the arrays that others index by number. */
  private static final int BYTES_PER_WORD = 64;

  /** Drawn for each run, so that no input can be made to collide. */
  private final long factor = ThreadLocalRandom.current().nextLong() | 1;

  /** All the spellings, end to end. */
  private ByteBuffer text = CountCursor.keyBuffer(new byte[0], FIRST_BYTES);

  /** Word n lies from {@code starts[n]} up to {@code starts[n + 1]}. */
  private int[] starts = new int[FIRST_SLOTS];

  /** A used slot holds the top half of a word's hash above its number. */
  private long[] slots = new long[FIRST_SLOTS];

  /** For each word its marks. It stays short as long as no word has any. */
  private byte[] marks = {};

  private int size = 1;

  /** Returns the word's number, which is new if it equals {@link #size} before the call. */
  public int add(byte[] word, int offset, int length) {
    return add(word, offset, length, 0);
  }

  /** The same spelling with other {@linkplain WordSink#markedWord marks} has another number. */
  public int add(byte[] word, int offset, int length, int wordMarks) {
    int start = starts[size];
    if (start + length + WordBatch.PADDING > text.capacity()) {
      text =
          CountCursor.keyBuffer(text.array(), start + Math.max(length, Math.min(start, 8 << 20)));
    }
    // The copy stays if the word is new. The zeros after it let us read whole longs.
    System.arraycopy(word, offset, text.array(), start, length);
    text.putLong(start + length, 0);
    long hash = hash(start, length);
    int slot = homeOf(hash);
    for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
      int id = (int) slots[slot];
      if (slots[slot] - id == hash && isSpelled(id, start, length) && marks(id) == wordMarks) {
        return id;
      }
    }
    slots[slot] = hash | size;
    if (wordMarks != 0) {
      marks = size < marks.length ? marks : Arrays.copyOf(marks, 2 * size);
      marks[size] = (byte) wordMarks;
    }
    if (size + 2 > starts.length) {
      starts = Arrays.copyOf(starts, 2 * starts.length);
    }
    starts[++size] = start + length;
    if (3L * size > 2L * slots.length) {
      grow();
    }
    return size - 1;
  }

  private long hash(int start, int length) {
    long hash = length;
    for (int i = 0; i < length; i += Long.BYTES) {
      hash = (hash ^ text.getLong(start + i)) * factor;
      hash = (hash ^ (hash >>> 32)) * 0x9E3779B97F4A7C15L;
    }
    return hash & 0xFFFFFFFF00000000L;
  }

  private int homeOf(long hash) {
    return (int) (((hash >>> 32) * slots.length) >>> 32);
  }

  private boolean isSpelled(int id, int start, int length) {
    if (length(id) != length) {
      return false;
    }
    for (int i = 0; i < length; i += Long.BYTES) {
      long mask = -1L >>> (-8 * Math.min(Long.BYTES, length - i));
      if ((text.getLong(starts[id] + i) & mask) != text.getLong(start + i)) {
        return false;
      }
    }
    return true;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    for (long entry : old) {
      if (entry != 0) {
        int slot = homeOf(entry);
        while (slots[slot] != 0) {
          slot = (slot + 1) & (slots.length - 1);
        }
        slots[slot] = entry;
      }
    }
  }

  /** One more than the highest number. */
  public int size() {
    return size;
  }

  /** The spellings, little-endian, with room to read 16 bytes past any. Adding may replace it. */
  public ByteBuffer text() {
    return text;
  }

  public int start(int id) {
    return starts[id];
  }

  public int length(int id) {
    return starts[id + 1] - starts[id];
  }

  public int marks(int id) {
    return id < marks.length ? marks[id] : 0;
  }

  /** A copy of the word's bytes. */
  public byte[] bytes(int id) {
    return Arrays.copyOfRange(text.array(), starts[id], starts[id + 1]);
  }

  public String string(int id) {
    return new String(text.array(), starts[id], length(id), UTF_8);
  }

  /** About how much memory the words take, with the figures that are kept for each number. */
  public long heapBytes() {
    return starts[size] + (long) BYTES_PER_WORD * size;
  }

  public void clear() {
    Arrays.fill(slots, 0);
    Arrays.fill(marks, (byte) 0);
    size = 1;
    if (text.capacity() > MOST_BYTES_KEPT) {
      text = CountCursor.keyBuffer(new byte[0], FIRST_BYTES);
    }
  }
}
