package dev.wordmill.words.lists;

import dev.wordmill.work.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Chooses among matches that overlap: the longest wins, and of equals the first. With {@code a b},
 * {@code b c d} and {@code a}, the text {@code a b c d} gives {@code b c d} and {@code a}. This is
 * the rule of quanteda's {@code tokens_lookup}. One per thread.
 */
final class LongestMatches {
  /** Whether only matches with the same id compete, as those of one category do. */
  private final boolean isPerId;

  /** For each id, its best match plus one. The others follow through {@link #nextRivals}. */
  private final int[] firstRivals;

  private int[] nextRivals = {};
  private final IntList contests = new IntList();

  /** For each word, the last contest in which a winner has taken it. */
  private int[] takenIn = {};

  private final List<Integer> longer = new ArrayList<>();
  private final IntList winners = new IntList();

  LongestMatches(int ids, boolean isPerId) {
    this.isPerId = isPerId;
    this.firstRivals = new int[isPerId ? ids : 1];
  }

  /**
   * Returns the numbers of the winners among the matches that end before a word, in no order. None
   * of those may overlap a match that ends later.
   */
  IntList among(Matches matches, int before) {
    int[] firsts = matches.firsts;
    int[] lasts = matches.lasts;
    nextRivals = nextRivals.length < matches.size ? new int[2 * matches.size] : nextRivals;
    contests.size = 0;
    longer.clear();
    int lowest = 0;
    int highest = 0;
    for (int match = 0; match < matches.size; match++) {
      if (lasts[match] < before) {
        lowest = Math.min(lowest, firsts[match]);
        highest = Math.max(highest, lasts[match]);
        if (firsts[match] == lasts[match] && isPerId) {
          enter(matches, match);
        } else {
          longer.add(match);
        }
      }
    }
    // The match that enters last is tried first.
    longer.sort(
        Comparator.<Integer>comparingInt(match -> lasts[match] - firsts[match])
            .thenComparingInt(match -> -firsts[match])
            .thenComparingInt(match -> -matches.ids[match]));
    longer.forEach(match -> enter(matches, match));

    int words = highest - lowest + 1;
    takenIn = takenIn.length < words ? new int[words + words / 2] : takenIn;
    Arrays.fill(takenIn, 0, words, -1);
    winners.size = 0;
    for (int i = 0; i < contests.size; i++) {
      int contest = contests.items[i];
      for (int match = firstRivals[contest] - 1; match >= 0; match = nextRivals[match] - 1) {
        if (take(firsts[match] - lowest, lasts[match] - lowest, contest)) {
          winners.add(match);
        }
      }
      firstRivals[contest] = 0;
    }
    return winners;
  }

  private void enter(Matches matches, int match) {
    int contest = isPerId ? matches.ids[match] : 0;
    if (firstRivals[contest] == 0) {
      contests.add(contest);
    }
    nextRivals[match] = firstRivals[contest];
    firstRivals[contest] = match + 1;
  }

  /** Takes a stretch of words if all of them are still free. */
  private boolean take(int first, int last, int contest) {
    for (int word = first; word <= last; word++) {
      if (takenIn[word] == contest) {
        return false;
      }
    }
    for (int word = first; word <= last; word++) {
      takenIn[word] = contest;
    }
    return true;
  }
}
