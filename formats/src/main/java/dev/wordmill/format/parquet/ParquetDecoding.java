package dev.wordmill.format.parquet;

import dev.wordmill.input.Content;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.values.delta.DeltaBinaryPackingValuesReader;
import org.apache.parquet.io.ParquetDecodingException;

/**
 * Claims the memory that decoding a page will take. The library's decoders allocate by the numbers
 * that they find in it, so one damaged byte could ask for gigabytes.
 */
final class ParquetDecoding {
  /** Writers fill up their last block of values. */
  private static final int MOST_PADDING = 1 << 16;

  private final long mostValues;
  private final int values;
  private final Content.Listener memory;

  ParquetDecoding(int values, Content.Listener memory) {
    this.values = values;
    this.mostValues = (long) values + MOST_PADDING;
    this.memory = memory;
  }

  /** Checks the levels at the start of a page of version 1, and moves past them. */
  void skipLevels(ByteBuffer page, Encoding encoding, int highest) throws IOException {
    if (highest == 0) {
      return;
    }
    if (encoding == Encoding.RLE) {
      checkLevels(withLength(page), highest);
    } else {
      long bits = (long) values * BytesUtils.getWidthFromMaxInt(highest);
      page.position(Math.toIntExact(page.position() + (bits + 7) / 8));
    }
  }

  /** Takes a length, and so many bytes. */
  static ByteBuffer withLength(ByteBuffer page) {
    int length = Integer.reverseBytes(page.getInt());
    ByteBuffer bytes = page.slice();
    bytes.limit(length);
    page.position(page.position() + length);
    return bytes;
  }

  void checkLevels(ByteBuffer levels, int highest) throws IOException {
    if (highest > 0) {
      checkRuns(ByteBufferInputStream.wrap(levels), BytesUtils.getWidthFromMaxInt(highest));
    }
  }

  void checkValues(ByteBuffer page, Encoding encoding) throws IOException {
    if (!page.hasRemaining()) {
      return;
    }
    ByteBufferInputStream in = ByteBufferInputStream.wrap(page);
    if (encoding.usesDictionary()) {
      checkRuns(in, in.read());
    } else if (encoding == Encoding.RLE) {
      checkLevels(withLength(page), 1);
    } else if (encoding == Encoding.BYTE_STREAM_SPLIT) {
      memory.hear(page.remaining());
    } else if (encoding != Encoding.PLAIN) {
      checkDeltas(in);
    }
    if (encoding == Encoding.DELTA_BYTE_ARRAY) {
      // The lengths of the prefixes are followed by those of the suffixes.
      ByteBufferInputStream again = ByteBufferInputStream.wrap(page);
      new DeltaBinaryPackingValuesReader().initFromPage(values, again);
      checkDeltas(again);
    }
  }

  private void checkRuns(ByteBufferInputStream in, int bitWidth) throws IOException {
    long longest = 0;
    for (long seen = 0; seen < values && in.available() > 0; ) {
      int header = BytesUtils.readUnsignedVarInt(in);
      long count = Integer.toUnsignedLong(header) >> 1;
      boolean isPacked = (header & 1) == 1;
      long bytes = isPacked ? count * bitWidth : (bitWidth + 7) / 8;
      in.skipFully(Math.min(bytes, in.available()));
      seen += isPacked ? 8 * count : count;
      longest = Math.max(longest, isPacked ? 8 * count : 0);
    }
    claim(longest, Integer.BYTES + (bitWidth + 7) / 8);
  }

  private void checkDeltas(ByteBufferInputStream in) throws IOException {
    int blockSize = BytesUtils.readUnsignedVarInt(in);
    int partsOfBlock = BytesUtils.readUnsignedVarInt(in);
    claim(blockSize, Long.BYTES);
    claim(partsOfBlock, Integer.BYTES);
    claim(BytesUtils.readUnsignedVarInt(in), Long.BYTES);
  }

  private void claim(long count, int bytesOfEach) throws IOException {
    if (count < 0 || count > mostValues) {
      throw new ParquetDecodingException("a run is longer than its page");
    }
    memory.hear(count * bytesOfEach);
  }
}
