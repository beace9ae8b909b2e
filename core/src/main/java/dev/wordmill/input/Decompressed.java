package dev.wordmill.input;

import dev.wordmill.storage.BulkInputStream;
import dev.wordmill.storage.Failures;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** A compressed file's content, with every failure of its codec explained and named. */
final class Decompressed extends BulkInputStream {
  private final InputFile file;
  private final StoredBytes stored;
  private final long windowBytes;
  private final InputStream in;

  Decompressed(InputFile file, StoredBytes stored, long windowBytes) throws IOException {
    this.file = file;
    this.stored = stored;
    this.windowBytes = windowBytes;
    try {
      this.in = file.codec().decompress(stored, windowBytes);
    } catch (IOException | RuntimeException e) {
      throw explain(e);
    }
  }

  @Override
  protected int readSome(byte[] bytes, int offset, int length) throws IOException {
    try {
      int count;
      do {
        count = in.read(bytes, offset, length);
      } while (count == 0);
      return count;
    } catch (IOException | RuntimeException e) {
      throw explain(e);
    }
  }

  private IOException explain(Exception cause) {
    IOException readFailure = stored.failure();
    if (readFailure != null) {
      return readFailure;
    }
    if (CodecStreams.isWindowTooLarge(cause)) {
      return BadInputException.tooLarge(
          file + ": was compressed with a window that does not fit in memory", 0, windowBytes + 1);
    }
    if (cause.getCause() instanceof LinkageError) {
      return new IOException(file + ": cannot read: " + cause.getMessage(), cause);
    }
    String detail = cause instanceof EOFException ? "it ends too early" : Failures.reason(cause);
    return new BadInputException(
        file + ": is cut, damaged or not a " + file.codec().suffix() + " file: " + detail, cause);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
