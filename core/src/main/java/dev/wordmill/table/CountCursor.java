package dev.wordmill.table;

import dev.wordmill.api.Api;
import dev.wordmill.api.Internal;
import dev.wordmill.work.UnsignedBytes;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Walks over keys and their counts, in the order of their unsigned bytes. It starts before the
 * first. What it shows is valid until the next call of {@link #next}.
 */
@Api
public abstract class CountCursor implements Closeable {
  // Fields, not abstract methods: a merge reads them for every comparison, from cursors of
  // different kinds.
  private ByteBuffer key = ByteBuffer.allocate(0);
  private int length;
  private long count;

  /** Moves on, or returns false after the last key. */
  public abstract boolean next() throws IOException;

  /** An array that starts with the key. It must not be changed. */
  public final byte[] key() {
    return key.array();
  }

  public final int length() {
    return length;
  }

  public final long count() {
    return count;
  }

  /** How many bytes the current key and another have in common at the start. */
  @Internal
  public final int sharedPrefix(ByteBuffer otherKey, int otherLength) {
    int limit = Math.min(length, otherLength);
    for (int i = 0; i < limit; i += 8) {
      long difference = key.getLong(i) ^ otherKey.getLong(i);
      if (difference != 0) {
        return Math.min(limit, i + (Long.numberOfTrailingZeros(difference) >>> 3));
      }
    }
    return limit;
  }

  /** The same for the current keys of two cursors. */
  @Internal
  public final int sharedPrefix(CountCursor other) {
    return sharedPrefix(other.key, other.length);
  }

  /** Compares the current key with one in a buffer from {@link #keyBuffer}. */
  @Internal
  public final int compareKey(ByteBuffer otherKey, int otherLength) {
    int shared = sharedPrefix(otherKey, otherLength);
    return shared == Math.min(length, otherLength)
        ? length - otherLength
        : UnsignedBytes.compare(key.get(shared), otherKey.get(shared));
  }

  /** Four bytes of the key as an unsigned big-endian number. Past its end they are arbitrary. */
  @Internal
  public final long fourBytes(int offset) {
    return Integer.reverseBytes(key.getInt(offset)) & 0xFFFFFFFFL;
  }

  /** Sets what the cursor shows. The key is little-endian, with room to read past its end. */
  protected final void show(ByteBuffer key, int length, long count) {
    // Storing a reference costs a write barrier, and the buffer rarely changes.
    if (!isShowing(key)) {
      this.key = key;
    }
    this.length = length;
    this.count = count;
  }

  @SuppressWarnings("ReferenceEquality")
  private boolean isShowing(ByteBuffer buffer) {
    return key == buffer;
  }

  /** A buffer for a key of up to {@code capacity} bytes, which starts like {@code content}. */
  @Internal
  public static ByteBuffer keyBuffer(byte[] content, int capacity) {
    return ByteBuffer.wrap(Arrays.copyOf(content, capacity + WordBatch.PADDING))
        .order(ByteOrder.LITTLE_ENDIAN);
  }

  /** {@code buffer} if it has room for a key of {@code length} bytes, or else a larger copy. */
  @Internal
  public static ByteBuffer withRoom(ByteBuffer buffer, int length) {
    return length + WordBatch.PADDING <= buffer.capacity()
        ? buffer
        : keyBuffer(buffer.array(), length + Math.min(length / 8, 64 << 10) + 32);
  }

  @Override
  public void close() throws IOException {}
}
