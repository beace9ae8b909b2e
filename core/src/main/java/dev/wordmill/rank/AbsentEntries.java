package dev.wordmill.rank;

import dev.wordmill.Counts;
import dev.wordmill.count.Removals;
import dev.wordmill.fault.WordmillException;
import dev.wordmill.table.CountCursor;
import dev.wordmill.words.lists.Phrases;
import java.io.IOException;
import java.util.BitSet;

/** Decides which entries of a list have a known count, even if that is 0. */
final class AbsentEntries {
  private AbsentEntries() {}

  /**
   * Returns the numbers of the entries that get a row. Of counts without a manifest, an absent
   * entry is not among them.
   *
   * @throws WordmillException for an absent entry that a saved result's filter may have removed
   */
  static BitSet check(Counts counts) throws IOException {
    if (counts.settings().words().only().isEmpty()) {
      return new BitSet();
    }
    Phrases entries = counts.settings().words().phrases();
    Removals removals = counts.plan().removals();
    boolean needsLook = removals.areAny() || removals.areUnknown() || entries.hasTwoForms();
    BitSet known = needsLook ? numbersOf(counts.result().wordsWithRare(), entries) : new BitSet();
    BitSet absent = entries.absentEntries(known);
    for (int i = absent.nextSetBit(0); i >= 0 && removals.areAny(); i = absent.nextSetBit(i + 1)) {
      removals.checkIsAbsent(entries.text(i));
    }
    if (!removals.areUnknown()) {
      known.or(absent);
    }
    return known;
  }

  /** Names in the summary the entries that get no row because their count is not known. */
  static void warnOfUnknown(Counts counts, BitSet known) {
    Phrases entries = counts.settings().words().phrases();
    for (int i : entries.absentEntries(known).stream().toArray()) {
      String message =
          "'"
              + entries.text(i)
              + "' is not in the saved counts, and gets no row, as nothing shows that its count is 0";
      counts.summary().report().warnings().add("", i, message);
    }
  }

  /** Takes charge of the cursor. */
  static BitSet numbersOf(CountCursor counted, Phrases entries) throws IOException {
    BitSet numbers = new BitSet();
    try (CountCursor words = counted) {
      while (words.next()) {
        int number = entries.numberOf(words.key(), words.length());
        // A word that only a wildcard has matched is no entry.
        if (number >= 0) {
          numbers.set(number);
        }
      }
    }
    return numbers;
  }
}
