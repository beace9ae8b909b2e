package dev.wordmill.codec;

import dev.wordmill.storage.BulkInputStream;
import dev.wordmill.work.Helpers;
import dev.wordmill.work.MemoryReservation;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Reads the joined streams of a bzip2 file, with its blocks decoded side by side.
 *
 * <p>A block does not say where it ends, so it is taken to end at the next mark. About once in 20
 * terabytes, its own bits look like one. Then it fails to decode, and is tried again up to the mark
 * after that. Every block's checksum is checked, and so is each stream's, which covers their order.
 */
public final class Bzip2Stream extends BulkInputStream {
  /** "BZh". */
  static final int MAGIC = 0x425A68;

  private static final int HEADER_BITS = 32;
  private static final int MOST_FALSE_MARKS = 2;

  /** No symbol has more than 20 bits, and the tables take less than the rest. */
  private static final long BITS_PER_LEVEL = 24 * 100_000;

  private final InputStream stored;
  private final Bzip2Bits bits;
  private final MemoryReservation.Part memory;

  /**
   * They may be of several streams with one level. The first is being read, once {@link
   * #isFirstSound}.
   */
  private final Deque<Bzip2Block> blocks = new ArrayDeque<>();

  private boolean isFirstSound;
  private long bytesForSpeed;
  private long place;

  /** That of the open stream, or 0 between streams. */
  private int level;

  private int crc;

  public Bzip2Stream(InputStream stored, MemoryReservation.Part memory) {
    this.stored = stored;
    this.bits = new Bzip2Bits(stored);
    this.memory = memory;
  }

  @Override
  protected int readSome(byte[] bytes, int offset, int length) throws IOException {
    while (isFirstSound || startBlock()) {
      int count = blocks.element().read(bytes, offset, length);
      if (count >= 0) {
        return count;
      }
      Bzip2Block done = blocks.remove();
      crc = Integer.rotateLeft(crc, 1) ^ done.crc;
      isFirstSound = false;
      if (!blocks.isEmpty() && blocks.element().start > done.end) {
        checkStream(done.end);
      }
      bits.dropBefore(done.end);
    }
    bits.checkSound();
    return -1;
  }

  /** Has the next block decoded, or returns false at the end of the file. */
  private boolean startBlock() throws IOException {
    while (blocks.isEmpty()) {
      if (level == 0 && !startStream()) {
        return false;
      }
      if (bits.get(place, Bzip2Bits.MARK_BITS) == Bzip2Bits.END_MARK) {
        endStream();
      } else {
        addBlock(place);
      }
    }
    readAhead();
    for (Bzip2Block block : blocks) {
      // Another thread may be at the first. Then there is time for a later one.
      if (!blocks.element().decoding.isDone()) {
        block.decoding.run();
      }
    }
    IOException failure = blocks.element().await();
    if (failure != null && blocks.element().isClosed) {
      passFalseMarks(failure);
    }
    isFirstSound = true;
    return true;
  }

  private boolean startStream() throws IOException {
    if (place > 0 && onlyPaddingFollows()) {
      return false;
    }
    long header = bits.get(place, HEADER_BITS);
    level = (int) (header & 0xFF) - '0';
    if (header >>> 8 != MAGIC || level < 1 || level > 9) {
      throw new IOException("a stream does not start with BZh");
    }
    memory.claim(Math.max(0, (long) level * Bzip2Block.BYTES_PER_LEVEL - memory.bytes()));
    place += HEADER_BITS;
    return true;
  }

  /** More data after zeros means a hole in the file. */
  private boolean onlyPaddingFollows() throws IOException {
    long start = place;
    for (; bits.reaches(place + 8) && bits.get(place, 8) == 0; place += 8) {
      bits.dropBefore(place);
    }
    if (place > start && bits.reaches(place + 8)) {
      throw new IOException("data follows a run of zero bytes");
    }
    return !bits.reaches(place + 8);
  }

  private void endStream() throws IOException {
    checkStream(place);
    place = afterStream(place);
    bits.dropBefore(place);
    level = 0;
  }

  private void checkStream(long endMark) throws IOException {
    if ((int) bits.get(endMark + Bzip2Bits.MARK_BITS, Bzip2Bits.CRC_BITS) != crc) {
      throw new IOException("a stream's checksum is wrong");
    }
    crc = 0;
  }

  private static long afterStream(long endMark) {
    return (endMark + Bzip2Bits.MARK_BITS + Bzip2Bits.CRC_BITS + 7) & -8L;
  }

  /** Adds the block at {@link #place}, up to the first mark after {@code passed}. */
  private Bzip2Block addBlock(long passed) throws IOException {
    long limit = place + level * BITS_PER_LEVEL;
    long mark = bits.nextMark(passed + 1, limit);
    long end = mark >= 0 ? mark : Math.min(limit, bits.end());
    Bzip2Block block = new Bzip2Block(bits, place, end, level, mark >= 0);
    blocks.add(block);
    place = end;
    return block;
  }

  /** Gives each idle thread a block, and has two more at hand. */
  private void readAhead() throws IOException {
    Helpers helpers = memory.helpers();
    long blockBytes = (long) level * Bzip2Block.BYTES_PER_LEVEL;
    while (helpers.helperCount() > 0 && blocks.size() < helpers.helperCount() + 3) {
      long next = nextBlock();
      if (next < 0) {
        return;
      }
      if (bytesForSpeed < blocks.size() * blockBytes) {
        if (!memory.addForSpeed(blockBytes)) {
          return;
        }
        bytesForSpeed += blockBytes;
      }
      place = next;
      helpers.offer(addBlock(place).decoding);
    }
  }

  /**
   * Where the block after the last starts, or -1 if anything unusual comes first. That may be in
   * the next stream, as pbzip2 gives each block one of its own.
   */
  private long nextBlock() throws IOException {
    if (!blocks.getLast().isClosed) {
      return -1;
    }
    if (startsBlock(place)) {
      return place;
    }
    long header = afterStream(place);
    boolean streamFollows =
        startsBlock(header + HEADER_BITS)
            && bits.get(place, Bzip2Bits.MARK_BITS) == Bzip2Bits.END_MARK
            && bits.get(header, HEADER_BITS) == (MAGIC << 8 | ('0' + level));
    return streamFollows ? header + HEADER_BITS : -1;
  }

  private boolean startsBlock(long at) throws IOException {
    return bits.reaches(at + Bzip2Bits.MARK_BITS + Bzip2Bits.CRC_BITS)
        && bits.get(at, Bzip2Bits.MARK_BITS) == Bzip2Bits.BLOCK_MARK;
  }

  /** Makes the first block longer until it decodes, or else throws its failure. */
  private void passFalseMarks(IOException failure) throws IOException {
    for (int tries = 0; tries < MOST_FALSE_MARKS && blocks.element().isClosed; tries++) {
      Bzip2Block failed = blocks.element();
      dropBlocks();
      place = failed.start;
      Bzip2Block longer = addBlock(failed.end);
      longer.decoding.run();
      if (longer.await() == null) {
        return;
      }
    }
    throw failure;
  }

  private void dropBlocks() {
    blocks.forEach(block -> block.decoding.cancel(false));
    blocks.clear();
  }

  @Override
  public void close() throws IOException {
    dropBlocks();
    stored.close();
  }
}
