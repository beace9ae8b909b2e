package dev.wordmill.input;

import static java.util.Objects.requireNonNull;

import dev.wordmill.fault.BadInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A reusable buffer of whole tokens or whole lines, with the places at which values end. A value is
 * a cell, a field or a file: no n-gram or phrase reaches from one into the next.
 */
public class Chunk {
  /** This many bytes past the end may be read, so that scanning needs no loop for the tail. */
  public static final int PADDING = 128;

  private static final long ONES = 0x0101010101010101L;

  private byte[] bytes = new byte[PADDING];
  private ByteBuffer longs = view(bytes);
  private int length;
  private int[] ends = {};
  private int endCount;

  // Where the text is in its file, if it is as it was read.
  private @Nullable TextPlaces places;
  private long offset;
  private long linesBefore;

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

  /** Also forgets the ends past the new length. */
  public void setLength(int length) {
    this.length = length;
    while (endCount > 0 && ends[endCount - 1] > length) {
      endCount--;
    }
  }

  public void clear() {

    length = 0;
    endCount = 0;
  }

  /** Makes room for {@code capacity} bytes, and keeps those that are there. */
  public void reserve(int capacity) {
    if (bytes.length - PADDING < capacity) {
      bytes = Arrays.copyOf(bytes, Math.max(capacity + PADDING, bytes.length + bytes.length / 2));
      longs = view(bytes);
    }
  }

  /** Lets go of the bytes, and their text, if there is room for more than so many. */
  public void shrinkTo(int capacity) {
    if (bytes.length - PADDING > capacity) {
      clear();
      bytes = new byte[PADDING];
      longs = view(bytes);
      ends = new int[0];
    }
  }

  private static ByteBuffer view(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  public void append(byte[] text, int from, int to) {
    reserve(length + to - from);
    System.arraycopy(text, from, bytes, length, to - from);
    length += to - from;
  }

  /** Where the byte next occurs from {@code from} on, or else the length. */
  public int indexOf(byte sought, int from) {
    return ByteSearch.indexOf(longs, sought, from, length);
  }

  /** Where the next line feed or carriage return is, or else the length. */
  public int indexOfLineEnd(int from) {
    return ByteSearch.indexOfEither(longs, (byte) '\n', (byte) '\r', from, length);
  }

  /** Where the next line feed, NUL or byte outside ASCII is, or else the length. */
  public int endOfPlainLine(int from) {
    for (int at = from; at < length; at += 4 * Long.BYTES) {
      long suspects =
          suspect(longs.getLong(at))
              | suspect(longs.getLong(at + 8))
              | suspect(longs.getLong(at + 16))
              | suspect(longs.getLong(at + 24));
      for (int i = 0; (suspects & ONES << 7) != 0 && i < 4 * Long.BYTES; i += Long.BYTES) {
        long found = unusual(longs.getLong(at + i));
        if (found != 0) {
          return Math.min(length, at + i + Long.numberOfTrailingZeros(found) / 8);
        }
      }
    }
    return length;
  }

  /** A cheaper test than {@link #unusual}, which a tab fails too. */
  private static long suspect(long bytes) {
    return bytes | (bytes - ('\n' + 1) * ONES);
  }

  /** Subtracting sets the top bit of a zero byte. Bits past the first may be wrong. */
  private static long unusual(long bytes) {
    return (bytes | (bytes - ONES) | ((bytes ^ ('\n' * ONES)) - ONES)) & ONES << 7;
  }

  /** How many line feeds it holds. */
  int countLines() {
    int lines = 0;
    for (int at = indexOf((byte) '\n', 0); at < length; at = indexOf((byte) '\n', at + 1)) {
      lines++;
    }
    return lines;
  }

  /** Says that a value ends before {@code index}. No n-gram reaches across. */
  public void addEnd(int index) {
    if (endCount == ends.length) {
      ends = Arrays.copyOf(ends, 16 + 2 * endCount);
    }

    ends[endCount++] = index;
  }

  public int endCount() {
    return endCount;
  }

  /** The ends, in order. */
  public int end(int number) {
    return ends[number];
  }

  /** The number of the first end that lies after {@code place}, or else {@link #endCount}. */
  public int firstEndAfter(int place) {
    int low = 0;
    for (int high = endCount; low < high; ) {
      int middle = (low + high) >>> 1;
      if (ends[middle] <= place) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  public void copyFrom(Chunk other) {
    clear();
    append(other.bytes, 0, other.length);
    for (int i = 0; i < other.endCount; i++) {
      addEnd(other.ends[i]);
    }

    places = other.places;
    offset = other.offset;
    linesBefore = other.linesBefore;
  }

  /** Says where the first byte is. {@code linesBefore} is known only in a first split. */
  public void setOrigin(TextPlaces places, long offset, long linesBefore) {
    this.places = places;
    this.offset = offset;
    this.linesBefore = linesBefore;
  }

  public InputFile file() {
    return requireNonNull(places).file();
  }

  public long offset() {
    return offset;
  }

  public boolean isInFirstSplit() {
    return requireNonNull(places).isFirstSplit();
  }

  /** See {@link #setOrigin}. */
  public long linesBefore() {
    return linesBefore;
  }

  /** The error for the NUL or the invalid byte at {@code index}. */
  BadInputException notText(int index) {
    return requireNonNull(places).notText(offset + index, bytes[index]);
  }

  /** Names the line that starts at {@code index}. This may read the file again. */
  public String lineAt(int index) throws IOException {
    return requireNonNull(places)
        .line(offset + index, linesBefore + TextPlaces.countLines(bytes, index));
  }
}
