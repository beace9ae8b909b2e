package dev.wordmill.block;

/** Finds where one kind of small document, such as a paragraph, ends in a text. Immutable. */
@FunctionalInterface
public interface Boundaries {
  /** There are none. */
  Boundaries NONE = (text, from, to, isWhole) -> ~to;

  /** Each line is a document. */
  Boundaries LINES =
      (text, from, to, isWhole) -> {
        int at = Paragraphs.lineEnd(text, from, to);
        boolean isKnown = at < to && (text[at] == '\n' || at + 1 < to || isWhole);
        return isKnown ? Paragraphs.afterLineEnd(text, at, to) : ~at;
      };

  /**
   * Where the document that is open at {@code from} ends.
   *
   * @param from the start of a token or of a document, so that nothing before it matters
   * @param isWhole whether the text ends at {@code to}, and does not go on in another block
   * @return a place after {@code from}; or, if none is certain yet, {@code ~place} of the first
   *     byte that has to be looked at again when there is more text
   */
  int next(byte[] text, int from, int to, boolean isWhole);
}
