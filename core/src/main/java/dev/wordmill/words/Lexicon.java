package dev.wordmill.words;

import java.nio.IntBuffer;

/** A word list in the form of HanLP's data files: a double-array trie over UTF-16. Immutable. */
final class Lexicon {
  /** No such state, or no such word. */
  static final int NONE = -1;

  /** Pairs of base and check. A state is a base, and owns the cells whose check equals it. */
  private final int[] cells;

  /** Reads the number of cells, then the cells. */
  Lexicon(IntBuffer data) {
    cells = new int[2 * data.get()];
    data.get(cells);
  }

  int root() {
    return cells[0];
  }

  /** The state after one more character, or {@link #NONE}. */
  int next(int state, int codePoint) {
    int cell = 2 * (state + codePoint + 1);
    return cell < cells.length && cells[cell + 1] == state ? cells[cell] : NONE;
  }

  /** The number of the word that ends in this state, or {@link #NONE}. */
  int wordAt(int state) {
    int cell = 2 * state;
    return cell < cells.length && cells[cell + 1] == state && cells[cell] < 0
        ? -cells[cell] - 1
        : NONE;
  }

  /** The number of this word, or {@link #NONE}. */
  int find(String word) {
    int state = root();
    for (int i = 0; i < word.length() && state != NONE; i++) {
      state = next(state, word.charAt(i));
    }
    return state == NONE ? NONE : wordAt(state);
  }
}
