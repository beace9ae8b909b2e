package dev.wordmill.rank;

import dev.wordmill.Counts;
import dev.wordmill.table.CountCursor;
import dev.wordmill.words.chinese.HanWindow;
import dev.wordmill.work.IntList;
import java.io.IOException;
import java.util.Arrays;

/** Sums counted {@link HanWindow}s into the facts of every string of Han, in fixed memory. */
final class HanStrings {
  /** One string. It is reused once its visitor returns. */
  static final class Facts {
    private final int[] characters;
    private final Neighbours left = new Neighbours();
    private final Neighbours right = new Neighbours();

    final int length;
    long count;

    /** The uses in which the segmenter made one word of it. */
    long whole;

    /** The uses in which it starts or ends inside a word of a dictionary. */
    long breaking;

    private Facts(int[] characters, int length) {
      this.characters = characters;
      this.length = length;
    }

    String text() {
      return new String(characters, 0, length);
    }

    /** The uses beside its most usual neighbour, on either side. */
    long withUsualNeighbour() {
      return Math.max(left.most, right.most);
    }

    private void add(HanWindow window, long times) {
      count += times;
      whole += window.isOneWord(length) ? times : 0;
      breaking += window.breaksWord(length) ? times : 0;
      left.add(window.at(-1), times);
      right.add(window.at(length), times);
    }

    private void clear() {
      count = 0;
      whole = 0;
      breaking = 0;
      left.clear();
      right.clear();
    }
  }

  private HanStrings() {}

  /** Gives each string that occurs at least {@code least} times, in an order fixed by the text. */
  static void forEach(Counts windows, long least, Visitor<Facts> action) throws IOException {
    int[] characters = new int[HanWindow.LONGEST];
    Facts[] open = new Facts[HanWindow.LONGEST];
    Arrays.setAll(open, index -> new Facts(characters, index + 1));
    HanWindow window = new HanWindow();
    try (CountCursor cursor = windows.cursor()) {
      while (cursor.next()) {
        window.read(cursor.key(), cursor.length());
        int shared = 0;
        while (shared < window.length() && characters[shared] == window.at(shared)) {
          shared++;
        }
        close(open, shared, least, action);
        for (int i = 0; i < window.length(); i++) {
          characters[i] = window.at(i);
          open[i].add(window, cursor.count());
        }
      }
    }
    close(open, 0, least, action);
  }

  private static void close(Facts[] open, int from, long least, Visitor<Facts> action)
      throws IOException {
    for (int i = from; i < open.length && open[i].count > 0; i++) {
      if (open[i].count >= least) {
        action.visit(open[i]);
      }
      open[i].clear();
    }
  }

  /** How often each character stands on one side of a string. */
  private static final class Neighbours {
    /** Han ends with the fourth plane. */
    private final long[] counts = new long[0x40000];

    private final IntList seen = new IntList();
    long most;

    void add(int character, long times) {
      if (character == HanWindow.NONE) {
        return;
      }
      if (counts[character] == 0) {
        seen.add(character);
      }
      counts[character] += times;
      most = Math.max(most, counts[character]);
    }

    void clear() {
      while (seen.size > 0) {
        counts[seen.items[--seen.size]] = 0;
      }
      most = 0;
    }
  }
}
