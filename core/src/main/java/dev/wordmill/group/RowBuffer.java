package dev.wordmill.group;

import static java.util.Objects.requireNonNull;

import dev.wordmill.sort.SpillFolder;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Holds one word's rows until its sums are known. It may have millions, so most go to a file. */
final class RowBuffer implements Closeable {
  private static final int FIGURE_BYTES = Integer.BYTES + 2 * Long.BYTES;

  private final Path tempDir;
  private final int mostBytes;
  private ByteBuffer block = ByteBuffer.allocate(0);
  private @Nullable FileChannel file;
  private int blocksInFile;

  RowBuffer(int blockBytes, Path tempDir) {
    this.tempDir = tempDir;
    this.mostBytes = blockBytes;
  }

  /** Starts on another word. */
  void clear() throws IOException {
    block.clear();
    if (blocksInFile > 0) {
      rewindFile();
      blocksInFile = 0;
    }
  }

  void add(long count, long documents, byte[] group, int length) throws IOException {
    if (block.remaining() < FIGURE_BYTES + length) {
      makeRoom(FIGURE_BYTES + length);
    }
    block.putLong(count).putLong(documents).putInt(length).put(group, 0, length);
  }

  /** The block never shrinks, so it can take any that is read back. */
  private void makeRoom(int bytes) throws IOException {
    if (block.position() + bytes > mostBytes) {
      writeBlock();
    }
    if (block.remaining() < bytes) {
      int capacity = Math.max(block.position() + bytes, Math.min(mostBytes, 2 * block.capacity()));
      block = ByteBuffer.allocate(capacity).put(block.array(), 0, block.position());
    }
  }

  /** Ends the adding. */
  void flip() throws IOException {
    if (blocksInFile > 0) {
      writeBlock();
      rewindFile();
    }
    block.flip();
  }

  /** A buffer at the next row: its count, its documents, and its group's length and bytes. */
  ByteBuffer next() throws IOException {
    if (!block.hasRemaining()) {
      ByteBuffer length = ByteBuffer.allocate(Integer.BYTES);
      IOUtils.readFully(requireNonNull(file), length);
      block.clear();
      block.limit(length.getInt(0));
      IOUtils.readFully(file, block);
      block.flip();
    }
    return block;
  }

  private void rewindFile() throws IOException {
    requireNonNull(file).position(0);
  }

  private void writeBlock() throws IOException {
    if (block.position() == 0) {
      return;
    }
    ByteBuffer[] parts = {ByteBuffer.allocate(Integer.BYTES).putInt(0, block.position()), block};
    block.flip();
    try {
      if (file == null) {
        file =
            FileChannel.open(
                Files.createTempFile(tempDir, ".wordmill-rows", ""),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
      }
      while (block.hasRemaining()) {
        file.write(parts);
      }
    } catch (IOException e) {
      throw SpillFolder.cannotWrite(tempDir, e);
    }
    blocksInFile++;
    block.clear();
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
  }
}
