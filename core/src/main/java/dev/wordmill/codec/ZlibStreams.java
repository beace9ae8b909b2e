package dev.wordmill.codec;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/**
 * Reads joined zlib streams. The JDK's reader stops after the first, and it and aircompressor's
 * take a header that asks for a preset dictionary, such as the text "x ", for the end of the file.
 */
public final class ZlibStreams extends InflaterInputStream {
  private static final int BUFFER_BYTES = 32 << 10;

  public ZlibStreams(InputStream in) {
    super(in, new Inflater(), BUFFER_BYTES);
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    int count = super.read(bytes, offset, length);
    while (count < 0 && startNextStream()) {
      count = super.read(bytes, offset, length);
    }
    return count;
  }

  private boolean startNextStream() throws IOException {
    if (inf.needsDictionary()) {
      throw new IOException("it asks for a preset dictionary");
    }
    int unread = inf.getRemaining();
    if (unread == 0) {
      len = in.read(buf);
      unread = len;
    }
    if (unread < 0) {
      return false;
    }
    if (buf[len - unread] == 0) {
      InputStream rest = new ByteArrayInputStream(buf, len - unread, unread);
      return !JoinedStreams.onlyPaddingFollows(
          new BufferedInputStream(new SequenceInputStream(rest, in)));
    }
    inf.reset();
    inf.setInput(buf, len - unread, unread);
    return true;
  }

  @Override
  public void close() throws IOException {
    inf.end();
    super.close();
  }
}
