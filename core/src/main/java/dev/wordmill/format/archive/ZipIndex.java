package dev.wordmill.format.archive;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.Content;
import dev.wordmill.records.Damage;
import dev.wordmill.records.Reading;
import dev.wordmill.storage.BulkInputStream;
import dev.wordmill.storage.Failures;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Opens a zip file within the memory, for archives and for the formats that are one inside. */
public final class ZipIndex {
  // What the library's objects take, going by its reads: it makes four or five for an entry.
  private static final int HEAP_PER_BYTE = 3;
  private static final int HEAP_PER_READ = 100;

  private static final int MEMBER_SIGNATURE = 0x504B0304;

  private ZipIndex() {}

  /** Reads the index. The result is closed with the content. */
  public static ZipFile open(Content content, Reading reading) throws IOException {
    IndexChannel channel = new IndexChannel(content);
    List<ZipFile> opened = new ArrayList<>();
    reading.parse(
        content,
        () ->
            opened.add(
                ZipFile.builder()
                    .setSeekableByteChannel(channel)
                    .setIgnoreLocalFileHeader(true)
                    .get()));
    channel.isIndexRead = true;
    ZipFile zip = opened.get(0);
    // The library reads the last index, and takes all before that archive for a program's stub.
    if (zip.getFirstLocalFileHeaderOffset() > 0 && startsWithMember(channel)) {
      throw new BadInputException(
          content.file()
              + ": is several zip files joined together, of which only the last has a usable"
              + " index; name the separate files instead");
    }
    long stored = 0;
    for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
      stored += entry.getCompressedSize();
      if (stored < 0 || stored > channel.size()) {
        throw Damage.of(content, "its members overlap, or it is the last part of a split archive");
      }
    }
    return zip;
  }

  private static boolean startsWithMember(SeekableByteChannel file) throws IOException {
    ByteBuffer start = ByteBuffer.allocate(Integer.BYTES);
    file.position(0).read(start);
    return start.getInt(0) == MEMBER_SIGNATURE;
  }

  /** A member's bytes. Reading fails, naming {@code shown}, unless they match the index. */
  public static InputStream member(
      Content content, ZipFile zip, ZipArchiveEntry entry, String shown) {
    return new BulkInputStream() {
      private final CRC32 checksum = new CRC32();
      private @Nullable InputStream in;
      private long size;

      @Override
      protected int readSome(byte[] bytes, int offset, int length) throws IOException {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
          throw new BadInputException(shown + ": is encrypted; unpack it with its password first");
        }
        try {
          in = in != null ? in : zip.getInputStream(entry);
          int count = in.read(bytes, offset, length);
          checksum.update(bytes, offset, Math.max(0, count));
          size += Math.max(0, count);
          boolean isWhole = size == entry.getSize() && checksum.getValue() == entry.getCrc();
          if (count < 0 ? !isWhole : size > entry.getSize()) {
            throw new IOException("its size or its checksum is wrong");
          }
          return count;
        } catch (IOException | RuntimeException e) {
          IOException ours = content.failure();
          throw ours != null
              ? ours
              : new BadInputException(shown + ": cannot be unpacked: " + Failures.reason(e))
                  .causedBy(e);
        }
      }

      @Override
      public void close() throws IOException {
        if (in != null) {
          in.close();
        }
      }
    };
  }

  /** Claims memory for the index as the library reads it, which it does before we can count. */
  private static final class IndexChannel implements SeekableByteChannel {
    private final Content content;
    private final SeekableByteChannel channel;
    private boolean isIndexRead;

    IndexChannel(Content content) throws IOException {
      this.content = content;
      this.channel = content.seekable();
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
      int count = channel.read(target);
      if (!isIndexRead && count > 0) {
        content.claim(HEAP_PER_READ + (long) HEAP_PER_BYTE * count);
      }
      return count;
    }

    @Override
    public long position() throws IOException {
      return channel.position();
    }

    @Override
    public SeekableByteChannel position(long newPosition) throws IOException {
      channel.position(newPosition);
      return this;
    }

    @Override
    public long size() throws IOException {
      return channel.size();
    }

    @Override
    public int write(ByteBuffer bytes) {
      throw new NonWritableChannelException();
    }

    @Override
    public SeekableByteChannel truncate(long size) {
      throw new NonWritableChannelException();
    }

    @Override
    public boolean isOpen() {
      return channel.isOpen();
    }

    @Override
    public void close() {}
  }
}
