package dev.wordmill.block;

/** How many words around each own word of a block a question has to see. Immutable. */
public final class Overlap {
  /** For a question about single words. */
  public static final Overlap NONE = new Overlap(0, 0, "a word");

  final int before;
  final int after;
  final String subject;

  /**
   * @param before is honoured only within a split, so plain text must then be read whole
   * @param subject what an error calls those words, if they are too long to hold
   */
  public Overlap(int before, int after, String subject) {
    this.before = before;
    this.after = after;
    this.subject = subject;
  }

  public boolean isNone() {
    return before == 0 && after == 0;
  }
}
