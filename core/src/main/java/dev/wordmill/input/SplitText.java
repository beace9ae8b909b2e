package dev.wordmill.input;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A split as UTF-8: without its byte-order mark, and transcoded. */
public final class SplitText {
  /** The encodings that have a byte-order mark. A longer mark comes before its own prefix. */
  private static final String[] MARKED = {"UTF-8", "UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE"};

  /** U+FEFF in each of those, written out so that a run need not load their encoders. */
  private static final byte[][] MARKS = {
    {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF},
    {(byte) 0xFF, (byte) 0xFE, 0, 0},
    {0, 0, (byte) 0xFE, (byte) 0xFF},
    {(byte) 0xFF, (byte) 0xFE},
    {(byte) 0xFE, (byte) 0xFF}
  };

  private final Peekable stream;
  private final long offset;
  private final TextPlaces places;
  private final @Nullable WholeLines wholeLines;

  private SplitText(Content content, Peekable utf8, long offset, boolean isTranscoded) {
    InputFile file = content.file();
    boolean mayBeCut = file.codec() != Codec.NONE || file.isMember();
    this.wholeLines = mayBeCut && content.settings().skipsBad() ? new WholeLines(utf8) : null;
    this.stream = wholeLines == null ? utf8 : new Peekable(wholeLines);
    this.offset = offset;
    this.places = new TextPlaces(content.split(), isTranscoded);
  }

  /** Leaves UTF-8 as it is, for the fast path to check. */
  static SplitText open(Content content, @Nullable Encoding declared) throws IOException {
    Peekable in = content.bytes();
    if (content.split().start() > 0) {
      return new SplitText(content, in, content.split().start() - 1, false);
    }
    ReadSettings settings = content.settings();
    Signatures.checkIsText(content.file(), in, settings);
    int mark = markOf(in);
    if (mark == 0 && settings.isSavedCounts() && Parts.markIsFirstWord(content.file(), in)) {
      mark = -1;
    }
    int skipped = mark < 0 ? 0 : MARKS[mark].length;
    in.drop(skipped);
    Encoding encoding =
        mark >= 0
            ? Encoding.of(Charset.forName(MARKED[mark]))
            : declared != null ? declared : settings.encodingOf(content.file());
    if (encoding.isUtf8()) {
      return new SplitText(content, in, skipped, false);
    }
    String name = encoding.charset().name();
    if (mark < 0 && (name.equals("UTF-16") || name.equals("UTF-32")) && in.peek(1).length > 0) {
      throw new BadInputException(
          content.file()
              + ": has no byte-order mark, so it may be "
              + name
              + "LE or "
              + name
              + "BE",
          Remedy.NAME_BYTE_ORDER);
    }
    Transcoded utf8 =
        new Transcoded(content.file(), in, skipped, encoding, encoding.equals(declared), settings);
    return new SplitText(content, new Peekable(utf8), 0, true);
  }

  /** Drops the byte-order mark from UTF-8 that was read at {@code offset}. */
  static byte[] withoutMark(byte[] text, long offset) {
    boolean isMarked = offset == 0 && Arrays.equals(Arrays.copyOf(text, MARKS[0].length), MARKS[0]);
    return isMarked ? Arrays.copyOfRange(text, MARKS[0].length, text.length) : text;
  }

  private static int markOf(Peekable in) {
    for (int mark = 0; mark < MARKS.length; mark++) {
      if (in.startsWith(MARKS[mark])) {
        return mark;
      }
    }
    return -1;
  }

  /** The stream, throwing for invalid bytes and NUL unless they are to be replaced. */
  Peekable checked(Content content, boolean isDeclared) {
    return places.isTranscoded()
        ? stream
        : new Peekable(
            new Transcoded(
                content.file(), stream, offset, Encoding.UTF8, isDeclared, content.settings()));
  }

  public Peekable stream() {
    return stream;
  }

  /** Where the stream's first byte is: in the file, unless the text is transcoded. */
  public long offset() {
    return offset;
  }

  public TextPlaces places() {
    return places;
  }

  /** Whether the text is the stored bytes, so that another split can start in their middle. */
  public boolean canBeSplit() {
    return !places.isTranscoded();
  }

  @Nullable BadInputException cut() {
    return wholeLines == null ? null : wholeLines.cut();
  }

  /** Where a line starts after a byte-order mark, which is left there when files are joined. */
  public static int afterMark(byte[] line, int start, int end) {
    byte[] mark = MARKS[0];
    boolean hasMark =
        end - start >= mark.length
            && line[start] == mark[0]
            && line[start + 1] == mark[1]
            && line[start + 2] == mark[2];
    return hasMark ? start + mark.length : start;
  }
}
