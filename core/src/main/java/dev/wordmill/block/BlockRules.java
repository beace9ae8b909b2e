package dev.wordmill.block;

import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.tokenize.Tokens;
import dev.wordmill.tokenize.WordSeeker;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the readers must know of a question, to make blocks that suit it. Immutable. */
public final class BlockRules {
  /** Blocks for a plain count by Hadoop's rule. */
  public static final BlockRules PLAIN =
      new BlockRules(
          Tokens.SPACED,
          () -> (token, offset, length, sink) -> sink.word(token, offset, length),
          false,
          Overlap.NONE,
          Use.TOKENS);

  /** What is done with the text. Each use needs all that those before it need. */
  public enum Use {
    /** Only its distinct tokens are looked at, and it is enough to check those for bad bytes. */
    TOKENS,
    /** It is cut into words, so all of it must be valid. */
    WORDS,
    /** It is shown as it was written, with the numbers of its lines, and in the input's order. */
    DISPLAY
  }

  private final Tokens tokens;
  private final Supplier<Analyzer> analyzers;
  private final boolean linesAreDocuments;
  private final Overlap overlap;
  private final Use use;
  private @Nullable Boundaries boundaries;

  public BlockRules(
      Tokens tokens,
      Supplier<Analyzer> analyzers,
      boolean linesAreDocuments,
      Overlap overlap,
      Use use) {
    this.tokens = tokens;
    this.analyzers = analyzers;
    this.linesAreDocuments = linesAreDocuments;
    this.overlap = overlap;
    this.use = use;
  }

  /** The same rules, where a {@link Divider} makes a document of the text between such places. */
  public BlockRules dividedAt(Boundaries ends) {
    BlockRules copy = new BlockRules(tokens, analyzers, linesAreDocuments, overlap, use);
    copy.boundaries = ends;
    return copy;
  }

  /** Whether the documents are paragraphs or sentences. */
  public boolean hasBoundaries() {
    return boundaries != null;
  }

  Boundaries boundaries() {
    return boundaries == null ? Boundaries.NONE : boundaries;
  }

  /** The rules for reading the same text only to see whether it is sound. */
  public BlockRules forDryRun() {
    return new BlockRules(tokens, analyzers, linesAreDocuments, Overlap.NONE, Use.WORDS);
  }

  public Tokens tokens() {
    return tokens;
  }

  /** Whether each line of plain text is a document, and not the whole file. */
  public boolean linesAreDocuments() {
    return linesAreDocuments;
  }

  /** Whether a word may run over a line break, as real words do in wrapped Chinese. */
  public boolean joinsLines() {
    return tokens == Tokens.CLAUSES && !linesAreDocuments;
  }

  public boolean needsValidText() {
    return use != Use.TOKENS;
  }

  public boolean isForDisplay() {
    return use == Use.DISPLAY;
  }

  /**
   * Whether threads may start in the middle of plain text. For display they may not, as only a
   * reader from the start knows the words before a place. Nor is it wise where a pattern finds the
   * overlap: if it seldom matches, each split would read through many others for its last few
   * words. Nor can a reader tell in the middle of a text whether a sentence has begun.
   */
  public boolean splitsPlainText() {
    // A split could not know whether a phrase from before it has taken its first words.
    return !isForDisplay()
        && (!overlap.needsSafeCuts || linesAreDocuments)
        && !hasBoundaries()
        && (tokens != Tokens.LINES || overlap.isNone() || linesAreDocuments);
  }

  Overlap overlap() {
    return overlap;
  }

  WordSeeker newSeeker() {
    return new WordSeeker(tokens, analyzers.get());
  }
}
