package dev.wordmill.codec;

import dev.wordmill.storage.BulkInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the joined streams of a gzip file, one after the other. Unlike the library's own loop, it
 * accepts the zero bytes with which tapes and block devices pad a file, and gives out all that was
 * decoded before a failure.
 */
public final class JoinedStreams extends BulkInputStream {
  private final InputStream stored;

  private @Nullable CompressorInputStream stream;
  private @Nullable IOException failure;

  /** {@code stored} supports marks, so that a stream can give back what it has read ahead. */
  public JoinedStreams(InputStream stored) throws IOException {
    this.stored = stored;

    startStream();
  }

  private void startStream() throws IOException {
    stream = new GzipCompressorInputStream(CloseShieldInputStream.wrap(stored));
  }

  @Override
  protected int readSome(byte[] bytes, int offset, int length) throws IOException {
    while (stream != null && failure == null) {
      long before = stream.getBytesRead();
      try {
        int count = stream.read(bytes, offset, length);
        if (count >= 0) {
          return count;
        }
      } catch (IOException e) {
        failure = e;
        if (stream.getBytesRead() == before) {
          throw e;
        }
        return (int) (stream.getBytesRead() - before);
      }
      stream.close();
      stream = null;
      if (!onlyPaddingFollows(stored)) {
        startStream();
      }
    }
    if (failure != null) {
      throw failure;
    }
    return -1;
  }

  /** Reads to the end if a zero byte is next. More data after zeros means a hole in the file. */
  static boolean onlyPaddingFollows(InputStream in) throws IOException {
    in.mark(1);
    int next = in.read();
    if (next > 0) {
      in.reset();
      return false;
    }
    while (next == 0) {
      next = in.read();
    }
    if (next > 0) {
      throw new IOException("data follows a run of zero bytes");
    }
    return true;
  }

  @Override
  public void close() throws IOException {
    try {
      if (stream != null) {
        stream.close();
      }
    } finally {
      stored.close();
    }
  }
}
