package dev.wordmill.input;

import dev.wordmill.storage.BulkInputStream;
import dev.wordmill.storage.Failures;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A split's file as it is stored. Reports progress, and notices if the file is cut short or
 * replaced.
 */
final class StoredBytes extends BulkInputStream {
  /** Files in /sys claim to fill a page, whatever they hold. */
  private static final long LARGEST_PSEUDO_FILE = 64 << 10;

  private final InputFile file;
  private final boolean isWholeFile;
  private final LongConsumer progress;
  private final InputStream in;
  private long position;
  private long reported;
  private long reportLimit;
  private @Nullable IOException failure;

  StoredBytes(Split split, long offset, LongConsumer progress) throws IOException {
    this.file = split.file();
    this.isWholeFile = split.isWhole();
    this.progress = progress;
    this.position = offset;
    this.reported = split.start();
    this.reportLimit = split.end();
    try {
      this.in = file.source().open(offset);
    } catch (IOException e) {
      throw Failures.cannot("read", file, e);
    }
  }

  /** Reports progress past the split's end too, as this reader has taken over the whole file. */
  void reportAll() {
    reportLimit = Long.MAX_VALUE;
    report();
  }

  /** Why reading failed, if it did, so that this is not mistaken for damaged content. */
  @Nullable IOException failure() {
    return failure;
  }

  @Override
  protected int readSome(byte[] bytes, int offset, int length) throws IOException {
    int count;
    try {
      count = in.read(bytes, offset, length);
      if (count < 0 && position < file.size() && file.size() > LARGEST_PSEUDO_FILE) {
        throw new IOException("it became shorter while it was being counted");
      }
    } catch (IOException e) {
      failure = Failures.cannot("read", file, e);
      throw failure;
    }
    position += Math.max(0, count);
    report();
    return count;
  }

  private void report() {
    long fresh = Math.min(position, reportLimit) - reported;
    if (fresh > 0) {
      reported += fresh;
      progress.accept(fresh);
    }
  }

  @Override
  public void close() throws IOException {
    in.close();
    // Splits are opened one by one, so they might otherwise add up halves of two different texts.
    if (!isWholeFile && file.hasChanged()) {
      throw new BadInputException(file + ": was replaced or rewritten while it was being counted");
    }
  }
}
