package dev.wordmill.rank;

import dev.wordmill.group.Rows;

/**
 * The row of one word in one group, added up from the parts of that group that hold the word.
 *
 * <p>Gries's DP is half the sum, over all parts, of |share of the word - share of all words|. Both
 * shares add up to 1, so the parts that have too much of the word account for exactly half of that
 * sum. Only those need adding up, and they are all among the parts that hold the word. The sums are
 * whole numbers, so the result does not depend on the order in which the parts come.
 */
final class Dispersion extends Rows {
  // The places of the figures that a ranking carries, after the documents.
  static final int RANGE = 1;
  static final int DP = 2;

  /** Ranks the rows of this class by their count. */
  static final Scorer SCORER =
      new Scorer() {
        @Override
        public long score(Group group, Rows row) {
          return 0;
        }

        @Override
        public long[] carried(Rows row) {
          Dispersion sums = (Dispersion) row;
          return new long[] {sums.documents, sums.range, Double.doubleToLongBits(sums.dp())};
        }
      };

  private long groupWords;
  private long range;

  // Sums over the parts that have a larger share of the word than of all words.
  private long surplusCount;
  private long surplusWords;

  /** Starts on a word that occurs {@code count} times among the words of its group. */
  void start(byte[] word, int length, long count, long groupWords) {
    this.word = word;
    this.wordLength = length;
    this.count = count;
    this.groupWords = groupWords;
    documents = 0;
    range = 0;
    surplusCount = 0;
    surplusWords = 0;
  }

  /** Adds some parts, each of which has the word {@code countInPart} times. */
  void addParts(long parts, long countInPart, long partWords) {
    range += parts;
    if (Keyness.crossDifference(countInPart, count, partWords, groupWords) > 0) {
      surplusCount += parts * countInPart;
      surplusWords += parts * partWords;
    }
  }

  void addDocuments(long more) {
    documents += more;
  }

  long range() {
    return range;
  }

  private double dp() {
    return Keyness.crossDifference(surplusCount, count, surplusWords, groupWords)
        / ((double) count * (double) groupWords);
  }

  /** This is only ever the one row in hand. It is a {@link Rows} so that a ranking can take it. */
  @Override
  public boolean next() {
    return false;
  }

  @Override
  public void close() {}
}
