package dev.wordmill.tokenize;

import dev.wordmill.words.WordRules;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Turns tokens into words. The words depend on the token alone, so a caller may analyse each
 * distinct token once. An analyzer belongs to one thread; see {@link WordRules#newAnalyzer()}.
 */
public interface Analyzer {
  /**
   * Reports the words of one token, in text order. Without a pattern, this takes time linear in its
   * length.
   *
   * @param token valid, non-empty UTF-8 without space, tab, CR, LF or form feed, or a whole line if
   *     {@link WordRules#tokensAreLines}; left unchanged
   * @throws IOException if the sink does, or a pattern fails
   */
  void analyze(byte[] token, int offset, int length, WordSink sink) throws IOException;

  /**
   * Whether, in ASCII text without {@code ://}, words consist of letters, digits and underscores,
   * and of {@code . , ; '} only between two of those. Such text may then be cut at all other
   * punctuation before it is analysed, which leaves far fewer distinct tokens.
   */
  default boolean endsWordsAtPunctuation() {
    return false;
  }

  /** Reports one of the {@link StoredWords} as this analyzer would have reported it. */
  default void analyzeStored(WordIds vocabulary, int id, WordSink sink) throws IOException {
    sink.markedWord(
        vocabulary.text().array(),
        vocabulary.start(id),
        vocabulary.length(id),
        vocabulary.marks(id));
  }

  /** Finds the phrases that become one word, which no token shows alone. Null if there are none. */
  default MergedPhrases.@Nullable Finder newMerger(long memoryBytes) {
    return null;
  }

  /** Null if the text may be cut between any two tokens. */
  default @Nullable SafeCuts newSafeCuts() {
    return null;
  }
}
