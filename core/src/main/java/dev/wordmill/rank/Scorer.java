package dev.wordmill.rank;

import dev.wordmill.group.Rows;

/** What orders a group's words before their count does. It belongs to one thread. */
@FunctionalInterface
interface Scorer {
  long LEFT_OUT = -1;

  /** The bits of a double that is not negative, which sort as it does, or {@link #LEFT_OUT}. */
  long score(Group group, Rows row);

  /**
   * Further figures to keep with the word: at least one, and as many for every word. Only the first
   * may be negative.
   */
  default long[] carried(Rows row) {
    return new long[] {row.documents()};
  }
}
