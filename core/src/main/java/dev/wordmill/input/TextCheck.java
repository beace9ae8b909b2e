package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.fault.BadInputException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** Checks that a stretch of a chunk is UTF-8 without NUL, or repairs it. */
public final class TextCheck {
  private static final long ONES = 0x0101010101010101L;
  private static final long TOP_BITS = ONES << 7;

  /** Past ASCII, so many bytes are checked before ASCII is looked for again. */
  private static final int STRIDE = 64;

  private final boolean replaces;
  private final Utf8Automaton utf8;

  public TextCheck(ReadSettings settings) {
    this.replaces = settings.replacesMalformed();
    // A saved word holds NUL if it was accepted in the text.
    boolean acceptsNul = replaces || settings.isSavedCounts();
    this.utf8 = acceptsNul ? Utf8Automaton.WITH_NUL : Utf8Automaton.WITHOUT_NUL;
  }

  /** Null if the bytes are fine as they are; else what to count in their place, or an error. */
  public byte @Nullable [] repair(Chunk chunk, int start, int length) throws BadInputException {
    // A single token is mostly settled by this, without a loop over its last bytes.
    if (length <= STRIDE && isPlainAscii(chunk.longs(), start, length)) {
      return null;
    }
    int fault = firstFault(chunk.bytes(), start, start + length);
    if (fault < 0) {
      return null;
    }
    if (!replaces) {
      throw chunk.notText(fault);
    }
    return new String(chunk.bytes(), start, length, UTF_8).getBytes(UTF_8);
  }

  private static boolean isPlainAscii(ByteBuffer text, int start, int length) {
    long suspects = 0;
    for (int offset = 0; offset < length; offset += 8) {
      suspects |=
          suspects(text, start + offset) & (TOP_BITS >>> (-8 * Math.min(8, length - offset)));
    }
    return suspects == 0;
  }

  /** Where the first NUL or invalid sequence is, or -1. */
  public int firstFault(byte[] bytes, int from, int to) {
    ByteBuffer longs = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    int state = Utf8Automaton.BETWEEN;
    for (int at = from; at < to && state != Utf8Automaton.BROKEN; at += STRIDE) {
      at = state == Utf8Automaton.BETWEEN ? skipPlainAscii(longs, at, to) : at;
      state = utf8.run(state, bytes, at, Math.min(to, at + STRIDE));
    }
    return state == Utf8Automaton.BETWEEN ? -1 : endOfWholeCharacters(bytes, from, to);
  }

  private int endOfWholeCharacters(byte[] bytes, int from, int to) {
    int end = from;
    int state = Utf8Automaton.BETWEEN;
    for (int at = from; at < to && state != Utf8Automaton.BROKEN; at++) {
      state = utf8.run(state, bytes, at, at + 1);
      end = state == Utf8Automaton.BETWEEN ? at + 1 : end;
    }
    return end;
  }

  /** Passes over plain ASCII, 32 bytes at a time and then 8, and stops before other bytes. */
  private static int skipPlainAscii(ByteBuffer text, int from, int to) {
    int at = from;
    while (to - at >= 32
        && (suspects(text, at)
                | suspects(text, at + 8)
                | suspects(text, at + 16)
                | suspects(text, at + 24))
            == 0) {
      at += 32;
    }
    while (to - at >= 8 && suspects(text, at) == 0) {
      at += 8;
    }
    return at;
  }

  /**
   * The top bit of the first byte, of these eight, that is NUL or not ASCII, and maybe of others.
   */
  private static long suspects(ByteBuffer text, int at) {
    long bytes = text.getLong(at);
    // Subtracting sets the top bit of a zero byte.
    return (bytes | (bytes - ONES)) & TOP_BITS;
  }
}
