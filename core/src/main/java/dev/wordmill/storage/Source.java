package dev.wordmill.storage;

import java.io.IOException;
import java.io.InputStream;

/** Bytes that can be read. {@code toString} gives the name to show in messages. */
public interface Source {
  /** The last part of the path. Its suffix says how the bytes are compressed. */
  String name();

  /** Opens the bytes from {@code offset} on. A pipe is opened once, at 0. */
  InputStream open(long offset) throws IOException;

  /**
   * The same for a reader that expects to stop near {@code likelyEnd}, so that an object store is
   * not asked for the rest. The stream still goes on past there.
   */
  default InputStream open(long offset, long likelyEnd) throws IOException {
    return open(offset);
  }

  /** What is there now, whatever a listing said. Only a file system can tell. */
  default Status currentStatus() throws IOException {
    throw new UnsupportedOperationException();
  }

  /** Whether the bytes come from another machine. */
  default boolean isRemote() {
    return false;
  }

  /** A stream that can be read once, under the names of {@code origin}. */
  static Source of(Source origin, InputStream stream) {
    return of(origin.name(), origin.toString(), stream);
  }

  /** A stream that can be read once. It stays its owner's to close. */
  static Source of(String name, String shown, InputStream stream) {
    return new BorrowedStream(name, shown, stream);
  }
}
