package dev.wordmill.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Builds keys of several parts, which sort by each part in turn. Strings are written as in {@link
 * Tuples}. One instance builds any number of keys, on one thread.
 */
public final class TupleKey {
  private ByteBuffer key = ByteBuffer.allocate(256);

  /** Starts a new key. */
  public TupleKey clear() {
    key.clear();
    return this;
  }

  /** Adds an ASCII letter that says what kind of key this is. */
  public TupleKey tag(char letter) {
    reserve(1).put((byte) letter);
    return this;
  }

  /** Adds a number, which is taken as unsigned. Smaller ones sort first. */
  public TupleKey number(long number) {
    return number(number, 0);
  }

  /** The same, but larger ones sort first. */
  public TupleKey descending(long number) {
    return number(number, -1);
  }

  /**
   * Writes how many bytes the number needs, and then those, all with the bits of a mask flipped.
   */
  private TupleKey number(long number, int mask) {
    int bytes = Long.BYTES - Long.numberOfLeadingZeros(number) / Byte.SIZE;
    // The length keeps only four bits. After a string's end, the byte 0xFF would mean that the end
    // is a NUL inside the string.
    reserve(1 + bytes).put((byte) ((bytes ^ mask) & 0xF));
    for (int shift = Byte.SIZE * (bytes - 1); shift >= 0; shift -= Byte.SIZE) {
      key.put((byte) ((number >>> shift) ^ mask));
    }
    return this;
  }

  public TupleKey string(String text) {
    return string(text.getBytes(UTF_8));
  }

  public TupleKey string(byte[] utf8) {
    return string(utf8, 0, utf8.length);
  }

  public TupleKey string(byte[] utf8, int offset, int length) {
    int escapes = 0;
    for (int i = offset; i < offset + length; i++) {
      escapes += utf8[i] == Tuples.END ? 1 : 0;
    }
    reserve(length + escapes + 1);
    key.position(Tuples.put(utf8, offset, offset + length, key.array(), key.position()));
    key.put(Tuples.END);
    return this;
  }

  /** Adds bytes as they are. To read on after them, one has to know their length. */
  public TupleKey raw(byte[] bytes) {
    return raw(bytes, bytes.length);
  }

  public TupleKey raw(byte[] bytes, int length) {
    reserve(length).put(bytes, 0, length);
    return this;
  }

  private ByteBuffer reserve(int more) {
    if (key.remaining() < more) {
      key =
          ByteBuffer.allocate(key.position() + more + (key.position() + more) / 8 + 256)
              .put(key.array(), 0, key.position());
    }
    return key;
  }

  /** An array that starts with the key. */
  public byte[] array() {
    return key.array();
  }

  public int length() {
    return key.position();
  }

  public byte[] toBytes() {
    return Arrays.copyOf(key.array(), key.position());
  }

  /** Reads the parts of one key, in the order in which they were added. */
  public static final class Reader {
    private final byte[] key;
    private final int length;
    private int at;

    /** Reads the cursor's current key, and must not be used once that has moved on. */
    public Reader(CountCursor cursor) {
      this(cursor.key(), 0, cursor.length());
    }

    public Reader(byte[] key, int from, int to) {
      this.key = key;
      this.at = from;
      this.length = to;
    }

    public boolean hasMore() {
      return at < length;
    }

    public char tag() {
      return (char) key[at++];
    }

    public long number() {
      return number(0);
    }

    public long descending() {
      return number(-1);
    }

    private long number(int mask) {
      long number = 0;
      for (int left = (key[at++] ^ mask) & 0xF; left > 0; left--) {
        number = number << Byte.SIZE | ((key[at++] ^ mask) & 0xFF);
      }
      return number;
    }

    public byte[] utf8() {
      int end = Tuples.endOf(key, at, length);
      byte[] text = new byte[end - at];
      int size = Tuples.get(key, at, end, text);
      at = end + 1;
      return size == text.length ? text : Arrays.copyOf(text, size);
    }

    /** The bytes that have not been read. */
    public byte[] rest() {
      return Arrays.copyOfRange(key, at, length);
    }

    public String string() {
      return new String(utf8(), UTF_8);
    }
  }
}
