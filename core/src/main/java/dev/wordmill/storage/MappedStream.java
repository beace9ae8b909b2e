package dev.wordmill.storage;

import java.io.File;
import java.io.IOException;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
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

  /** So much is copied by one call, which has the loop compiled sooner than one long call would. */
  private static final int STRETCH = 4 << 10;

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
      copyLongs(source, ByteBuffer.wrap(bytes, offset, count).order(source.order()));
      // The pages of a file that has been truncated are gone, and what was copied means nothing.
      // The channel is not asked, since an error in the middle of its call would spoil its state.
      return file.length() >= position + count ? count : giveUp();
    } catch (InternalError pageIsGone) {
      return 0;
    }
  }

  /**
   * The JDK's own bulk copy is not used. If a page is gone in the middle of that, Java 17 on Arm
   * crashes, whereas a single load is always turned into an error.
   */
  private static void copyLongs(ByteBuffer source, ByteBuffer target) {
    int from = source.position();
    int to = target.position();
    int count = target.remaining();
    for (int done = 0; done < count; done += STRETCH) {
      copyStretch(source, from + done, target, to + done, Math.min(STRETCH, count - done));
    }
    ((Buffer) source).position(from + count);
  }

  private static void copyStretch(
      ByteBuffer source, int from, ByteBuffer target, int to, int count) {
    int i = 0;
    for (; i < count - 7; i += Long.BYTES) {
      target.putLong(to + i, source.getLong(from + i));
    }
    for (; i < count; i++) {
      target.put(to + i, source.get(from + i));
    }
  }

  /**
   * Returns 0. Java code that has read from a page that is gone does not throw at once, but when it
   * next calls into the JVM. Making an array of arrays is always such a call, so the error arrives
   * while {@link #copy} can still catch it, and not later as an internal error.
   */
  private static int giveUp() {
    return new byte[0][0].length;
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
      window.order(ByteOrder.nativeOrder());
      return window.isLoaded() ? window : null;
    } catch (IOException refused) {
      // Some file systems cannot map, and some sandboxes do not tell what is in the cache.
      if (window == null) {
        FREE_WINDOWS.release();
      }
      return null;
    }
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
