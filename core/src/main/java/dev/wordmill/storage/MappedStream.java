package dev.wordmill.storage;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Reads a large file by copying from the page cache through a mapped window. That is one copy where
 * {@code read} makes two, and it spares the kernel's, which can take a sixth of a whole count.
 *
 * <p>A mapping cannot report a failed disk: the JVM skips the access, and throws an error at some
 * later time. So only a window that is wholly in the cache is used. From the first that is not, the
 * rest of the file is read in the ordinary way, which also reads ahead better.
 */
final class MappedStream extends BulkInputStream {
  /** The size of a huge page. Windows end at its multiples, so that one page can map each. */
  static final int WINDOW_BYTES = 2 << 20;

  /** Mapped pages count as the process's memory, and each unmapping interrupts all its cores. */
  private static final Semaphore FREE_WINDOWS = new Semaphore(8);

  private final File file;
  private final FileChannel channel;
  private final Unmapper unmapper;
  private @Nullable MappedByteBuffer window;
  private long position;
  private boolean triesMapping = true;

  MappedStream(Path path, long position, Unmapper unmapper) throws IOException {
    this.file = path.toFile();
    this.channel = FileChannel.open(path);
    this.position = position;
    this.unmapper = unmapper;
  }

  /** It is synchronized with {@link #close}, since to touch an unmapped window ends the process. */
  @Override
  protected synchronized int readSome(byte[] bytes, int offset, int length) throws IOException {
    int count = triesMapping ? copy(bytes, offset, length) : 0;
    if (count == 0) {
      triesMapping = false;
      unmap();
      count = channel.read(ByteBuffer.wrap(bytes, offset, length), position);
    }
    position += Math.max(0, count);
    return count;
  }

  /**
   * Returns 0 if these bytes have to be read in the ordinary way, which also tells of any fault.
   */
  private int copy(byte[] bytes, int offset, int length) throws IOException {
    MappedByteBuffer source = window != null && window.hasRemaining() ? window : mapNext();
    if (source == null) {
      return 0;
    }
    int count = Math.min(length, source.remaining());
    try {
      source.get(bytes, offset, count);
      // The pages of a file that has been truncated are gone, and what was copied means nothing.
      // The channel is not asked, since an error in the middle of its call would spoil its state.
      return file.length() >= position + count ? count : giveUp();
    } catch (InternalError pageIsGone) {
      return 0;
    }
  }

  /**
   * Compiled code does not throw at once when it has copied from a page that is gone, but when it
   * next calls into the JVM. Running this method for the first time is such a call, so the error
   * arrives while {@link #copy} can still catch it. Were it to come later, the run would end with
   * an internal error in place of the message that the file has become shorter.
   */
  private int giveUp() {
    unmap();
    return 0;
  }

  /** The window at the position, or null unless it can be mapped and is all in the cache. */
  private @Nullable MappedByteBuffer mapNext() throws IOException {
    unmap();
    long end = Math.min(channel.size(), position - position % WINDOW_BYTES + WINDOW_BYTES);
    if (position >= end || !FREE_WINDOWS.tryAcquire()) {
      return null;
    }
    try {
      window = channel.map(FileChannel.MapMode.READ_ONLY, position, end - position);
    } catch (IOException cannotMap) {
      FREE_WINDOWS.release();
      return null;
    }
    return window.isLoaded() ? window : null;
  }

  private void unmap() {
    if (window != null) {
      unmapper.unmap(window);
      window = null;
      FREE_WINDOWS.release();
    }
  }

  @Override
  public synchronized void close() throws IOException {
    unmap();
    channel.close();
  }
}
