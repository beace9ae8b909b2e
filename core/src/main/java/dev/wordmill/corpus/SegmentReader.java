package dev.wordmill.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.block.Block;
import dev.wordmill.block.BlockLayout;
import dev.wordmill.work.IntList;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.BitSet;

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
  private final ByteBuffer entryBytes = ByteBuffer.allocate(IndexEntry.BYTES);
  private ByteBuffer header = ByteBuffer.allocate(0);
  private ByteBuffer codeBytes = ByteBuffer.allocate(0);
  private final WordCodes codes = new WordCodes();

  // Where in the header each field set starts; and for each value, its field set and the end of its
  // codes.
  private final IntList fieldSets = new IntList();
  private final IntList fieldSetOfValue = new IntList();
  private final IntList codeEnds = new IntList();
  private final BitSet endsDocument = new BitSet();
  private int exceptionInts;
  private int wordsBeforeOwn;
  private int wordsBeforeOverlap;
  private IndexEntry entry = new IndexEntry();

  SegmentReader(Path segmentFile, Path indexFile) throws IOException {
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
    fieldSets.size = 0;
    for (int left = header.getInt(); left > 0; left--) {
      fieldSets.add(header.position());
      int length = header.getInt(header.position() + Long.BYTES);
      header.position(header.position() + Long.BYTES + Integer.BYTES + length);
    }
    fieldSetOfValue.size = 0;
    codeEnds.size = 0;
    for (int end = 0, ends = header.getInt(); end < ends; end++) {
      fieldSetOfValue.add(header.getInt());
      block.addEnd(header.getInt());
      endsDocument.set(end, header.get() != 0);
      codeEnds.add(header.getInt());
    }
    fieldSetOfValue.add(header.getInt());
    codeEnds.add(header.getInt());
    exceptionInts = header.getInt();
    wordsBeforeOwn = header.getInt();
    wordsBeforeOverlap = header.getInt();
    return entry;
  }

  int fieldSets() {
    return fieldSets.size;
  }

  /** The values of the stored fields, joined as the columns of a group are. */
  String fields(int fieldSet) {
    int at = fieldSets.items[fieldSet] + Long.BYTES;
    return new String(header.array(), at + Integer.BYTES, header.getInt(at), UTF_8);
  }

  long documents(int fieldSet) {
    return header.getLong(fieldSets.items[fieldSet]);
  }

  /** The last value is what follows the last end, and may be empty. */
  int values() {
    return fieldSetOfValue.size;
  }

  int fieldSetOf(int value) {
    return fieldSetOfValue.items[value];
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

  /** The words before a value. Given {@link #values}, it is all words of the segment. */
  int wordsBefore(int value) {
    return value == 0 ? 0 : codeEnds.items[value - 1];
  }

  int wordsBeforeOwn() {
    return wordsBeforeOwn;
  }

  /** The words up to the end of the own text. */
  int wordsBeforeOverlap() {
    return wordsBeforeOverlap;
  }

  WordCodes readCodes() throws IOException {
    codeBytes = withRoom(codeBytes, bytesOfCodes()).order(ByteOrder.nativeOrder());
    fill(codeBytes, bytesOfCodes(), segments, entry.offset + entry.headerBytes);
    IntBuffer ints = codeBytes.asIntBuffer();
    copy(ints, codeCount(), codes.codes);
    copy(ints, exceptionInts, codes.exceptions);
    return codes;
  }

  private static void copy(IntBuffer from, int count, IntList to) {
    to.size = 0;
    from.get(to.reserve(count), 0, count);
    to.size = count;
  }

  private int bytesOfCodes() {
    return hasCodes() ? Integer.BYTES * (codeCount() + exceptionInts) : 0;
  }

  /** Puts a stretch of the text in its place in the block. */
  void readText(int from, int to) throws IOException {
    ByteBuffer stretch = ByteBuffer.wrap(block.bytes(), from, to - from).slice();
    fill(stretch, to - from, segments, entry.offset + entry.headerBytes + bytesOfCodes() + from);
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
