package dev.wordmill.records;

import dev.wordmill.input.Chunk;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.input.Cuts;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Takes out the line breaks that fall inside a word: one between two Han or kana characters at the
 * end of a long line, and one after a soft hyphen, with the next line's indent.
 *
 * <p>It is given the parts of one text in order. Whether a break goes depends only on the {@link
 * #CONTEXT} bytes before and the character after, so a reader may start anywhere and agree with one
 * that started earlier. The bytes need not be valid UTF-8.
 */
public final class WrappedLines implements Cuts {
  /** Shorter lines are those of a list or a poem, which nobody wrapped. */
  private static final int SHORTEST_WRAPPED = 20;

  private static final int SHORTEST_WRAPPED_BYTES = 4 * SHORTEST_WRAPPED;
  private static final int LONGEST_INDENT = 80;
  private static final int LONGEST_GAP = 2 + LONGEST_INDENT;

  /** How many bytes before a place can matter there. */
  private static final int CONTEXT = LONGEST_GAP + SHORTEST_WRAPPED_BYTES + 2;

  private static final int NO_GAP = Integer.MIN_VALUE;
  private static final long ONES = 0x0101010101010101L;
  private static final long TOP_BITS = ONES << 7;

  /** The end of the text that has been passed. */
  private final byte[] passed = new byte[CONTEXT];

  private int passedLength;

  // The part in hand.
  private byte[] bytes = passed;
  private int start;
  private int end;

  /** Starts another text. */
  public void reset() {
    passedLength = 0;
  }

  @Override
  public int lookBehind() {
    return CONTEXT;
  }

  /** A break with its indent, and the character after it. */
  @Override
  public int lookAhead() {
    return LONGEST_GAP + Integer.BYTES;
  }

  @Override
  public int first(Chunk text, int from, int to) {
    for (int at = from + 1; at <= to; at++) {
      if (mayEndToken(text.bytes()[at - 1]) && canCut(text, 0, at)) {
        return at;
      }
    }
    return -1;
  }

  @Override
  public int last(Chunk text, int to) {
    int cut = to;
    while (!(mayEndToken(text.bytes()[cut - 1]) && canCut(text, 0, cut))) {
      cut--;
    }
    return cut;
  }

  /** A quick test for white space, or the last byte of 。 or ，. */
  private static boolean mayEndToken(byte last) {
    return (last >= 0 && last <= ' ') || last == (byte) 0x82 || last == (byte) 0x8C;
  }

  /** Moves past text, which must be as it was read. */
  @Override
  public void pass(byte[] text, int from, int to) {
    int added = Math.min(CONTEXT, to - from);
    int kept = Math.min(passedLength, CONTEXT - added);
    System.arraycopy(passed, passedLength - kept, passed, 0, kept);
    System.arraycopy(text, to - added, passed, kept, added);
    passedLength = kept + added;
  }

  /**
   * Whether the text can be cut at {@code at}: what is before it is white space that is sure to
   * stay, or a Chinese full stop or comma, which no word spans.
   *
   * @param from where the chunk goes on from the text that has been passed
   */
  boolean canCut(Chunk text, int from, int at) {
    takeInHand(text.bytes(), from, text.length());
    int last = characterAt(at - 3, 3);
    if (last == '。' || last == '，') {
      return true;
    }
    int gap = at;
    while (at - gap <= LONGEST_GAP && ChunkReader.isSeparator(byteAt(gap - 1))) {
      gap--;
    }
    return gap < at && (at - gap > LONGEST_GAP || endOfGap(gap) < at);
  }

  /**
   * Where the first break to take out starts, from {@code from} up to {@code to}, or else there.
   */
  public int firstGap(Chunk text, int from, int to) {
    takeInHand(text.bytes(), from, to);
    return nextGap(text.longs(), from);
  }

  /**
   * Takes the breaks out of a part, and passes it.
   *
   * @param first what {@link #firstGap} has just said of the part
   * @param joined hears each place, in the new text, before which a break was taken out
   * @return where the part ends now
   */
  public int join(Chunk text, int first, IntConsumer joined) {
    int kept = Math.max(start, end - CONTEXT);
    if (first == end) {
      pass(bytes, kept, end);
      return end;
    }
    byte[] last = Arrays.copyOfRange(bytes, kept, end);
    int length = first;
    int gap = first;
    int gapEnd = endOfGap(gap);
    while (gap < end) {
      int from = gapEnd;
      joined.accept(length);
      // A break is judged by its line, so before that line moves.
      gap = nextGap(text.longs(), from);
      gapEnd = gap < end ? endOfGap(gap) : end;
      System.arraycopy(bytes, from, bytes, length, gap - from);
      length += gap - from;
    }
    pass(last, 0, last.length);
    return length;
  }

  private void takeInHand(byte[] text, int from, int to) {
    bytes = text;
    start = from;
    end = to;
  }

  private int nextGap(ByteBuffer longs, int from) {
    for (int at = nextBeyondAscii(longs, from); at < end; at = nextBeyondAscii(longs, at + 8)) {
      // The top bit of each byte beyond ASCII that has a byte up to CR after it.
      long next = longs.getLong(at + 1);
      long marks = longs.getLong(at) & ~(next | ((next & ~TOP_BITS) + (0x7F - '\r') * ONES));
      for (marks &= TOP_BITS; marks != 0; marks &= marks - 1) {
        int gap = at + 1 + Long.numberOfTrailingZeros(marks) / 8;
        int gapEnd = gap < end ? endOfGap(gap) : NO_GAP;
        if (gapEnd != NO_GAP && gapEnd < end) {
          return gap;
        }
      }
    }
    return end;
  }

  /** Skips ASCII in strides, and stops at or shortly before any other byte. */
  private int nextBeyondAscii(ByteBuffer longs, int from) {
    int at = from;
    for (int limit = end; at < limit; at += 32) {
      long any =
          longs.getLong(at)
              | longs.getLong(at + 8)
              | longs.getLong(at + 16)
              | longs.getLong(at + 24);
      if ((any & TOP_BITS) != 0) {
        break;
      }
    }
    return at;
  }

  /**
   * Where the word goes on, if the white space at {@code gap} is to be taken out. The end of the
   * part if that depends on what follows, and else {@link #NO_GAP}.
   */
  private int endOfGap(int gap) {
    int at = gap + (byteAt(gap) == '\r' ? 1 : 0);
    at += at < end && byteAt(at) == '\n' ? 1 : 0;
    if (at == gap) {
      return NO_GAP;
    }
    if (byteAt(gap - 2) == (byte) 0xC2 && byteAt(gap - 1) == (byte) 0xAD) {
      int indent = at;
      while (at < end
          && at - indent < LONGEST_INDENT
          && (byteAt(at) == ' ' || byteAt(at) == '\t')) {
        at++;
      }
      return at == end || !ChunkReader.isSeparator(byteAt(at)) ? at : NO_GAP;
    }
    boolean isWrapped = (isUnspaced(gap - 3, 3) || isUnspaced(gap - 4, 4)) && isLongLine(gap);
    return isWrapped && (at == end || isUnspaced(at, 3) || isUnspaced(at, 4)) ? at : NO_GAP;
  }

  private boolean isLongLine(int lineEnd) {
    int characters = 0;
    for (int at = lineEnd - 1; at >= lineEnd - SHORTEST_WRAPPED_BYTES; at--) {
      byte b = byteAt(at);
      if (b == '\n' || b == '\r' || at < start - passedLength) {
        return false;
      }
      if ((b & 0xC0) != 0x80 && ++characters == SHORTEST_WRAPPED) {
        break;
      }
    }
    return true;
  }

  /** Whether the bytes from {@code at} are one Han or kana character of this width. */
  private boolean isUnspaced(int at, int width) {
    int c = characterAt(at, width);
    return width == 3 ? RunningText.isUnspaced((char) c) : c >= 0x20000 && c < 0x40000;
  }

  /** The character of this width that starts at {@code at}, or else 0. */
  private int characterAt(int at, int width) {
    int lead = byteAt(at) & 0xFF;
    int c = lead & (0x7F >> width);
    boolean isCharacter = lead - c == (0xF00 >> width & 0xFF);
    for (int i = 1; i < width; i++) {
      isCharacter &= (byteAt(at + i) & 0xC0) == 0x80;
      c = c << 6 | (byteAt(at + i) & 0x3F);
    }
    return isCharacter ? c : 0;
  }

  /** Reaches back into the text that has been passed. Beyond that and the part, it is 0. */
  private byte byteAt(int at) {
    if (at >= start) {
      return at < end ? bytes[at] : 0;
    }
    return start - at <= passedLength ? passed[passedLength - (start - at)] : 0;
  }
}
