package dev.wordmill.format.office;

import dev.wordmill.input.Content;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.util.Arrays;
import org.apache.commons.io.IOUtils;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.io.RandomAccessReadView;

/** A file as PDFBox reads it: byte by byte, jumping back and forth, so recent blocks are kept. */
final class PdfBytes implements RandomAccessRead {
  private static final int BLOCK_BYTES = 16 << 10;
  private static final int MOST_BLOCKS = 64;

  private final SeekableByteChannel channel;
  private final long length;
  private final byte[] cache;
  private final long[] blockInSlot = new long[MOST_BLOCKS];
  private long position;

  PdfBytes(Content content) throws IOException {
    channel = content.seekable();
    length = channel.size();
    int cacheBytes = (int) Math.min(length, (long) MOST_BLOCKS * BLOCK_BYTES);
    content.claim(cacheBytes);
    cache = new byte[cacheBytes];
    Arrays.fill(blockInSlot, -1);
  }

  /** Where the byte at the position is in the cache. */
  private int load() throws IOException {
    long block = position / BLOCK_BYTES;
    int slot = (int) (block % MOST_BLOCKS);
    if (blockInSlot[slot] != block) {
      long start = block * BLOCK_BYTES;
      int size = (int) Math.min(BLOCK_BYTES, length - start);
      IOUtils.readFully(channel.position(start), ByteBuffer.wrap(cache, slot * BLOCK_BYTES, size));
      blockInSlot[slot] = block;
    }
    return slot * BLOCK_BYTES + (int) (position % BLOCK_BYTES);
  }

  @Override
  public int read() throws IOException {
    if (isEOF()) {
      return -1;
    }
    int next = cache[load()] & 0xFF;
    position++;
    return next;
  }

  @Override
  public int read(byte[] bytes, int offset, int wanted) throws IOException {
    if (isEOF()) {
      return -1;
    }
    int total = (int) Math.min(wanted, length - position);
    for (int done = 0; done < total; ) {
      int from = load();
      int count = Math.min(total - done, BLOCK_BYTES - from % BLOCK_BYTES);
      System.arraycopy(cache, from, bytes, offset + done, count);
      position += count;
      done += count;
    }
    return total;
  }

  @Override
  public long getPosition() {
    return position;
  }

  @Override
  public void seek(long target) throws IOException {
    if (target < 0) {
      throw new IOException("an offset is negative");
    }
    position = Math.min(target, length);
  }

  @Override
  public long length() {
    return length;
  }

  @Override
  public boolean isEOF() {
    return position >= length;
  }

  @Override
  public RandomAccessReadView createView(long start, long size) {
    return new RandomAccessReadView(this, start, size);
  }

  @Override
  public boolean isClosed() {
    return !channel.isOpen();
  }

  /** The channel belongs to the content. */
  @Override
  public void close() {}
}
