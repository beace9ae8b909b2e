package dev.wordmill.codec;

import dev.wordmill.storage.BulkInputStream;
import dev.wordmill.work.MemoryReservation;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.apache.commons.io.IOUtils;

/**
 * Passes zstd's frames on unchanged, and claims the window of each before the decoder sees it. The
 * library takes that memory outside the heap, and does not say how much. What is no frame passes
 * too, for the library to refuse. The layout is that of RFC 8878.
 */
public final class ZstdFrames extends BulkInputStream {
  private static final int MAGIC = 0xFD2FB528;
  private static final int SKIPPABLE_MAGIC = 0x184D2A50;
  private static final int LONGEST_HEADER = 18;
  private static final int BLOCK_HEADER = 3;
  private static final int RUN_BLOCK = 1;

  /** The decoder's tables, and its buffers for a block. */
  private static final int BESIDE_WINDOW = 512 << 10;

  private final InputStream in;
  private final MemoryReservation.Part window;
  private final ByteBuffer header =
      ByteBuffer.allocate(LONGEST_HEADER + Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
  private long untilHeader;
  private boolean isInFrame;
  private int checksumBytes;

  /** {@code in} supports marks. */
  public ZstdFrames(InputStream in, MemoryReservation.Part window) {
    this.in = in;
    this.window = window;
  }

  @Override
  protected int readSome(byte[] bytes, int offset, int length) throws IOException {
    boolean isBetweenFrames = untilHeader == 0 && !isInFrame;
    if (untilHeader == 0) {
      Arrays.fill(header.array(), (byte) 0);
      in.mark(LONGEST_HEADER);
      IOUtils.read(in, header.array(), 0, LONGEST_HEADER);
      in.reset();
      untilHeader = isInFrame ? block() : frame();
    }
    int count = in.read(bytes, offset, (int) Math.min(length, untilHeader));
    if (count < 0 && !isBetweenFrames) {
      throw new EOFException();
    }
    untilHeader -= Math.max(0, count);
    return count;
  }

  /** Returns the length of the header, or of the whole frame if it has no blocks. */
  private long frame() throws IOException {
    if ((header.getInt(0) & ~0xF) == SKIPPABLE_MAGIC) {
      return 8 + Integer.toUnsignedLong(header.getInt(4));
    }
    if (header.getInt(0) != MAGIC) {
      return Long.MAX_VALUE;
    }
    int flags = header.get(4) & 0xFF;
    boolean isOneSegment = (flags & 0x20) != 0;
    int sizeAt = (isOneSegment ? 5 : 6) + (1 << (flags & 3)) / 2;
    int sizeBytes = flags >>> 6 == 0 && !isOneSegment ? 0 : 1 << (flags >>> 6);
    long needed = Long.MAX_VALUE / 2;
    if (!isOneSegment) {
      int descriptor = header.get(5) & 0xFF;
      needed = (8L + (descriptor & 7)) << (7 + (descriptor >>> 3));
    }
    long size = header.getLong(sizeAt) & (-1L >>> (-8 * sizeBytes));
    if (sizeBytes > 0 && size >= 0) {
      needed = Math.min(needed, size);
    }
    window.claim(Math.max(0, needed + BESIDE_WINDOW - window.bytes()));
    checksumBytes = flags & 4;
    isInFrame = true;
    return (long) sizeAt + sizeBytes;
  }

  /** Returns its length, with the checksum that follows the last. */
  private long block() {
    int fields = header.getInt(0) & 0xFFFFFF;
    isInFrame = (fields & 1) == 0;
    int content = (fields >>> 1 & 3) == RUN_BLOCK ? 1 : fields >>> 3;
    return (long) BLOCK_HEADER + content + (isInFrame ? 0 : checksumBytes);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
