package dev.wordmill.count;

/** What is done to saved words, so that they become those that were asked for. */
enum Conversion {
  /** Nothing. Filters may still remove some. */
  NONE,

  /** Nothing, not even filters: the rows are categories, or all that the same list has matched. */
  LISTED,

  /** Variants are merged. */
  MERGE,

  /** They are put in lower case if that is the rule, and variants are merged. */
  RESPELL,

  /** They are tokens, and are cut like text. */
  CUT
}
