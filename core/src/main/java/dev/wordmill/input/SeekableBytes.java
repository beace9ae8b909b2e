package dev.wordmill.input;

import static java.util.Objects.requireNonNull;

import dev.wordmill.storage.Failures;
import dev.wordmill.storage.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads a source at any place. Formats jump seldom and mostly forward, so this keeps one stream
 * open, and opens another only for a long jump or a jump back.
 */
final class SeekableBytes implements SeekableByteChannel {
  private static final int BUFFER_BYTES = 64 << 10;

  /** Reading this much takes about as long as opening a file on another machine. */
  private static final int LONGEST_SKIP = 256 << 10;

  private final Source source;
  private final long size;
  private final Content.Listener listener;
  private final byte[] buffer;
  private @Nullable InputStream in;
  private long bufferStart;
  private int bufferLength;
  private long position;
  private boolean isOpen = true;
  private @Nullable IOException failure;

  /** {@code listener} hears of each read's bytes. */
  SeekableBytes(Source source, long size, Content.Listener listener) {
    this.source = source;
    this.size = size;
    this.listener = listener;
    this.buffer = new byte[(int) Math.min(size, BUFFER_BYTES)];
  }

  @Nullable IOException failure() {
    return failure;
  }

  @Override
  public int read(ByteBuffer target) throws IOException {
    if (position >= size) {
      return -1;
    }
    int count = (int) Math.min(target.remaining(), size - position);
    try {
      for (int left = count; left > 0; ) {
        boolean isStreamHere = in != null && position == bufferStart + bufferLength;
        if (isStreamHere && left > buffer.length && target.hasArray()) {
          readPastBuffer(target, left);
          break;
        }
        while (position < bufferStart || position >= bufferStart + bufferLength) {
          fill(position + left);
        }
        int from = (int) (position - bufferStart);
        int piece = Math.min(left, bufferLength - from);
        target.put(buffer, from, piece);
        position += piece;
        left -= piece;
      }
    } catch (IOException e) {
      failure = e;
      throw e;
    }
    return count;
  }

  /** A long read goes to the stream whole, so that an object store can serve it in one request. */
  private void readPastBuffer(ByteBuffer target, int count) throws IOException {
    try {
      int offset = target.arrayOffset() + target.position();
      if (IOUtils.read(requireNonNull(in), target.array(), offset, count) < count) {
        throw new IOException(StoredBytes.BECAME_SHORTER);
      }
    } catch (IOException e) {
      throw Failures.cannot("read", source, e);
    }
    target.position(target.position() + count);
    position += count;
    bufferStart = position;
    bufferLength = 0;
    listener.hear(count);
  }

  /** Reads a buffer on the way to the position. The caller needs all up to {@code wantedEnd}. */
  private void fill(long wantedEnd) throws IOException {
    try {
      bufferStart += bufferLength;
      bufferLength = 0;
      if (in == null || position < bufferStart || position - bufferStart > LONGEST_SKIP) {
        closeStream();
        bufferStart = position - position % buffer.length;
        in = source.open(bufferStart, wantedEnd + buffer.length - wantedEnd % buffer.length);
      }
      // A network gives small pieces. With a full buffer, a short jump back needs no new stream.
      int count = IOUtils.read(in, buffer);
      if (count == 0) {
        throw new IOException(StoredBytes.BECAME_SHORTER);
      }
      bufferLength = count;
    } catch (IOException e) {
      throw Failures.cannot("read", source, e);
    }
    listener.hear(bufferLength);
  }

  @Override
  public long position() {
    return position;
  }

  @Override
  public SeekableByteChannel position(long newPosition) throws IOException {
    if (newPosition < 0) {
      throw new IOException("an offset is negative");
    }
    position = newPosition;
    return this;
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public int write(ByteBuffer bytes) {
    throw new NonWritableChannelException();
  }

  @Override
  public SeekableByteChannel truncate(long newSize) {
    throw new NonWritableChannelException();
  }

  @Override
  public boolean isOpen() {
    return isOpen;
  }

  private void closeStream() throws IOException {
    InputStream open = in;
    in = null;
    if (open != null) {
      open.close();
    }
  }

  @Override
  public void close() throws IOException {
    isOpen = false;
    closeStream();
  }
}
