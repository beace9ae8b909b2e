package dev.wordmill.storage;

import java.io.IOException;
import java.io.InputStream;

/** Bytes that can be read. {@code toString} gives the name to show in messages. */
public interface Source {
  /** The last part of the path. Its suffix says how the bytes are compressed. */
  String name();

  /** Opens the bytes from {@code offset} on. A pipe is opened once, at 0. */
  InputStream open(long offset) throws IOException;
}
