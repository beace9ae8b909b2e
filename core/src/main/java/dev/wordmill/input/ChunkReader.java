package dev.wordmill.input;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.TooLargeException;
import dev.wordmill.work.ReadLimits;
import java.io.IOException;

/**
 * Cuts the text that a split owns into chunks, each ending just after a delimiter: white space, or
 * a line feed for formats with a record a line.
 */
public final class ChunkReader implements ChunkSource {
  /** How far to read past a split's end at first: its last token most likely ends within that. */
  private static final int OVERSHOOT = 512;

  private static final int FIRST_LINES = 1000;

  /** What a saved count adds to its word: a tab, 19 digits and a carriage return. */
  private static final int COUNT_COLUMN = 21;

  private final Content content;
  private final SplitText text;
  private final ReadLimits limits;
  private final Unit unit;
  private final boolean byLine;

  /** Tokens that start here or later are another split's. */
  private final long end;

  private boolean drained;

  /** Bytes read and not yet handed out. They start at {@link #offset}, just after a delimiter. */
  private byte[] carry = new byte[0];

  private int carryLength;
  private long offset;
  private long lines;
  private byte lastByte = '\n';

  /** What a chunk holds a whole number of. */
  public enum Unit {
    WORD("word"),
    /** Of text, where a carriage return ends it too. */
    LINE("line"),
    COUNT_LINE("line"),
    JSON_RECORD("JSON record");

    private final String noun;

    Unit(String noun) {
      this.noun = noun;
    }
  }

  /** Uses {@code scratch} to find the split's first token. */
  public ChunkReader(Content content, Unit unit, Chunk scratch) throws IOException {
    this.content = content;
    this.text = content.text();
    this.limits = content.limits();
    this.unit = unit;
    this.byLine = unit != Unit.WORD;
    this.offset = text.offset();
    boolean isFirst = content.split().start() == 0;
    // For later splits, the first token starts with the byte-order mark, so it is the first
    // split's.
    this.end = Math.max(content.split().end(), isFirst ? offset + 1 : 0);
    if (!isFirst) {
      skipForeignToken(scratch);
    }
  }

  /** Whether this byte separates tokens: space, tab, line feed, form feed or carriage return. */
  public static boolean isSeparator(byte b) {
    return b == ' ' || b == '\n' || b == '\t' || b == '\r' || b == '\f';
  }

  @Override
  public boolean next(Chunk chunk) throws IOException {
    return offset < end && fill(chunk, false);
  }

  @Override
  public boolean nextPastEnd(Chunk chunk) throws IOException {
    return fill(chunk, true);
  }

  /** The byte before the next chunk: a line feed at the start of the file. */
  public byte lastByte() {
    return lastByte;
  }

  /** Moves past the first delimiter: what comes before it began in an earlier split. */
  private void skipForeignToken(Chunk scratch) throws IOException {
    while (offset < end && !drained) {
      int length = readMore(scratch, 0, Math.min(limits.chunkBytes(), 8 * OVERSHOOT));
      int delimiter = firstDelimiter(scratch.bytes(), 0, length);
      if (delimiter >= 0) {
        keepFrom(scratch, delimiter + 1, length);
        return;
      }
      offset += length;
    }
  }

  private boolean fill(Chunk chunk, boolean pastEnd) throws IOException {
    chunk.reserve(carryLength);
    System.arraycopy(carry, 0, chunk.bytes(), 0, carryLength);
    int length = carryLength;
    long owned = pastEnd ? Long.MAX_VALUE : end - offset;
    int firstEnd = -1;
    int searched = 0;
    do {
      long toEnd = Math.max(0, Math.min(end - offset - length, limits.chunkBytes()));
      int wanted = (int) Math.min(limits.chunkBytes(), toEnd + OVERSHOOT + length);
      length += readMore(chunk, length, wanted);
      firstEnd = firstDelimiter(chunk.bytes(), searched, length);
      searched = length;
      // Only the first token can be longer than one read.
      checkLength(chunk, firstEnd < 0 ? length : firstEnd, firstEnd >= 0);
    } while (firstEnd < 0 && !drained);

    int cut = cutPoint(chunk.bytes(), length, owned);
    chunk.clear();
    chunk.setOrigin(text.places(), offset, lines);
    chunk.setLength(cut);
    // A later split has to read the file again to number a line, so it need not count them all.
    if (byLine && (content.split().start() == 0 || lines < FIRST_LINES)) {
      lines += chunk.countLines();
    }
    keepFrom(chunk, cut, length);
    return cut > 0;
  }

  /** Where the last whole token ends, of those that start in the first {@code owned} bytes. */
  private int cutPoint(byte[] bytes, int length, long owned) {
    int last = owned <= length ? firstDelimiter(bytes, (int) owned - 1, length) : -1;
    if (last >= 0) {
      return last + 1;
    }
    int cut = length;
    while (!drained && !isDelimiter(bytes[cut - 1])) {
      cut--;
    }
    return cut;
  }

  /** Reads {@code wanted} bytes to {@code start}, or fewer at the end of the text. */
  private int readMore(Chunk chunk, int start, int wanted) throws IOException {
    chunk.reserve(start + wanted);
    int done = 0;
    while (done < wanted && !drained) {
      int count = text.stream().read(chunk.bytes(), start + done, wanted - done);
      drained = count < 0;
      done += Math.max(0, count);
    }
    return done;
  }

  private void keepFrom(Chunk chunk, int from, int length) {
    carryLength = length - from;
    if (carry.length < carryLength) {
      carry = new byte[carryLength];
    }
    System.arraycopy(chunk.bytes(), from, carry, 0, carryLength);
    offset += from;
    lastByte = from > 0 ? chunk.bytes()[from - 1] : lastByte;
  }

  private void checkLength(Chunk chunk, int length, boolean isComplete) throws IOException {
    int slack = unit == Unit.COUNT_LINE ? COUNT_COLUMN : 0;
    if (content.holdText(length - slack)) {
      return;
    }
    // Look ahead without keeping anything, so as not to advise more memory where none would do.
    long total = length;
    boolean ended = isComplete;
    while (!ended && !drained && total <= ReadLimits.LONGEST_EVER + slack) {
      int count = readMore(chunk, 0, limits.chunkBytes());
      int delimiter = firstDelimiter(chunk.bytes(), 0, count);
      ended = delimiter >= 0;
      total += ended ? delimiter : count;
    }
    String subject =
        text.places().file() + ": the " + unit.noun + " at " + text.places().place(offset);
    if (total > ReadLimits.LONGEST_EVER + slack) {
      throw new BadInputException(
          subject + " is over the limit of 64 MiB" + (byLine ? "" : " without whitespace"));
    }
    throw new TooLargeException(subject + " has " + total + " bytes, too many for this memory");
  }

  private boolean isDelimiter(byte b) {
    return byLine ? b == '\n' || (b == '\r' && unit == Unit.LINE) : isSeparator(b);
  }

  private int firstDelimiter(byte[] bytes, int from, int to) {
    for (int i = from; i < to; i++) {
      if (isDelimiter(bytes[i])) {
        return i;
      }
    }
    return -1;
  }
}
