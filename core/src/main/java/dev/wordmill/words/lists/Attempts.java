package dev.wordmill.words.lists;

import java.util.Arrays;

/** The steps that a {@link PhraseMatcher} tries in one round. See {@link StepTable}. */
final class Attempts {
  /** First the {@linkplain StepTable#keyOf key} of each step, and once it is taken, the step. */
  long[] steps = {};

  // The first word of the match that the step belongs to, and the word after the step.
  int[] firsts = {};
  int[] nexts = {};

  // Room for taking the steps: their first slots, what those hold, and which that leaves open.
  int[] homes = {};
  long[] held = {};
  int[] unsettled = {};

  int size;

  /** Makes room for so many more. */
  void reserve(int more) {
    if (size + more > steps.length) {
      steps = Arrays.copyOf(steps, Math.max(size + more, 2 * steps.length));
      firsts = Arrays.copyOf(firsts, steps.length);
      nexts = Arrays.copyOf(nexts, steps.length);
      held = new long[steps.length];
      unsettled = new int[steps.length];
      homes = new int[steps.length];
    }
  }

  void add(long step, int first, int next) {
    reserve(1);
    steps[size] = step;
    firsts[size] = first;
    nexts[size++] = next;
  }

  void moveTo(Attempts other) {
    for (int i = 0; i < size; i++) {
      other.add(steps[i], firsts[i], nexts[i]);
    }
    size = 0;
  }
}
