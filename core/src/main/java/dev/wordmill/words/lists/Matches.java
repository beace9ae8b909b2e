package dev.wordmill.words.lists;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** A growing list of matches: for each an id, and its first and last word. */
final class Matches {
  int[] ids = new int[16];
  int[] firsts = new int[16];
  int[] lasts = new int[16];
  int size;

  /** Makes room for so many more. */
  void reserve(int more) {
    if (size + more > ids.length) {
      ids = Arrays.copyOf(ids, Math.max(size + more, 2 * ids.length));
      firsts = Arrays.copyOf(firsts, ids.length);
      lasts = Arrays.copyOf(lasts, ids.length);
    }
  }

  void add(int id, int first, int last) {
    reserve(1);
    set(size++, id, first, last);
  }

  /** Writes a match for which there is room, and leaves the size as it is. */
  void set(int match, int id, int first, int last) {
    ids[match] = id;
    firsts[match] = first;
    lasts[match] = last;
  }

  /** The numbers of the matches, in the order of their ends, their starts and their ids. */
  int[] inOrder() {
    int[] order = new int[size];
    boolean areInOrder = true;
    for (int match = 1; match < size; match++) {
      order[match] = match;
      areInOrder &= lasts[match - 1] < lasts[match];
    }
    // Those of one phrase are found in order, and a common word has millions.
    if (areInOrder) {
      return order;
    }
    return IntStream.range(0, size)
        .boxed()
        .sorted(
            Comparator.<Integer>comparingInt(match -> lasts[match])
                .thenComparingInt(match -> firsts[match])
                .thenComparingInt(match -> ids[match]))
        .mapToInt(Integer::intValue)
        .toArray();
  }
}
