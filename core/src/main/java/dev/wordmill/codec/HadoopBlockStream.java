package dev.wordmill.codec;

import dev.wordmill.storage.BulkInputStream;
import dev.wordmill.work.MemoryReservation;
import io.airlift.compress.Decompressor;
import java.io.DataInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Reads Hadoop's framing of snappy and LZ4, in which a block is its raw length, then compressed
 * chunks, each behind its own length. Hadoop's and aircompressor's readers take some cuts inside a
 * block for the end of the file; this one does not. A cut between blocks cannot be seen.
 */
public final class HadoopBlockStream extends BulkInputStream {
  /** The first bytes of the formats that the lz4 and snappy tools write. */
  private static final int LZ4_FRAME = 0x04224D18;

  private static final int SNAPPY_FRAME = 0xFF060000;

  private final DataInputStream in;
  private final Decompressor decompressor;
  private final MemoryReservation.Part window;
  private final int largestChunk;
  private byte[] compressed = new byte[0];
  private byte[] raw = new byte[0];
  private int position;
  private int limit;
  private int leftInBlock;

  public HadoopBlockStream(
      InputStream in, Decompressor decompressor, MemoryReservation.Part window) {
    this.window = window;
    this.in = new DataInputStream(in);
    this.decompressor = decompressor;
    this.largestChunk = (int) Math.min(window.room() / 2, 64 << 20);
  }

  @Override
  protected int readSome(byte[] bytes, int offset, int length) throws IOException {
    while (position == limit) {
      if (leftInBlock > 0) {
        readChunk();
      } else if (!startBlock()) {
        return -1;
      }
    }
    int count = Math.min(length, limit - position);
    System.arraycopy(raw, position, bytes, offset, count);
    position += count;
    return count;
  }

  private boolean startBlock() throws IOException {
    int first = in.read();
    if (first < 0) {
      return false;
    }
    leftInBlock = first << 24 | in.readUnsignedByte() << 16 | in.readUnsignedShort();
    if (leftInBlock == LZ4_FRAME || leftInBlock == SNAPPY_FRAME) {
      throw new IOException("it is in the command-line tool's format, not Hadoop's; unpack it");
    }
    if (leftInBlock < 0) {
      throw new IOException("a block has a negative length");
    }
    return true;
  }

  private void readChunk() throws IOException {
    int length = in.readInt();
    if (length <= 0 || length > largestChunk) {
      throw new IOException("a chunk claims to have " + length + " bytes");
    }
    int room = Math.min(leftInBlock, largestChunk);
    if (compressed.length < length) {
      window.claim(length - compressed.length);
      compressed = new byte[length];
    }
    if (raw.length < room) {
      window.claim(room - raw.length);
      raw = new byte[room];
    }
    in.readFully(compressed, 0, length);
    position = 0;
    limit = decompressor.decompress(compressed, 0, length, raw, 0, room);
    if (limit < 0) {
      throw new IOException("a chunk is longer than its block");
    }
    leftInBlock -= limit;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  /** Gives empty text one empty block, as Hadoop does, so that it differs from a cut file. */
  public static OutputStream neverEmpty(OutputStream stored) {
    return new FilterOutputStream(stored) {
      private boolean isEmpty = true;

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        isEmpty = false;
        out.write(bytes, offset, length);
      }

      @Override
      public void close() throws IOException {
        if (isEmpty) {
          write(new byte[Integer.BYTES]);
        }
        out.close();
      }
    };
  }
}
