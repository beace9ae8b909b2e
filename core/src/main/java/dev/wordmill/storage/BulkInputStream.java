package dev.wordmill.storage;

import java.io.IOException;
import java.io.InputStream;

/** A stream that is written in terms of reading many bytes at once. */
public abstract class BulkInputStream extends InputStream {
  /** Reads at least one byte and at most {@code length}, or returns -1 at the end. */
  protected abstract int readSome(byte[] bytes, int offset, int length) throws IOException;

  @Override
  public final int read(byte[] bytes, int offset, int length) throws IOException {
    return length == 0 ? 0 : readSome(bytes, offset, length);
  }

  @Override
  public final int read() throws IOException {
    byte[] one = new byte[1];
    return readSome(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }
}
