package dev.wordmill.count;

import dev.wordmill.block.BlockRules;
import dev.wordmill.block.Overlap;
import dev.wordmill.words.Search;
import dev.wordmill.words.WordRules;

/** All that follows from a count's settings, worked out once. Immutable. */
public final class Plan {
  /** The operator that counts. */
  enum Method {
    /** Tokens are the words, as in Hadoop. */
    TOKENS,
    /** Tokens are counted, and then each distinct one is analysed. */
    DISTINCT_TOKENS,
    WORDS,
    NGRAMS,
    PHRASES,
    /** The input is counts, and no text. */
    SAVED
  }

  private final CountSettings settings;
  private final Method method;

  public Plan(CountSettings settings) {
    this.settings = settings;
    this.method = methodFor(settings);
  }

  private static Method methodFor(CountSettings settings) {
    WordRules words = settings.words();
    if (settings.reading().isSavedCounts()) {
      return Method.SAVED;
    } else if (!words.only().isEmpty()) {
      return Method.PHRASES;
    } else if (settings.ngram() > 1) {
      return Method.NGRAMS;
    } else if (settings.aggregation().hasTuples() || words.tokensAreLines()) {
      return Method.WORDS;
    }
    return words.isIdentity() ? Method.TOKENS : Method.DISTINCT_TOKENS;
  }

  public CountSettings settings() {
    return settings;
  }

  Method method() {
    return method;
  }

  /** The blocks that the count's operators need. */
  public BlockRules blocks() {
    boolean looksAtTokens = method == Method.TOKENS || method == Method.DISTINCT_TOKENS;
    return blocks(
        overlap(),
        looksAtTokens && settings.search() == null ? BlockRules.Use.TOKENS : BlockRules.Use.WORDS);
  }

  /** The blocks for a question that shows the text. */
  public BlockRules blocksToShow(Overlap overlap) {
    return blocks(overlap, BlockRules.Use.DISPLAY);
  }

  private BlockRules blocks(Overlap overlap, BlockRules.Use use) {
    WordRules words = settings.words();
    return new BlockRules(
        words.tokens(),
        words::newAnalyzer,
        settings.document() == CountSettings.Document.LINE,
        overlap,
        use);
  }

  private Overlap overlap() {
    Search search = settings.search();
    if (search != null) {
      return new Overlap(0, settings.window() + search.mostWords(), "the context of a word");
    } else if (method == Method.PHRASES) {
      return new Overlap(0, settings.words().phrases().overlap(), "the context of a word");
    }
    return method == Method.NGRAMS
        ? new Overlap(0, settings.ngram() - 1, "an n-gram")
        : Overlap.NONE;
  }
}
