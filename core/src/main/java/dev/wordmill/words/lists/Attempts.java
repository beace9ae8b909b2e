package dev.wordmill.words.lists;

import java.util.Arrays;

/** The steps that a {@link PhraseMatcher} tries in one round. See {@link StepTable}. */
final class Attempts {
  /** First the {@linkplain StepTable#keyOf key} of each step, and once it is taken, the step. */
  long[] steps = {};

  /**
   * In the high half the first word of the match that the step belongs to, and in the low half the
   * word after the step. With one array fewer, the matcher's loops fit the processor's registers.
   */
  long[] spans = {};

  // Room for taking the steps: their first slots, what those hold, and which that leaves open.
  int[] homes = {};
  long[] held = {};
  int[] unsettled = {};

  int size;

  /** Makes room for so many more. */
  void reserve(int more) {
    if (size + more > steps.length) {
      steps = Arrays.copyOf(steps, Math.max(size + more, 2 * steps.length));
      spans = Arrays.copyOf(spans, steps.length);
      held = new long[steps.length];
      unsettled = new int[steps.length];
      homes = new int[steps.length];
    }
  }

  void add(long step, int first, int next) {
    reserve(1);
    set(size++, step, first, next);
  }

  /** Writes an attempt for which there is room, and leaves the size as it is. */
  void set(int attempt, long step, int first, int next) {
    steps[attempt] = step;
    spans[attempt] = (long) first << 32 | next;
  }

  int first(int attempt) {
    return (int) (spans[attempt] >>> 32);
  }

  int next(int attempt) {
    return nextOf(spans[attempt]);
  }

  static int nextOf(long span) {
    return (int) span;
  }

  void moveTo(Attempts other) {
    for (int i = 0; i < size; i++) {
      other.add(steps[i], first(i), next(i));
    }
    size = 0;
  }
}
