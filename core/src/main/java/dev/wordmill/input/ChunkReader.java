package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the text that a split owns into chunks, each ending just after a delimiter: white space, or
 * a line feed for formats with records. Several threads may take chunks from one reader.
 */
public final class ChunkReader implements Closeable {
  /** How far to read past a split's end at first: its last token most likely ends within that. */
  private static final int OVERSHOOT = 512;

  /** What a saved count adds to its word: a tab, 19 digits and a carriage return. */
  private static final int COUNT_COLUMN = 21;

  /** To number a line, no more than this much text before its split is read again. */
  private static final long MOST_BYTES_RECOUNTED = 1L << 30;

  private final Split split;
  private final TextFormat format;
  private final ReadLimits limits;
  private final LongConsumer progress;
  private final boolean byLine;

  private @Nullable SplitText text;
  private boolean closed;
  private boolean drained;

  /** Bytes read and not yet handed out. They start at {@link #offset}, just after a delimiter. */
  private byte[] carry = new byte[0];

  private int carryLength;
  private long offset;
  private long firstOffset;
  private long lines;

  /** Opens nothing yet. {@code progress} hears of each stored byte of the split once. */
  public ChunkReader(Split split, TextFormat format, ReadLimits limits, LongConsumer progress) {
    this.split = split;
    this.format = format;
    this.limits = limits;
    this.progress = progress;
    this.byLine = format.hasRecords();
  }

  /** Whether this byte separates tokens: space, tab, line feed, form feed or carriage return. */
  public static boolean isSeparator(byte b) {
    return b == ' ' || b == '\n' || b == '\t' || b == '\r' || b == '\f';
  }

  /** Whether the split is a whole file, which may be of any length. */
  public boolean isWholeFile() {
    return split.isWhole();
  }

  /** Fills {@code chunk} with the next text, or returns false at the end. */
  public boolean next(Chunk chunk) throws IOException {
    return next(chunk, false);
  }

  /** Goes on into the text of the following splits, to finish n-grams. */
  public boolean nextPastEnd(Chunk chunk) throws IOException {
    return next(chunk, true);
  }

  private synchronized boolean next(Chunk chunk, boolean pastEnd) throws IOException {
    if (closed) {
      return false;
    }
    // Stays set after a failure, so that no other thread reads on in a broken stream.
    closed = true;
    SplitText open = text != null ? text : open(chunk);
    boolean found = open != null && (pastEnd || offset < open.end) && fill(open, chunk, pastEnd);
    closed = open == null;
    return found;
  }

  private @Nullable SplitText open(Chunk scratch) throws IOException {
    SplitText opened = SplitText.open(split, format, limits.windowBytes, progress);
    text = opened;
    if (opened != null) {
      offset = opened.offset;
      if (split.start() > 0) {
        skipForeignToken(opened, scratch);
      }
      firstOffset = offset;
    }
    return opened;
  }

  /** Moves past the first delimiter: what comes before it began in an earlier split. */
  private void skipForeignToken(SplitText text, Chunk scratch) throws IOException {
    while (offset < text.end && !drained) {
      int length = readMore(text, scratch, 0, Math.min(limits.chunkBytes, 8 * OVERSHOOT));
      int delimiter = firstDelimiter(scratch.bytes(), 0, length);
      if (delimiter >= 0) {
        keepFrom(scratch, delimiter + 1, length);
        return;
      }
      offset += length;
    }
  }

  private boolean fill(SplitText text, Chunk chunk, boolean pastEnd) throws IOException {
    chunk.reserve(carryLength);
    System.arraycopy(carry, 0, chunk.bytes(), 0, carryLength);
    int length = carryLength;
    long owned = pastEnd ? Long.MAX_VALUE : text.end - offset;
    int firstEnd = -1;
    int searched = 0;
    do {
      long toEnd = Math.max(0, Math.min(text.end - offset - length, limits.chunkBytes));
      int wanted = (int) Math.min(limits.chunkBytes, toEnd + OVERSHOOT + length);
      length += readMore(text, chunk, length, wanted);
      firstEnd = firstDelimiter(chunk.bytes(), searched, length);
      searched = length;
      // Only the first token can be longer than one read.
      checkLength(text, chunk, firstEnd < 0 ? length : firstEnd, firstEnd >= 0);
    } while (firstEnd < 0 && !drained);

    int cut = cutPoint(chunk.bytes(), length, owned);
    chunk.offset = offset;
    chunk.linesBefore = lines;
    chunk.setLength(cut);
    if (byLine) {
      lines += countLines(chunk.bytes(), cut);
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
  private int readMore(SplitText text, Chunk chunk, int start, int wanted) throws IOException {
    chunk.reserve(start + wanted);
    int done = 0;
    while (done < wanted && !drained) {
      int count = text.stream.read(chunk.bytes(), start + done, wanted - done);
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
  }

  private void checkLength(SplitText text, Chunk chunk, int length, boolean isComplete)
      throws IOException {
    int slack = format.isSavedCounts() ? COUNT_COLUMN : 0;
    if (length <= limits.longestToken + slack) {
      return;
    }
    // Look ahead without keeping anything, so as not to advise more memory where none would do.
    long total = length;
    boolean ended = isComplete;
    while (!ended && !drained && total <= ReadLimits.LONGEST_EVER + slack) {
      int count = readMore(text, chunk, 0, limits.chunkBytes);
      int delimiter = firstDelimiter(chunk.bytes(), 0, count);
      ended = delimiter >= 0;
      total += ended ? delimiter : count;
    }
    String what = !byLine ? "word" : format.isSavedCounts() ? "line" : "JSON record";
    String subject = split.file() + ": the " + what + " at " + place(offset);
    if (total > ReadLimits.LONGEST_EVER + slack) {
      throw new BadInputException(
          subject + " is over the limit of 64 MiB" + (byLine ? "" : " without whitespace"));
    }
    throw BadInputException.tooLarge(
        subject + " has " + total + " bytes, too many for this memory", (int) total - slack, 0);
  }

  private boolean isDelimiter(byte b) {
    return byLine ? b == '\n' : isSeparator(b);
  }

  private int firstDelimiter(byte[] bytes, int from, int to) {
    for (int i = from; i < to; i++) {
      if (isDelimiter(bytes[i])) {
        return i;
      }
    }
    return -1;
  }

  private static int countLines(byte[] bytes, int length) {
    int count = 0;
    for (int i = 0; i < length; i++) {
      count += bytes[i] == '\n' ? 1 : 0;
    }
    return count;
  }

  /** The error for the NUL or the invalid byte at {@code index} of a chunk. */
  public BadInputException notText(Chunk chunk, int index) {
    String place = place(chunk.offset + index);
    String message =
        chunk.bytes()[index] == 0
            ? TextFaults.nul(split.file(), place)
            : TextFaults.invalid(split.file(), place, UTF_8);
    return new BadInputException(message, chunk.offset + index);
  }

  /** The error for the line that starts at {@code index} of a chunk. */
  public BadInputException badLine(Chunk chunk, int index, String problem) throws IOException {
    String place;
    if (split.start() > MOST_BYTES_RECOUNTED) {
      place = "the line at " + place(chunk.offset + index);
    } else {
      long before = linesOfEarlierSplits() + chunk.linesBefore + countLines(chunk.bytes(), index);
      place = "line " + (before + 1);
    }
    return new BadInputException(
        split.file() + ": " + place + ": " + problem, chunk.offset + index);
  }

  private long linesOfEarlierSplits() throws IOException {
    if (split.start() == 0) {
      return 0;
    }
    long count = 0;
    byte[] buffer = new byte[1 << 16];
    try (InputStream in = split.file().source().open(0)) {
      long left = firstOffset;
      int length = 0;
      while (left > 0 && length >= 0) {
        length = in.read(buffer, 0, (int) Math.min(buffer.length, left));
        count += countLines(buffer, length);
        left -= length;
      }
    }
    return count;
  }

  private String place(long textOffset) {
    return text != null && text.isTranscoded
        ? "byte " + textOffset + " of its text as UTF-8"
        : TextFaults.byteOf(split.file(), textOffset);
  }

  @Override
  public synchronized void close() throws IOException {
    closed = true;
    if (text != null) {
      text.close();
    }
  }
}
