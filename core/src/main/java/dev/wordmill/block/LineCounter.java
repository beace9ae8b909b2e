package dev.wordmill.block;

import java.nio.ByteBuffer;

/** Counts the lines that end in a block's own text. In a file of records, each record is a line. */
public final class LineCounter {
  private static final long ONES = 0x0101010101010101L;
  private static final long LOW_SEVEN = 0x7F * ONES;

  private final Block block;
  private int counted;
  private int hiddenCounted;
  private boolean isAfterReturn;
  private long lines;

  public LineCounter(Block block) {
    this.block = block;
    this.counted = block.ownStart;
    this.isAfterReturn = block.followsReturn;
  }

  /** How many lines end before a place. It only moves forwards. */
  public long linesBefore(int place) {
    while (hiddenCounted < block.breaks() && block.breakPlace(hiddenCounted) <= place) {
      lines += block.breakCount(hiddenCounted++);
    }
    if (block.isPlainText && place > counted) {
      lines += countBreaks(place);
      isAfterReturn = block.bytes()[place - 1] == '\r';
      counted = place;
    }
    return lines;
  }

  /** A line ends at each CR, and at each LF that follows none. */
  private int countBreaks(int to) {
    ByteBuffer longs = block.longs();
    int breaks = 0;
    long carry = isAfterReturn ? 1 : 0;
    int at = counted;
    for (; at <= to - Long.BYTES; at += Long.BYTES) {
      long bytes = longs.getLong(at);
      long returns = onesAt(bytes, '\r');
      breaks += countBreaks(bytes, returns, carry);
      carry = returns >>> 56;
    }
    long rest = longs.getLong(at) & ((1L << (Byte.SIZE * (to - at))) - 1);
    return breaks + countBreaks(rest, onesAt(rest, '\r'), carry);
  }

  /** The same in eight bytes. {@code carry} is 1 if the byte before them is a CR. */
  private static int countBreaks(long bytes, long returns, long carry) {
    long ends = returns | (onesAt(bytes, '\n') & ~(returns << 8 | carry));
    return (int) ((ends * ONES) >>> 56);
  }

  /** 1 in each byte that is {@code sought}, and 0 in the others. */
  private static long onesAt(long bytes, char sought) {
    long differences = bytes ^ (sought * ONES);
    return (~(((differences & LOW_SEVEN) + LOW_SEVEN) | differences) >>> 7) & ONES;
  }
}
