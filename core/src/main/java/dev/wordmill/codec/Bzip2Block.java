package dev.wordmill.codec;

import static java.util.Objects.requireNonNull;

import dev.wordmill.work.Workers;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * What lies between two marks of a bzip2 file, dressed as a stream of its own. So any thread can
 * have the library decode it, and check it against its checksum.
 */
final class Bzip2Block {
  /** For each level: the decoder's tables, the text, and the stored bytes in two places. */
  static final int BYTES_PER_LEVEL = 800_000;

  private static final int HEADER_BYTES = 4;

  /** A block holds 100,000 bytes for each level, and more text only where bytes repeat. */
  private static final long TEXT_PER_LEVEL = 125_000;

  final long start;
  final long end;
  final int level;
  final int crc;

  /** False if no mark follows, as at the end of a file that is cut. */
  final boolean isClosed;

  /** Once it has run it lets go of the block, as it may stay in the queue of busy helpers. */
  final FutureTask<?> decoding = new FutureTask<>(this::decode, true);

  private final byte[] stream;
  private final boolean endsFile;
  private byte[] text = {};
  private int position;
  private int length;
  private @Nullable BZip2CompressorInputStream rest;
  private @Nullable IOException failure;

  Bzip2Block(Bzip2Bits bits, long start, long end, int level, boolean isClosed)
      throws EOFException {
    this.start = start;
    this.end = end;
    this.level = level;
    this.isClosed = isClosed;
    this.endsFile = !isClosed && !bits.reaches(end + 1);
    this.crc = (int) bits.get(start + Bzip2Bits.MARK_BITS, Bzip2Bits.CRC_BITS);
    int whole = (int) ((end - start) / 8);
    int odd = (int) ((end - start) % 8);
    stream = new byte[HEADER_BYTES + whole + (isClosed ? 11 : 0)];
    ByteBuffer out = ByteBuffer.wrap(stream).putInt(0, Bzip2Stream.MAGIC << 8 | ('0' + level));
    bits.copy(start, stream, HEADER_BYTES, whole);
    if (isClosed) {
      // The odd bits, the end of a stream, and its checksum, which for one block is the block's.
      long mark = bits.get(end - odd, odd) << Bzip2Bits.MARK_BITS | Bzip2Bits.END_MARK;
      out.putLong(HEADER_BYTES + whole, mark << (16 - odd));
      long checksum = Integer.toUnsignedLong(crc) << (8 - odd);
      stream[HEADER_BYTES + whole + 6] |= (byte) (checksum >>> 32);
      out.putInt(HEADER_BYTES + whole + 7, (int) checksum);
    }
  }

  /** Decodes as much as is usual. Any more is left to {@link #read}. */
  private void decode() {
    text = new byte[(int) Math.min(TEXT_PER_LEVEL * level, 100L * stream.length)];
    BZip2CompressorInputStream decoder = null;
    try {
      decoder = new BZip2CompressorInputStream(new Stored());
      length = IOUtils.read(decoder, text);
      rest = length == text.length ? decoder : null;
    } catch (IOException | RuntimeException e) {
      failure =
          e instanceof IOException ? (IOException) e : new IOException("a block is damaged", e);
      length = decoder == null ? 0 : (int) decoder.getBytesRead();
    }
  }

  /** Waits for the decoding, and returns its failure if it has one. */
  @Nullable IOException await() throws IOException {
    try {
      decoding.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } catch (ExecutionException e) {
      Workers.rethrow(requireNonNull(e.getCause()));
    }
    return failure;
  }

  /** Gives the text, and then its end or the failure. */
  int read(byte[] bytes, int offset, int most) throws IOException {
    if (position < length) {
      int count = Math.min(most, length - position);
      System.arraycopy(text, position, bytes, offset, count);
      position += count;
      return count;
    }
    if (failure != null) {
      throw failure;
    }
    return rest == null ? -1 : rest.read(bytes, offset, most);
  }

  /** The library reads byte by byte, and would word a cut like any damage. */
  @SuppressWarnings("InputStreamSlowMultibyteRead")
  private final class Stored extends InputStream {
    private int next;

    @Override
    public int read() throws EOFException {
      if (next == stream.length && endsFile) {
        throw new EOFException();
      }
      return next < stream.length ? stream[next++] & 0xFF : -1;
    }
  }
}
