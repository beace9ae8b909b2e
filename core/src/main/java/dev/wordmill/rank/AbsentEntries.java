package dev.wordmill.rank;

import dev.wordmill.Counts;
import dev.wordmill.fault.Remedy;
import dev.wordmill.fault.WordmillException;
import dev.wordmill.records.ReadReport;
import dev.wordmill.table.CountCursor;
import dev.wordmill.words.WordRules;
import dev.wordmill.words.lists.Phrases;
import java.io.IOException;
import java.util.BitSet;

/**
 * An entry of a list that saved counts lack may still have been in the text: covid-19 is saved as
 * covid and 19. So it has a count of 0 only if it could have been saved as it is spelled.
 */
final class AbsentEntries {
  private AbsentEntries() {}

  /** Throws for the first entry whose count is not known. */
  static void check(Counts counts) throws IOException {
    WordRules rules = counts.settings().words();
    ReadReport saved = counts.summary().report();
    if (rules.only().isEmpty()
        || saved.longestSaved() == 0
        || saved.isAllOfList(rules.phrases().lines())) {
      return;
    }
    Phrases entries = rules.phrases();
    BitSet found = numbersOf(counts.result().wordsWithRare(), entries);
    for (int i : entries.absentEntries(found).stream().toArray()) {
      String entry = entries.text(i);
      String cut = String.join(" ", WordRules.WORDS.words(entry));
      if (!cut.equals(entry) && !saved.hasUncutSaved()) {
        throw unknown(entry, "which may have it as '" + cut + "'; list it as it was saved");
      }
      if (saved.hasSavedList()) {
        throw unknown(entry, "which are of another list; take it off this one");
      }
    }
  }

  /** Takes charge of the cursor. */
  static BitSet numbersOf(CountCursor counted, Phrases entries) throws IOException {
    BitSet numbers = new BitSet();
    try (CountCursor words = counted) {
      while (words.next()) {
        numbers.set(entries.numberOf(words.key(), words.length()));
      }
    }
    return numbers;
  }

  private static WordmillException unknown(String entry, String why) {
    return new WordmillException(
        "'" + entry + "' is not in the saved counts, " + why + ", or count the text", Remedy.NONE);
  }
}
