package dev.wordmill.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.block.Block;
import dev.wordmill.block.BlockLayout;
import dev.wordmill.tokenize.StoredWords;
import dev.wordmill.tokenize.WordIds;
import dev.wordmill.work.IntList;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * Reads the segments that a {@link SegmentWriter} has made, on one thread. It has channels of its
 * own, because an interrupt closes them. Files are not mapped, so that they take none of the
 * process's memory.
 */
final class SegmentReader implements Closeable {
  /** The segment in hand. It has no groups, and no text before {@link #readText}. */
  final Block block = new Block();

  private final FileChannel segments;
  private final FileChannel index;
  private final StoredWords words;
  private final ByteBuffer entryBytes = ByteBuffer.allocate(IndexEntry.BYTES);
  private ByteBuffer header = ByteBuffer.allocate(0);
  private ByteBuffer codeBytes = ByteBuffer.allocate(0);
  private int[] codes = {};

  // Where in the header each record starts; and for each value, its record and the end of its
  // codes.
  private final IntList records = new IntList();
  private final IntList recordOfValue = new IntList();
  private final IntList codeEnds = new IntList();
  private final BitSet endsDocument = new BitSet();
  private IndexEntry entry = new IndexEntry();

  SegmentReader(Path segmentFile, Path indexFile, WordIds vocabulary) throws IOException {
    words = new StoredWords(vocabulary);
    segments = FileChannel.open(segmentFile);
    try {
      index = FileChannel.open(indexFile);
    } catch (IOException e) {
      segments.close();
      throw e;
    }
  }

  IndexEntry entryOf(long segment) throws IOException {
    fill(entryBytes, IndexEntry.BYTES, index, segment * IndexEntry.BYTES);
    return IndexEntry.read(entryBytes);
  }

  /** Reads a segment's header, and returns its entry. */
  IndexEntry open(long segment) throws IOException {
    entry = entryOf(segment);
    header = withRoom(header, entry.headerBytes);
    fill(header, entry.headerBytes, segments, entry.offset);
    BlockLayout.read(header, segment, entry.linesBefore, block);
    block.setStoredWords(null);
    records.size = 0;
    for (int left = header.getInt(); left > 0; left--) {
      records.add(header.position());
      int length = header.getInt(header.position() + Long.BYTES);
      header.position(header.position() + Long.BYTES + Integer.BYTES + length);
    }
    recordOfValue.size = 0;
    codeEnds.size = 0;
    for (int end = 0, ends = header.getInt(); end < ends; end++) {
      recordOfValue.add(header.getInt());
      block.addEnd(header.getInt());
      endsDocument.set(end, header.get() != 0);
      codeEnds.add(header.getInt());
    }
    recordOfValue.add(header.getInt());
    codeEnds.add(header.getInt());
    return entry;
  }

  int records() {
    return records.size;
  }

  /** The values of the stored fields, joined as the columns of a group are. */
  String fields(int record) {
    int at = records.items[record] + Long.BYTES;
    return new String(header.array(), at + Integer.BYTES, header.getInt(at), UTF_8);
  }

  long documents(int record) {
    return header.getLong(records.items[record]);
  }

  /** The last value is what follows the last end, and may be empty. */
  int values() {
    return recordOfValue.size;
  }

  int recordOf(int value) {
    return recordOfValue.items[value];
  }

  int start(int value) {
    return value == 0 ? 0 : block.end(value - 1);
  }

  int end(int value) {
    return value < block.endCount() ? block.end(value) : block.length();
  }

  boolean endsDocument(int value) {
    return value < block.endCount() && endsDocument.get(value);
  }

  boolean hasCodes() {
    return codeCount() != SegmentWriter.NO_CODES;
  }

  private int codeCount() {
    return codeEnds.items[codeEnds.size - 1];
  }

  /** Gives the block the words of the values that pass. */
  void readWords(IntPredicate isWanted) throws IOException {
    int count = codeCount();
    codeBytes = withRoom(codeBytes, Integer.BYTES * count).order(ByteOrder.nativeOrder());
    fill(codeBytes, Integer.BYTES * count, segments, entry.offset + entry.headerBytes);
    codes = codes.length < count ? new int[count + count / 4] : codes;
    codeBytes.asIntBuffer().get(codes, 0, count);
    words.reset(count);
    for (int value = 0; value < values(); value++) {
      if (isWanted.test(value)) {
        int from = value == 0 ? 0 : codeEnds.items[value - 1];
        WordCodes.unpack(codes, from, codeEnds.items[value], start(value), words);
      }
    }
    block.setStoredWords(words);
  }

  void readText() throws IOException {
    long offset =
        entry.offset + entry.headerBytes + (long) Integer.BYTES * Math.max(0, codeCount());
    fill(ByteBuffer.wrap(block.bytes()), block.length(), segments, offset);
  }

  private static ByteBuffer withRoom(ByteBuffer buffer, int bytes) {
    return buffer.capacity() < bytes ? ByteBuffer.allocate(bytes + bytes / 4) : buffer;
  }

  private static void fill(ByteBuffer buffer, int bytes, FileChannel file, long offset)
      throws IOException {
    buffer.clear().limit(bytes);
    while (buffer.hasRemaining()) {
      if (file.read(buffer, offset + buffer.position()) < 0) {
        throw new EOFException("a temporary file has been cut short");
      }
    }
    buffer.flip();
  }

  @Override
  public void close() throws IOException {
    try {
      segments.close();
    } finally {
      index.close();
    }
  }
}
