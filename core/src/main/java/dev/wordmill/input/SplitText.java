package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.storage.Failures;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** A split opened as UTF-8: decompressed, without its byte-order mark, and transcoded. */
final class SplitText implements Closeable {
  private static final int LONGEST_MARK = 4;

  /** The byte-order marks, a longer one before its own prefix. */
  private enum Mark {
    UTF32_LITTLE(0xFFFE0000, 4, Charset.forName("UTF-32LE")),
    UTF32_BIG(0x0000FEFF, 4, Charset.forName("UTF-32BE")),
    UTF8(0xEFBBBF00, 3, UTF_8),
    UTF16_LITTLE(0xFFFE0000, 2, UTF_16LE),
    UTF16_BIG(0xFEFF0000, 2, UTF_16BE);

    private final int bytes;
    private final int length;
    private final Charset encoding;

    Mark(int bytes, int length, Charset encoding) {
      this.bytes = bytes;
      this.length = length;
      this.encoding = encoding;
    }
  }

  final InputStream stream;

  /** The offset of the stream's first byte: in the file, unless the text is transcoded. */
  final long offset;

  /** Tokens that start here or later are another split's. */
  final long end;

  final boolean isTranscoded;

  private SplitText(InputStream stream, long offset, long end, boolean isTranscoded) {
    this.stream = stream;
    this.offset = offset;
    this.end = end;
    this.isTranscoded = isTranscoded;
  }

  /**
   * Opens the text. A later split starts one byte early, to see whether a token straddles its edge.
   *
   * @return null for a later split of a file whose mark is not UTF-8's: the first reads it all
   */
  static @Nullable SplitText open(
      Split split, TextFormat format, long windowBytes, LongConsumer progress) throws IOException {
    if (split.start() > 0) {
      return startsAsUtf8(split.file())
          ? new SplitText(
              new StoredBytes(split, split.start() - 1, progress),
              split.start() - 1,
              split.end(),
              false)
          : null;
    }
    StoredBytes stored = new StoredBytes(split, 0, progress);
    InputFile file = split.file();
    InputStream raw = stored;
    try {
      raw = file.codec() == Codec.NONE ? stored : new Decompressed(file, stored, windowBytes);
      return fromStart(split, stored, new PushbackInputStream(raw, LONGEST_MARK), format);
    } catch (IOException e) {
      raw.close();
      throw e;
    }
  }

  private static SplitText fromStart(
      Split split, StoredBytes stored, PushbackInputStream in, TextFormat format)
      throws IOException {
    InputFile file = split.file();
    Mark mark = takeMark(in);
    int skipped = mark == null ? 0 : mark.length;
    Charset encoding = mark == null ? format.encoding() : mark.encoding;
    if (encoding.equals(UTF_8)) {
      // For the other splits, the first token starts with the mark, so it is always this one's.
      return new SplitText(in, skipped, Math.max(split.end(), skipped + 1), false);
    }
    if (mark == null && encoding.name().matches("UTF-16|UTF-32") && in.read() >= 0) {
      throw new BadInputException(
          file
              + ": has no byte-order mark, so say which "
              + encoding
              + " it is: --encoding "
              + encoding
              + "LE or "
              + encoding
              + "BE");
    }
    stored.reportAll();
    InputStream text = new Transcoded(file, in, skipped, encoding, format.replacesMalformed());
    return new SplitText(text, 0, Long.MAX_VALUE, true);
  }

  private static boolean startsAsUtf8(InputFile file) throws IOException {
    try (PushbackInputStream in = new PushbackInputStream(file.source().open(0), LONGEST_MARK)) {
      Mark mark = takeMark(in);
      return mark == null || mark == Mark.UTF8;
    } catch (IOException e) {
      throw Failures.cannot("read", file, e);
    }
  }

  private static @Nullable Mark takeMark(PushbackInputStream in) throws IOException {
    byte[] head = new byte[LONGEST_MARK];
    int length = 0;
    int count = 0;
    while (count >= 0 && length < head.length) {
      count = in.read(head, length, head.length - length);
      length += Math.max(0, count);
    }
    int bytes = head[0] << 24 | (head[1] & 0xFF) << 16 | (head[2] & 0xFF) << 8 | (head[3] & 0xFF);
    for (Mark mark : Mark.values()) {
      if (mark.length <= length && (bytes ^ mark.bytes) >>> (32 - 8 * mark.length) == 0) {
        in.unread(head, mark.length, length - mark.length);
        return mark;
      }
    }
    in.unread(head, 0, length);
    return null;
  }

  @Override
  public void close() throws IOException {
    stream.close();
  }
}
