package dev.wordmill.input;

import static java.util.Objects.requireNonNull;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.storage.Failures;
import dev.wordmill.storage.Status;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;

/**
 * What one split has read of its file, as proof that the count is of one version of it.
 *
 * <p>A split looks at its file when it has read it. If no split saw a change, all read the file as
 * it was listed. Otherwise the file is read again: it has only been appended to if it is longer,
 * and still has the bytes of every checksum.
 */
public final class ReadChecksum {
  private final FileSplit split;
  private final long from;
  private final long to;
  private final long checksum;
  private final boolean sawChange;

  private ReadChecksum(FileSplit split, long from, long to, long checksum, boolean sawChange) {
    this.split = split;
    this.from = from;
    this.to = to;
    this.checksum = checksum;
    this.sawChange = sawChange;
  }

  /** Looks at a listed file now, and throws if it is plain that it is not the same. */
  static ReadChecksum of(FileSplit split, long from, long to, long checksum) throws IOException {
    InputFile file = split.file();
    Status now = statusOf(file);
    Status listed = requireNonNull(file.listed());
    if (now.exists() && now.size() < listed.size()) {
      throw BadInputException.fatal(
          file + ": cannot read: " + StoredBytes.BECAME_SHORTER, Remedy.NONE);
    }
    if (now.isOtherOrShorterThan(listed)) {
      throw changed(file);
    }
    return new ReadChecksum(split, from, to, checksum, !now.isUntouchedSince(listed));
  }

  /** For a file that is read at any place, and to which nothing can be appended. */
  static void checkUnwritten(InputFile file) throws IOException {
    Status now = statusOf(file);
    Status listed = requireNonNull(file.listed());
    if (now.size() != listed.size() || !now.mayContinue(listed)) {
      throw changed(file);
    }
  }

  /** Throws unless the checksums, which are all those of their files, show one version of each. */
  public static void check(List<ReadChecksum> checksums) throws IOException {
    Set<String> touched = new HashSet<>();
    for (ReadChecksum readChecksum : checksums) {
      if (readChecksum.sawChange) {
        touched.add(readChecksum.split.file().toString());
      }
    }
    for (ReadChecksum readChecksum : checksums) {
      if (!touched.isEmpty() && touched.contains(readChecksum.split.file().toString())) {
        readChecksum.checkAgain();
      }
    }
  }

  private void checkAgain() throws IOException {
    InputFile file = split.file();
    CRC32 again = new CRC32();
    byte[] buffer = new byte[64 << 10];
    long left = to - from;
    try (InputStream in = file.source().open(from, to)) {
      for (int count = 0; count >= 0 && left > 0; ) {
        count = in.read(buffer, 0, (int) Math.min(buffer.length, left));
        again.update(buffer, 0, Math.max(0, count));
        left -= Math.max(0, count);
      }
    } catch (IOException e) {
      throw Failures.cannot("read", file, e);
    }
    if (left > 0
        || again.getValue() != checksum
        || !statusOf(file).mayContinue(requireNonNull(file.listed()))) {
      throw changed(file);
    }
  }

  private static Status statusOf(InputFile file) throws IOException {
    try {
      return file.source().currentStatus();
    } catch (IOException e) {
      throw Failures.cannot("read", file, e);
    }
  }

  private static BadInputException changed(InputFile file) {
    return BadInputException.fatal(
        file + ": was replaced or rewritten while it was being counted", Remedy.NONE);
  }

  public void write(DataOutput out, FileSplit.SourceWriter sources) throws IOException {
    split.write(out, sources);
    out.writeLong(from);
    out.writeLong(to);
    out.writeLong(checksum);
    out.writeBoolean(sawChange);
  }

  public static ReadChecksum read(DataInput in, FileSplit.SourceReader sources) throws IOException {
    return new ReadChecksum(
        FileSplit.read(in, sources), in.readLong(), in.readLong(), in.readLong(), in.readBoolean());
  }
}
