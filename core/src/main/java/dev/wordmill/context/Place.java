package dev.wordmill.context;

/** Where a match stands in a stored corpus: a block, and a stretch of its text. Immutable. */
public final class Place {
  private final long block;
  private final int start;
  private final int end;

  public Place(long block, int start, int end) {
    this.block = block;
    this.start = start;
    this.end = end;
  }

  public long block() {
    return block;
  }

  public int start() {
    return start;
  }

  public int end() {
    return end;
  }
}
