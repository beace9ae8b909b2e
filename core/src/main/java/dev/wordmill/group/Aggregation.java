package dev.wordmill.group;

import dev.wordmill.input.SavedColumns;

/** What a count's result has beside words and counts, and which words it keeps. Immutable. */
public final class Aggregation {
  private final SavedColumns columns;
  private final long minCount;
  private final long minDocuments;

  /** The two least figures are those of a word in all groups together. */
  public Aggregation(SavedColumns columns, long minCount, long minDocuments) {
    this.columns = columns;
    this.minCount = minCount;
    this.minDocuments = minDocuments;
  }

  public SavedColumns columns() {
    return columns;
  }

  /** Whether the count's keys are {@link Keys}, and not just words. */
  public boolean hasTuples() {
    return columns.hasGroups() || needsDocuments();
  }

  public boolean needsDocuments() {
    return columns.hasDocuments() || minDocuments > 1;
  }

  /** The least sum of a key that a merge need pass on. A tuple has only a part of a word's. */
  public long minCountOfKey() {
    return hasTuples() ? 0 : minCount;
  }

  /** Whether a word with these sums is kept. */
  public boolean keeps(long count, long documents) {
    return count >= minCount && (minDocuments <= 1 || documents >= minDocuments);
  }

  /** Whether every word that occurs is kept. */
  public boolean keepsAll() {
    return keeps(1, 1);
  }
}
