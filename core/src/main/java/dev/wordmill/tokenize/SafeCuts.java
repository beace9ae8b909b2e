package dev.wordmill.tokenize;

import dev.wordmill.input.Chunk;
import java.io.IOException;

/**
 * Finds the places at which a text may be cut where phrases compete for their words. Whether {@code
 * ha ha} takes the last two words of a laugh depends on how it began, so no overlap of a fixed
 * length would do. At a safe cut, each side gives alone what it gives in the whole text.
 */
@FunctionalInterface
public interface SafeCuts {
  /**
   * Returns a safe cut before {@code at}, or else {@code floor}. It is safe whatever follows {@code
   * at}.
   *
   * @param floor a safe cut in the same value, or the start of that
   * @param at a place where a token {@linkplain Tokens#canCut can} end
   */
  int before(Chunk text, int floor, int at) throws IOException;
}
