package dev.wordmill.storage;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** Reads a file or a pipe. The JDK's own adapter seeks in {@code available}, which pipes refuse. */
final class ChannelStream extends BulkInputStream {
  private final FileChannel channel;

  ChannelStream(FileChannel channel) {
    this.channel = channel;
  }

  @Override
  protected int readSome(byte[] bytes, int offset, int length) throws IOException {
    return channel.read(ByteBuffer.wrap(bytes, offset, length));
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
