package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.storage.BulkInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;

/** Text of another encoding, as UTF-8. Unlike a Reader, it knows the offset of an invalid byte. */
final class Transcoded extends BulkInputStream {
  private static final int BUFFER_SIZE = 8 << 10;

  private final InputFile file;
  private final InputStream in;
  private final CharsetDecoder decoder;
  private final CharsetEncoder encoder;
  private final ByteBuffer encoded = ByteBuffer.allocate(BUFFER_SIZE);
  private final CharBuffer decoded = CharBuffer.allocate(BUFFER_SIZE * 2);
  private final ByteBuffer utf8 = ByteBuffer.allocate(3 * decoded.capacity());
  private long bufferOffset;
  private boolean ended;

  /** {@code in} is at byte {@code offset} of the file, past any byte-order mark. */
  Transcoded(InputFile file, InputStream in, long offset, Charset encoding, boolean replace) {
    CodingErrorAction action = replace ? CodingErrorAction.REPLACE : CodingErrorAction.REPORT;
    this.file = file;
    this.in = in;
    this.bufferOffset = offset;
    this.decoder = encoding.newDecoder().onMalformedInput(action).onUnmappableCharacter(action);
    // UTF-32 and CESU-8 let half a surrogate pair through, which must not become a question mark.
    this.encoder =
        UTF_8.newEncoder().onMalformedInput(action).replaceWith("\uFFFD".getBytes(UTF_8));
    utf8.limit(0);
  }

  @Override
  protected int readSome(byte[] bytes, int offset, int length) throws IOException {
    while (!utf8.hasRemaining()) {
      if (ended) {
        return -1;
      }
      decodeMore();
    }
    int count = Math.min(length, utf8.remaining());
    utf8.get(bytes, offset, count);
    return count;
  }

  private void decodeMore() throws IOException {
    int count = in.read(encoded.array(), encoded.position(), encoded.remaining());
    ended = count < 0;
    encoded.limit(encoded.position() + Math.max(0, count)).position(0);
    CoderResult result = decoder.decode(encoded, decoded, ended);
    bufferOffset += encoded.position();
    if (result.isError()) {
      String place = TextFaults.byteOf(file, bufferOffset);
      throw new BadInputException(TextFaults.invalid(file, place, decoder.charset()));
    }
    if (ended) {
      decoder.flush(decoded);
    }
    encoded.compact();
    decoded.flip();
    utf8.clear();
    if (encoder.encode(decoded, utf8, ended).isError()) {
      String place = TextFaults.byteOf(file, bufferOffset) + " or shortly before";
      throw new BadInputException(TextFaults.invalid(file, place, decoder.charset()));
    }
    decoded.compact();
    utf8.flip();
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
