package dev.wordmill.table;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Words on their way into a {@link WordTable}, as stretches of one buffer. */
public final class WordBatch {
  /** This many bytes past the end of any word must be readable. */
  public static final int PADDING = 16;

  /** Enough to overlap cache misses, and few enough that the fetched lines are still there. */
  public static final int CAPACITY = 1024;

  final int[] starts = new int[CAPACITY];
  final int[] lengths = new int[CAPACITY];
  final long[] hashes = new long[CAPACITY];
  ByteBuffer text = ByteBuffer.allocate(0).order(ByteOrder.LITTLE_ENDIAN);
  int size;

  /** Empties the batch. Its next words lie in {@code littleEndianText}, a heap buffer. */
  public void reset(ByteBuffer littleEndianText) {
    text = littleEndianText;
    size = 0;
  }

  public void add(int start, int length) {
    starts[size] = start;
    lengths[size] = length;
    size++;
  }

  public int size() {
    return size;
  }

  public ByteBuffer text() {
    return text;
  }

  public int start(int word) {
    return starts[word];
  }

  public int length(int word) {
    return lengths[word];
  }
}
