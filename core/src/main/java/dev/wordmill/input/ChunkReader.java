package dev.wordmill.input;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.TooLargeException;
import dev.wordmill.work.ReadLimits;
import java.io.IOException;
import org.apache.commons.io.IOUtils;

/**
 * Reads the text that a split owns, in chunks that end at a {@linkplain Cuts cut}.
 *
 * <p>One rule settles the edges of all splits: a split owns the text from the first cut at or after
 * its start, up to the first cut at or after its end. So of {@code one two|x three}, where the bar
 * is the edge, the first split reads {@code one twox}, and the second starts at {@code three}.
 */
public final class ChunkReader {
  /** How far to read past a split's end at first: its last token most likely ends within that. */
  private static final int OVERSHOOT = 512;

  private static final int BOM_BYTES = 3;

  /** What a saved count adds to its word: a tab, 19 digits and a carriage return. */
  private static final int COUNT_COLUMN = 21;

  private final Content content;
  private final SplitText text;
  private final ReadLimits limits;
  private final Unit unit;
  private final Cuts ofChunks;
  private final Cuts ofSplits;
  private final long end;
  private boolean isAtEnd;
  private boolean hasReadOwnText;

  /** Bytes read and not yet handed out. They start at {@link #offset}, which is a cut. */
  private byte[] carry = new byte[0];

  private int carryLength;
  private long offset;
  private long lines;
  private byte lastByte = '\n';

  /** What a chunk holds a whole number of. Each ends in one delimiting byte. */
  public enum Unit implements Cuts {
    WORD("word"),
    /** A line of text, which a carriage return ends too. */
    LINE("line"),
    COUNT_LINE("line"),
    JSON_RECORD("JSON record");

    private final String noun;

    Unit(String noun) {
      this.noun = noun;
    }

    private boolean endsAt(byte b) {
      return this == WORD ? isSeparator(b) : b == '\n' || (b == '\r' && this == LINE);
    }

    @Override
    public int first(Chunk text, int from, int to) {
      byte[] bytes = text.bytes();
      // A record is long, so its end is worth looking for eight bytes at a time.
      for (int at = this == JSON_RECORD ? text.indexOf((byte) '\n', from) : from; at < to; at++) {
        if (endsAt(bytes[at])) {
          return at + 1;
        }
      }
      return -1;
    }

    @Override
    public int last(Chunk text, int to) {
      if (this == JSON_RECORD) {
        return ByteSearch.lastIndexOf(text.longs(), (byte) '\n', to) + 1;
      }
      int cut = to;
      while (!endsAt(text.bytes()[cut - 1])) {
        cut--;
      }
      return cut;
    }
  }

  /** For a format that cuts chunks and splits after each unit. */
  public ChunkReader(Content content, Unit unit, Chunk scratch) throws IOException {
    this(content, unit, unit, unit, scratch);
  }

  /**
   * @param unit what an error calls the text between two cuts, if there is too much of it
   * @param ofSplits some or all of the cuts {@code ofChunks}
   * @param scratch is used to find where the split's own text starts
   */
  public ChunkReader(Content content, Unit unit, Cuts ofChunks, Cuts ofSplits, Chunk scratch)
      throws IOException {
    this.content = content;
    this.text = content.text();
    this.limits = content.limits();
    this.unit = unit;
    this.ofChunks = ofChunks;
    this.ofSplits = ofSplits;
    this.offset = text.offset();
    boolean isFirst = content.split().start() == 0;
    // The first split has skipped a byte-order mark, and owns the token that follows it.
    this.end = Math.max(content.split().end(), isFirst ? offset + 1 : 0);
    if (!isFirst) {
      primeLookBehind();
      skipToOwnText(scratch);
    }
  }

  /** Whether this byte separates tokens: space, tab, line feed, form feed or carriage return. */
  public static boolean isSeparator(byte b) {
    return b == ' ' || b == '\n' || b == '\t' || b == '\r' || b == '\f';
  }

  /** Fills the chunk with the split's next text, or returns false when it has no more. */
  public boolean next(Chunk chunk) throws IOException {
    return !hasReadOwnText && fill(chunk);
  }

  /** Goes on into the text of the following splits, once {@link #next} has returned false. */
  public boolean nextPastEnd(Chunk chunk) throws IOException {
    return fill(chunk);
  }

  /** The byte before the next chunk: a line feed at the start of the file. */
  public byte lastByte() {
    return lastByte;
  }

  /** Lets the cuts be judged as the reader of the earlier split judges them. */
  private void primeLookBehind() throws IOException {
    if (ofSplits.lookBehind() == 0) {
      return;
    }
    if (offset < BOM_BYTES && content.textBefore(BOM_BYTES, BOM_BYTES).length == 0) {
      offset += IOUtils.skip(text.stream(), BOM_BYTES - offset);
    }
    byte[] before = content.textBefore(offset, ofSplits.lookBehind());
    ofSplits.pass(before, 0, before.length);
  }

  private void skipToOwnText(Chunk scratch) throws IOException {
    int cut = -1;
    while (cut < 0 && offset < end && !isAtEnd) {
      takeCarry(scratch);
      readMore(scratch, Math.min(limits.chunkBytes(), 8 * OVERSHOOT));
      int decidable = decidableEnd(scratch);
      cut = ofSplits.first(scratch, 0, decidable);
      ofSplits.pass(scratch.bytes(), 0, cut < 0 ? decidable : cut);
      keepFrom(scratch, cut < 0 ? decidable : cut);
    }
    hasReadOwnText = cut < 0 || offset >= end;
  }

  /** Up to where the cuts in a chunk can be judged. */
  private int decidableEnd(Chunk chunk) {
    return isAtEnd ? chunk.length() : Math.max(0, chunk.length() - ofChunks.lookAhead());
  }

  private boolean fill(Chunk chunk) throws IOException {
    takeCarry(chunk);
    int decidable = 0;
    int firstCut;
    do {
      long toEnd = Math.max(0, Math.min(end - offset - chunk.length(), limits.chunkBytes()));
      readMore(chunk, (int) Math.min(limits.chunkBytes(), toEnd + OVERSHOOT + chunk.length()));
      firstCut = ofChunks.first(chunk, decidable, decidableEnd(chunk));
      decidable = decidableEnd(chunk);
      // Only the first token can be longer than one read.
      checkLength(chunk, firstCut < 0 ? decidable : firstCut - 1, firstCut >= 0);
    } while (firstCut < 0 && !isAtEnd);

    int cut = -1;
    if (!hasReadOwnText && end - offset <= decidable) {
      cut = ofSplits.first(chunk, (int) Math.max(0, end - offset - 1), decidable);
      hasReadOwnText = cut >= 0;
    }
    if (cut < 0) {
      cut = isAtEnd ? decidable : ofChunks.last(chunk, decidable);
    }
    chunk.setOrigin(text.places(), offset, lines);
    keepFrom(chunk, cut);
    // A later split has to read the file again to number a line, so it need not count them.
    if (unit != Unit.WORD && text.places().isFirstSplit()) {
      lines += chunk.countLines();
    }
    return cut > 0;
  }

  private void takeCarry(Chunk chunk) {
    chunk.clear();
    chunk.append(carry, 0, carryLength);
  }

  /** Adds {@code wanted} bytes to the chunk, or fewer at the end of the text. */
  private void readMore(Chunk chunk, int wanted) throws IOException {
    int length = chunk.length();
    int limit = length + wanted;
    chunk.reserve(limit);
    while (length < limit && !isAtEnd) {
      int count = text.stream().read(chunk.bytes(), length, limit - length);
      isAtEnd = count < 0;
      length += Math.max(0, count);
    }
    chunk.setLength(length);
  }

  /** Ends the chunk at a cut, and keeps the rest for the next. */
  private void keepFrom(Chunk chunk, int cut) {
    carryLength = chunk.length() - cut;
    if (carry.length < carryLength) {
      carry = new byte[carryLength];
    }
    System.arraycopy(chunk.bytes(), cut, carry, 0, carryLength);
    offset += cut;
    lastByte = cut > 0 ? chunk.bytes()[cut - 1] : lastByte;
    chunk.setLength(cut);
  }

  /**
   * Throws if the text before the chunk's first cut, of {@code length} bytes so far, is too long.
   */
  private void checkLength(Chunk chunk, int length, boolean isComplete) throws IOException {
    int slack = unit == Unit.COUNT_LINE ? COUNT_COLUMN : 0;
    if (content.holdText(length - slack)) {
      return;
    }
    int unitEnd = unit.first(chunk, 0, chunk.length());
    if (unitEnd >= 0 && unitEnd <= length) {
      throw limits.tooLong(content.file() + ": a run of wrapped lines without a space, 。 or ，");
    }
    // Look ahead without keeping anything, so as not to advise more memory where none would do.
    long total = unitEnd >= 0 ? unitEnd - 1 : isComplete ? length : chunk.length();
    boolean ended = isComplete || unitEnd >= 0;
    while (!ended && !isAtEnd && total <= ReadLimits.LONGEST_EVER + slack) {
      chunk.clear();
      readMore(chunk, limits.chunkBytes());
      unitEnd = unit.first(chunk, 0, chunk.length());
      ended = unitEnd >= 0;
      total += ended ? unitEnd - 1 : chunk.length();
    }
    String subject = content.file() + ": the " + unit.noun + " at " + text.places().place(offset);
    if (total > ReadLimits.LONGEST_EVER + slack) {
      throw new BadInputException(
          subject
              + " is over the limit of 64 MiB"
              + (unit == Unit.WORD ? " without whitespace" : ""));
    }
    throw new TooLargeException(subject + " has " + total + " bytes, too many for this memory");
  }
}
