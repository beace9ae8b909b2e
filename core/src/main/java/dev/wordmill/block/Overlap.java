package dev.wordmill.block;

/** How many words around each own word of a block a question has to see. Immutable. */
public final class Overlap {
  /** For a question about single words. */
  public static final Overlap NONE = new Overlap(0, 0, "a word");

  final int before;
  final int after;
  final String subject;
  final boolean needsSafeCuts;

  /**
   * @param before is honoured only within a split, so plain text must then be read whole
   * @param subject what an error calls those words, if they are too long to hold
   */
  public Overlap(int before, int after, String subject) {
    this(before, after, subject, false);
  }

  private Overlap(int before, int after, String subject, boolean needsSafeCuts) {
    this.needsSafeCuts = needsSafeCuts;
    this.before = before;
    this.after = after;
    this.subject = subject;
  }

  /** The same for blocks that may end only at {@link dev.wordmill.tokenize.SafeCuts}. */
  public Overlap atSafeCuts() {
    return new Overlap(before, after, "a run of phrases that overlap", true);
  }

  /** This overlap with so many more words on each side. */
  public Overlap plus(int wordsBefore, int wordsAfter) {
    return new Overlap(
        before + wordsBefore, after + wordsAfter, "the context of a word", needsSafeCuts);
  }

  /** Whether blocks with this overlap serve a question that needs the other. */
  public boolean covers(Overlap other) {
    return before >= other.before && after >= other.after;
  }

  /** Whether a block may end between any two tokens, and needs nothing of its neighbours. */
  public boolean isNone() {
    return before == 0 && after == 0 && !needsSafeCuts;
  }
}
