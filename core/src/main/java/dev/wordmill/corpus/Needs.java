package dev.wordmill.corpus;

import org.jspecify.annotations.Nullable;

/**
 * What a question needs of the stored words. The less that is, the less has to be unpacked and
 * read. Immutable.
 */
final class Needs {
  /**
   * Whether the question's rules would find the words that are stored. If not, it needs the text.
   */
  final boolean usesWords;

  /** Whether its operators look at the text even when they are given its words. */
  final boolean readsText;

  /** Null unless it takes the sum of each word, in place of the words in their order. */
  final @Nullable SubsetSums sums;

  /**
   * For a search, a 1 for each word at which a match may start. A value without any of those can be
   * passed over. Null if the question is no search.
   */
  final byte @Nullable [] isSought;

  Needs(
      boolean usesWords, boolean readsText, @Nullable SubsetSums sums, byte @Nullable [] isSought) {
    this.usesWords = usesWords;
    this.readsText = readsText;
    this.sums = sums;
    this.isSought = isSought;
  }
}
