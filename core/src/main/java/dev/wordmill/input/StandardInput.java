package dev.wordmill.input;

import dev.wordmill.storage.BulkInputStream;
import dev.wordmill.storage.Source;
import java.io.IOException;
import java.io.InputStream;

/** The stream behind {@code -}. It belongs to the caller, so it is never closed. */
final class StandardInput extends BulkInputStream implements Source {
  private final InputStream stream;

  StandardInput(InputStream stream) {
    this.stream = stream;
  }

  @Override
  public String name() {
    return "-";
  }

  @Override
  public InputStream open(long offset) {
    return this;
  }

  @Override
  protected int readSome(byte[] bytes, int offset, int length) throws IOException {
    return stream.read(bytes, offset, length);
  }

  @Override
  public String toString() {
    return "standard input";
  }
}
