package dev.wordmill.input;

import dev.wordmill.fault.WordmillException;
import dev.wordmill.storage.BulkInputStream;
import dev.wordmill.storage.Failures;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A file's bytes as they are stored, from one place on, with a checksum of those that were read.
 */
final class StoredBytes extends BulkInputStream {
  static final String BECAME_SHORTER = "it became shorter while it was being counted";

  /** Files in /sys claim to fill a page, whatever they hold. */
  private static final long LARGEST_PSEUDO_FILE = 64 << 10;

  /** A split reads past its end to finish a word or a line, which mostly takes less than this. */
  private static final int OVERSHOOT = 16 << 10;

  private final InputFile file;
  private final Content.Listener listener;
  private final InputStream in;
  private final CRC32 checksum = new CRC32();
  private final long start;
  private long position;
  private int reads;
  private boolean hasEnded;
  private @Nullable IOException failure;

  /** Reading may go on past {@code end}. {@code listener} hears each new position. */
  StoredBytes(InputFile file, long offset, long end, Content.Listener listener) throws IOException {
    this.file = file;
    this.listener = listener;
    this.start = offset;
    this.position = offset;
    try {
      this.in =
          file.size() == InputFile.UNKNOWN_SIZE
              ? file.source().open(offset)
              : file.source().open(offset, Math.min(end, file.size() - OVERSHOOT) + OVERSHOOT);
    } catch (IOException e) {
      throw named(e);
    }
  }

  /** Why reading failed, if it did, so that this is not mistaken for damaged content. */
  @Nullable IOException failure() {
    return failure;
  }

  /** Whether someone has asked for more than the file has. */
  boolean hasEnded() {
    return hasEnded;
  }

  /** Null if one read gave the whole file as it was listed, as that cannot be a mix of versions. */
  @Nullable ReadChecksum readChecksum(FileSplit split) throws IOException {
    boolean wasOneRead = split.isWhole() && reads <= 1 && position == file.size();
    return wasOneRead ? null : ReadChecksum.of(split, start, position, checksum.getValue());
  }

  @Override
  protected int readSome(byte[] bytes, int offset, int length) throws IOException {
    try {
      int count = readNamed(bytes, offset, length);
      hasEnded = count < 0;
      if (!hasEnded) {
        checksum.update(bytes, offset, count);
        position += count;
        reads = Math.min(2, reads + 1);
        listener.hear(position);
      }
      return count;
    } catch (IOException e) {
      failure = e;
      throw e;
    }
  }

  private int readNamed(byte[] bytes, int offset, int length) throws IOException {
    try {
      int count = hasEnded ? -1 : in.read(bytes, offset, length);
      if (count < 0 && position < file.size() && file.size() > LARGEST_PSEUDO_FILE) {
        throw new IOException(BECAME_SHORTER);
      }
      return count;
    } catch (IOException e) {
      throw named(e);
    }
  }

  /** An archive has put the failures of its members into words already. */
  private IOException named(IOException cause) {
    return file.isMember() || cause instanceof WordmillException
        ? cause
        : Failures.cannot("read", file, cause);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
