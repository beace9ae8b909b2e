package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.BadInputException.Kind;
import dev.wordmill.fault.TooLargeException;
import dev.wordmill.fault.WordmillException;
import dev.wordmill.storage.BulkInputStream;
import dev.wordmill.storage.Failures;
import dev.wordmill.work.MemoryReservation;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A compressed file's content, with every failure of its codec explained and named. */
final class Decompressed extends BulkInputStream {
  private final InputFile file;
  private final StoredBytes stored;
  private final InputStream compressed;
  private final MemoryReservation.Part window;
  private @Nullable InputStream in;
  private final byte[] head = new byte[5];

  /** {@code bytes} are those of {@code stored}, perhaps through a buffer. */
  Decompressed(
      InputFile file, StoredBytes stored, InputStream bytes, MemoryReservation.Part window) {
    this.file = file;
    this.stored = stored;
    this.compressed = CodecStreams.buffered(bytes);
    this.window = window;
  }

  @Override
  protected int readSome(byte[] bytes, int offset, int length) throws IOException {
    int count;
    try {
      if (in == null) {
        compressed.mark(head.length);
        IOUtils.read(compressed, head);
        compressed.reset();
        // A name such as df.parquet.gz may mean the codec inside the file.
        boolean isParquet =
            file.suffix().equals("parquet")
                && Signatures.markedKind(new String(head, ISO_8859_1)) == Signatures.Kind.PARQUET;
        in = isParquet ? compressed : file.codec().decompress(compressed, window);
      }
      do {
        count = in.read(bytes, offset, length);
      } while (count == 0);
    } catch (UncheckedIOException e) {
      throw explain(requireNonNull(e.getCause()));
    } catch (IOException | RuntimeException e) {
      throw explain(e);
    }
    Unpacking unpacking = file.unpacking();
    if (unpacking != null && count > 0) {
      unpacking.add(count);
    }
    return count;
  }

  private IOException explain(Exception cause) {
    IOException readFailure = stored.failure();
    if (readFailure != null) {
      return readFailure;
    }
    if (cause instanceof TooLargeException) {
      return new TooLargeException(
          file + ": was compressed with a window that does not fit in memory");
    }
    // Making room for the window may have failed.
    if (cause instanceof WordmillException || cause instanceof InterruptedIOException) {
      return (IOException) cause;
    }
    if (cause.getCause() instanceof LinkageError) {
      return new IOException(file + ": cannot read: " + cause.getMessage(), cause);
    }
    boolean startsRight = Signatures.mayBe(file.codec(), head);
    // These two are read ahead, so their file may have ended before a fault that is no cut.
    boolean failsWhereItReads =
        startsRight && file.codec() != Codec.BZIP2 && file.codec() != Codec.ZSTD;
    boolean isCut = stored.hasEnded() && (failsWhereItReads || cause instanceof EOFException);
    return BadInputException.damaged(
            file,
            file.codec().suffix(),
            isCut ? "it ends too early" : Failures.reason(cause),
            isCut ? Kind.CUT : startsRight ? Kind.FATAL : Kind.BAD)
        .causedBy(cause);
  }

  @Override
  public void close() throws IOException {
    window.close();
    (in != null ? in : stored).close();
  }
}
