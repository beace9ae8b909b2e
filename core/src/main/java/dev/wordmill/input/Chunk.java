package dev.wordmill.input;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A reusable buffer of whole tokens or whole lines. Its text has not been checked yet. */
public final class Chunk {
  /** This many bytes past the end may be read, so that scanning needs no loop for the tail. */
  public static final int PADDING = 128;

  private byte[] bytes = new byte[PADDING];
  private ByteBuffer longs = view(bytes);
  private int length;

  /** Where the first byte is in the text of its file. */
  long offset;

  /** How many line ends the reader had passed before this chunk, if it reads lines. */
  long linesBefore;

  public byte[] bytes() {
    return bytes;
  }

  /** The same bytes, for reading eight at a time with the first in the lowest bits. */
  public ByteBuffer longs() {
    return longs;
  }

  public int length() {
    return length;
  }

  public void setLength(int length) {
    this.length = length;
  }

  /** Makes room for {@code capacity} bytes, and keeps those that are there. */
  public void reserve(int capacity) {
    if (bytes.length - PADDING < capacity) {
      bytes = Arrays.copyOf(bytes, Math.max(capacity + PADDING, bytes.length + bytes.length / 2));
      longs = view(bytes);
    }
  }

  private static ByteBuffer view(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
