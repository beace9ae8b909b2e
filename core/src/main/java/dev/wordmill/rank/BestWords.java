package dev.wordmill.rank;

import dev.wordmill.group.Rows;
import dev.wordmill.work.UnsignedBytes;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps the best of one group's words. It collects twice as many as it needs and then drops the
 * worse half, so most words cost one comparison with the cut-off.
 */
final class BestWords {
  private final long limit;
  private final List<Candidate> kept = new ArrayList<>();
  private long bytes;
  private long cutOffScore = Scorer.LEFT_OUT;
  private long cutOffCount = Long.MAX_VALUE;
  private byte[] cutOffWord = {};

  BestWords(long limit) {
    this.limit = limit;
  }

  /** Whether a word is worth keeping. */
  boolean admits(long score, Rows row) {
    if (score != cutOffScore) {
      return score > cutOffScore;
    }
    return row.count() == cutOffCount
        ? UnsignedBytes.compare(cutOffWord, row.word(), 0, row.wordLength()) > 0
        : row.count() > cutOffCount;
  }

  /** No word with a lower score is admitted. */
  long cutOffScore() {
    return cutOffScore;
  }

  /** Returns by how many bytes this has grown. */
  long keep(Candidate word) {
    long before = bytes;
    bytes += Candidate.heapBytes(word.word.length);
    kept.add(word);
    if (kept.size() >= 2 * limit) {
      best();
    }
    return bytes - before;
  }

  /** The words in order. */
  List<Candidate> best() {
    kept.sort(Candidate::bestFirst);
    while (kept.size() > limit) {
      bytes -= Candidate.heapBytes(kept.remove(kept.size() - 1).word.length);
    }
    if (kept.size() == limit) {
      Candidate last = kept.get(kept.size() - 1);
      cutOffScore = last.score;
      cutOffCount = last.count;
      cutOffWord = last.word;
    }
    return kept;
  }
}
