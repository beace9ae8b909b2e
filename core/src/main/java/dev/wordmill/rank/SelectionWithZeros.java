package dev.wordmill.rank;

import dev.wordmill.Counts;
import dev.wordmill.words.lists.Phrases;
import java.io.IOException;
import java.util.BitSet;

/**
 * Follows each group's words with the entries of the count's list that it lacks, up to the limit.
 */
final class SelectionWithZeros implements Selection {
  private final Selection found;
  private final Phrases phrases;
  private final BitSet listed;
  private final long limit;
  private final long size;

  /** Takes charge of {@code found}. {@code listed} is from {@link #entriesToShow}. */
  SelectionWithZeros(Selection found, Phrases phrases, BitSet listed, long limit, long groups)
      throws IOException {
    this.found = found;
    this.phrases = phrases;
    this.listed = listed;
    this.limit = limit;
    size = phrases.hasOpenRows() ? countRows() : groups * Math.min(limit, listed.cardinality());
  }

  /** With wildcards, each group has its own number of rows. */
  private long countRows() throws IOException {
    long[] rows = {0};
    forEach((group, word) -> rows[0]++);
    return rows[0];
  }

  /** The numbers of the list's entries that get a row in every group. */
  static BitSet entriesToShow(Counts counts) throws IOException {
    BitSet known = AbsentEntries.check(counts);
    AbsentEntries.warnOfUnknown(counts, known);
    Phrases phrases = counts.settings().words().phrases();
    if (!counts.settings().aggregation().keepsAll()) {
      // An entry that was too rare to be kept is not known to be absent.
      return AbsentEntries.numbersOf(counts.cursor(), phrases);
    }
    return known;
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public void forEach(Sink sink) throws IOException {
    found.forEach(
        new Sink() {
          private final BitSet given = new BitSet();
          private long rows;

          @Override
          public void word(Group group, Candidate word) throws IOException {
            int number = phrases.numberOf(word.word, word.word.length);
            if (number >= 0) {
              given.set(number);
            }
            rows++;
            sink.word(group, word);
          }

          @Override
          public void endGroup(Group group) throws IOException {
            for (int i = listed.nextSetBit(0);
                i >= 0 && rows < limit;
                i = listed.nextSetBit(i + 1)) {
              if (!given.get(i)) {
                sink.word(group, new Candidate(phrases.get(i), 0, 0));
                rows++;
              }
            }
            given.clear();
            rows = 0;
            sink.endGroup(group);
          }
        });
  }

  @Override
  public void close() throws IOException {
    found.close();
  }
}
