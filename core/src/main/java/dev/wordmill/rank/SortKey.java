package dev.wordmill.rank;

import dev.wordmill.input.NaturalOrder;
import dev.wordmill.table.TupleKey;
import org.jspecify.annotations.Nullable;

/**
 * Starts keys whose bytes sort as results are shown: by group in {@link NaturalOrder}, with each
 * group's totals before its rows. Each key takes the place of the last.
 */
final class SortKey {
  private static final char TOTALS = 'a';
  private static final char ROW = 'b';

  private final TupleKey key = new TupleKey();

  /** The key of a group's totals. */
  TupleKey ofTotals(Group group) {
    return start(group.utf8, group.utf8.length)
        .tag(TOTALS)
        .number(group.words())
        .number(group.documents());
  }

  /** The start of the key of one of a group's rows. */
  TupleKey ofRow(byte[] group, int length) {
    return start(group, length).tag(ROW);
  }

  private TupleKey start(byte[] group, int length) {
    return key.clear().string(NaturalOrder.keyOf(group, length));
  }

  /** Reads the start of a key, and returns the group if the key is its totals and not a row. */
  static @Nullable Group readStart(TupleKey.Reader key) {
    byte[] natural = key.utf8();
    return key.tag() == ROW
        ? null
        : new Group(NaturalOrder.nameOf(natural), key.number(), key.number());
  }
}
