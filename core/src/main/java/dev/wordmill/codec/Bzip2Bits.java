package dev.wordmill.codec;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * The stored bits of a bzip2 file, of which a stretch is in memory. Its blocks and the ends of its
 * streams start with marks of 48 bits, at any bit. Places are numbers of bits from the file's
 * start.
 */
final class Bzip2Bits {
  static final long BLOCK_MARK = 0x314159265359L;
  static final long END_MARK = 0x177245385090L;
  static final int MARK_BITS = 48;
  static final int CRC_BITS = 32;

  private static final int READ_BYTES = 32 << 10;

  /** The bytes that can be the last but one of those that hold a mark. */
  private static final boolean[] NEAR_END_OF_MARK = new boolean[256];

  static {
    for (int shift = 0; shift < 8; shift++) {
      NEAR_END_OF_MARK[(int) (BLOCK_MARK << shift >>> 8) & 0xFF] = true;
      NEAR_END_OF_MARK[(int) (END_MARK << shift >>> 8) & 0xFF] = true;
    }
  }

  private final InputStream in;
  private byte[] bytes = new byte[READ_BYTES];
  private long firstByte;
  private int length;
  private long neededFrom;
  private boolean hasEnded;
  private @Nullable IOException failure;

  Bzip2Bits(InputStream in) {
    this.in = in;
  }

  /** Says that nothing before this place will be asked for again. */
  void dropBefore(long place) {
    neededFrom = place / 8;
  }

  /** Whether the file has all bits before this place. A failure to read counts as its end. */
  boolean reaches(long place) {
    while (end() < place && !hasEnded) {
      readMore();
    }
    return end() >= place;
  }

  /** Where the bits end that have been read. */
  long end() {
    return 8 * (firstByte + length);
  }

  /** Throws what has been taken for the end, once all before it is used. */
  void checkSound() throws IOException {
    if (failure != null) {
      throw failure;
    }
  }

  private void readMore() {
    if (length == bytes.length) {
      int dropped = (int) (neededFrom - firstByte);
      length -= dropped;
      firstByte += dropped;
      byte[] roomy = 2 * length > bytes.length ? new byte[2 * bytes.length] : bytes;
      System.arraycopy(bytes, dropped, roomy, 0, length);
      bytes = roomy;
    }
    try {
      int count = in.read(bytes, length, Math.min(READ_BYTES, bytes.length - length));
      hasEnded = count < 0;
      length += Math.max(0, count);
    } catch (IOException e) {
      failure = e;
      hasEnded = true;
    }
  }

  /** Up to 56 bits as a number. */
  long get(long place, int count) throws EOFException {
    if (!reaches(place + count)) {
      throw new EOFException();
    }
    long bits = 0;
    for (long at = place / 8; 8 * at < place + count; at++) {
      bits = bits << 8 | (bytes[(int) (at - firstByte)] & 0xFF);
    }
    return bits >>> (-(place + count) & 7) & ((1L << count) - 1);
  }

  /** The first place from {@code from} on that looks like a mark, or -1 if none is in reach. */
  long nextMark(long from, long limit) {
    long recent = 0;
    for (long at = from / 8; 8 * at < limit && reaches(8 * at + 8); at++) {
      recent = recent << 8 | (bytes[(int) (at - firstByte)] & 0xFF);
      for (int shift = 7; NEAR_END_OF_MARK[(int) (recent >>> 8) & 0xFF] && shift >= 0; shift--) {
        long bits = recent >>> shift & ((1L << MARK_BITS) - 1);
        long place = 8 * at + 8 - shift - MARK_BITS;
        if ((bits == BLOCK_MARK || bits == END_MARK) && place >= from) {
          return place;
        }
      }
    }
    return -1;
  }

  /** Copies the whole bytes that start at a place, which need not be that of a byte. */
  void copy(long place, byte[] target, int offset, int count) {
    int start = (int) (place / 8 - firstByte);
    int shift = (int) (place % 8);
    for (int i = 0; i < count; i++) {
      int next = shift == 0 ? 0 : bytes[start + i + 1] & 0xFF;
      target[offset + i] = (byte) (bytes[start + i] << shift | next >>> (8 - shift));
    }
  }
}
