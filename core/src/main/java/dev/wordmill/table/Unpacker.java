package dev.wordmill.table;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Turns the records of an {@link Arena} back into bytes, in a buffer that it reuses. */
final class Unpacker {
  private final Arena arena;
  private final int prefixLength;
  private ByteBuffer buffer = allocate(64);
  private int length;
  private long count;

  /** With a {@code prefixLength} of 2, each word comes behind the number of its part. */
  Unpacker(Arena arena, int prefixLength) {
    this.arena = arena;
    this.prefixLength = prefixLength;
  }

  void load(int entry) {
    long[] page = arena.page(entry);
    int at = arena.offset(entry);
    long lengthAndPart = page[at + Arena.LENGTH];
    length = prefixLength + (int) lengthAndPart;
    count = page[at + Arena.COUNT];
    if (buffer.capacity() < length + WordBatch.PADDING) {
      buffer = allocate(length + length / 8 + 2 * WordBatch.PADDING);
    }
    buffer.putShort(0, Short.reverseBytes((short) (lengthAndPart >>> 32)));
    buffer.putLong(prefixLength, page[at + Arena.KEY]);
    buffer.putLong(prefixLength + 8, page[at + Arena.KEY + 1]);
    int from = at + Arena.KEY + 2;
    for (int to = prefixLength + Packing.SHORT; to < length; to += 8) {
      buffer.putLong(to, page[from++]);
    }
  }

  /** The same bytes as {@link #bytes}, little-endian, with padding. */
  ByteBuffer buffer() {
    return buffer;
  }

  byte[] bytes() {
    return buffer.array();
  }

  int length() {
    return length;
  }

  long count() {
    return count;
  }

  private static ByteBuffer allocate(int capacity) {
    return ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN);
  }
}
