package dev.wordmill.format.office;

import dev.wordmill.input.Content;
import dev.wordmill.records.Damage;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.stream.LongStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.poi.poifs.common.POIFSConstants;
import org.apache.poi.poifs.filesystem.DocumentEntry;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.poifs.property.Property;
import org.apache.poi.poifs.storage.BATBlock;
import org.apache.poi.poifs.storage.HeaderBlock;
import org.jspecify.annotations.Nullable;

/** The container of a .doc or .xls file: streams that are chains of blocks. It is held whole. */
final class OleFile extends POIFSFileSystem {
  private OleFile(InputStream in) throws IOException {
    super(in);
  }

  /** Throws if the file is cut, or is the encrypted form of a newer office file. */
  static OleFile open(Content content) throws IOException {
    byte[] head = content.bytes().peek(POIFSConstants.SMALLER_BIG_BLOCK_SIZE);
    HeaderBlock header = new HeaderBlock(new ByteArrayInputStream(head));
    // POI holds the file in an array of the size that its header allows, and copies its streams.
    content.claim(2 * Math.max(0, BATBlock.calculateMaximumSize(header)));
    BoundedInputStream in =
        BoundedInputStream.builder().setInputStream(content.bytes()).setPropagateClose(false).get();
    OleFile file = new OleFile(in);
    if (file.isCut(in.getCount())) {
      throw new EOFException();
    }
    if (file.getRoot().hasEntryCaseInsensitive("EncryptedPackage")) {
      throw Damage.encrypted(content);
    }
    return file;
  }

  /** The stream of this name, in any case, or null if there is none. */
  @Nullable DocumentEntry stream(String name) throws IOException {
    return getRoot().hasEntryCaseInsensitive(name)
            && getRoot().getEntryCaseInsensitive(name) instanceof DocumentEntry stream
        ? stream
        : null;
  }

  /**
   * POI fills a cut block with zeros, so it cannot be left to find the cut. What the table of
   * blocks says of those past the file's end is no evidence, as some programs mark them as in use.
   */
  private boolean isCut(long size) {
    // The header takes the place of one block.
    long wholeBlocks = size / getBigBlockSize() - 1;
    int rest = (int) (size % getBigBlockSize());
    if (rest > 0 && next(wholeBlocks) != POIFSConstants.UNUSED_BLOCK) {
      return !endsStream(wholeBlocks, rest);
    }
    return LongStream.range(0, wholeBlocks).anyMatch(block -> next(block) >= wholeBlocks);
  }

  /** Whether a stream ends within so many bytes of a block. Some programs do not pad the last. */
  private boolean endsStream(long lastBlock, int bytes) {
    for (Property stream : getPropertyTable().getRoot()) {
      int beforeLastByte = stream.getSize() - 1;
      long block = stream.shouldUseSmallBlocks() ? -1 : stream.getStartBlock();
      for (long left = Math.min(lastBlock, beforeLastByte / getBigBlockSize()); left > 0; left--) {
        block = next(block);
      }
      if (block == lastBlock) {
        return beforeLastByte % getBigBlockSize() < bytes;
      }
    }
    return false;
  }

  private int next(long block) {
    long listed =
        (long) getHeaderBlock().getBATCount() * getBigBlockSizeDetails().getBATEntriesPerBlock();
    return block >= 0 && block < listed ? getNextBlock((int) block) : POIFSConstants.UNUSED_BLOCK;
  }
}
