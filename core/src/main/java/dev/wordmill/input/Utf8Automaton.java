package dev.wordmill.input;

/**
 * Table 3-7 of the Unicode Standard, the well-formed sequences of UTF-8, as an automaton that takes
 * no branch. A state is a multiple of 6, and each byte has one long that holds at that bit the
 * state that follows. So a step is one shift.
 */
final class Utf8Automaton {
  /** No byte leads out of this state. */
  static final int BROKEN = 0;

  /** At the start, and after each whole character. */
  static final int BETWEEN = 6;

  // So many bytes of a character are missing.
  private static final int ONE_LEFT = 12;
  private static final int TWO_LEFT = 18;
  private static final int THREE_LEFT = 24;

  // After these first bytes, the second has a narrower range.
  private static final int AFTER_E0 = 30;
  private static final int AFTER_ED = 36;
  private static final int AFTER_F0 = 42;
  private static final int AFTER_F4 = 48;

  static final Utf8Automaton WITH_NUL = new Utf8Automaton(0);
  static final Utf8Automaton WITHOUT_NUL = new Utf8Automaton(1);

  private final long[] steps = new long[256];

  private Utf8Automaton(int firstByte) {
    allow(BETWEEN, firstByte, 0x7F, BETWEEN);
    allow(BETWEEN, 0xC2, 0xDF, ONE_LEFT);
    allow(BETWEEN, 0xE0, 0xE0, AFTER_E0);
    allow(BETWEEN, 0xE1, 0xEC, TWO_LEFT);
    allow(BETWEEN, 0xED, 0xED, AFTER_ED);
    allow(BETWEEN, 0xEE, 0xEF, TWO_LEFT);
    allow(BETWEEN, 0xF0, 0xF0, AFTER_F0);
    allow(BETWEEN, 0xF1, 0xF3, THREE_LEFT);
    allow(BETWEEN, 0xF4, 0xF4, AFTER_F4);
    allow(ONE_LEFT, 0x80, 0xBF, BETWEEN);
    allow(TWO_LEFT, 0x80, 0xBF, ONE_LEFT);
    allow(THREE_LEFT, 0x80, 0xBF, TWO_LEFT);
    allow(AFTER_E0, 0xA0, 0xBF, ONE_LEFT);
    allow(AFTER_ED, 0x80, 0x9F, ONE_LEFT);
    allow(AFTER_F0, 0x90, 0xBF, TWO_LEFT);
    allow(AFTER_F4, 0x80, 0x8F, TWO_LEFT);
  }

  private void allow(int state, int leastByte, int mostByte, int next) {
    for (int b = leastByte; b <= mostByte; b++) {
      steps[b] |= (long) next << state;
    }
  }

  /** The state after some bytes. */
  int run(int start, byte[] bytes, int from, int to) {
    long state = start;
    for (int at = from; at < to; at++) {
      // A shift looks only at the low six bits, so the others need not be cleared.
      state = steps[bytes[at] & 0xFF] >>> state;
    }
    return (int) state & 63;
  }
}
