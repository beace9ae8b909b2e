package dev.wordmill.tokenize;

import dev.wordmill.input.Chunk;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Measures text in words, to find how far the context of a word reaches. One per thread. */
public final class WordSeeker {
  /** It sees only a few words at a time, so a small cache will do. */
  private static final int CACHE_BYTES = 256 << 10;

  private static final int USUAL_WORD_BYTES = 8;

  private final Tokenizer tokenizer;
  private final Tokens tokens;
  private final @Nullable SafeCuts safeCuts;

  /** A ring of the starts of the last words that were seen. */
  private int[] lastStarts = {};

  private long seen;

  public WordSeeker(Tokens tokens, Analyzer analyzer) {
    this.tokens = tokens;
    this.safeCuts = analyzer.newSafeCuts();
    this.tokenizer = new Tokenizer(tokens, analyzer, 0, CACHE_BYTES);
  }

  /**
   * Goes back from a cut over so many words, or all that there are after {@code floor}, and returns
   * the start of the first one's token. Without any, that is {@code from}. Where only {@link
   * SafeCuts} will do, it goes back to one of those.
   */
  public int back(Chunk text, int from, int floor, int words) throws IOException {
    if (safeCuts != null && words > 0) {
      return backToSafeCut(safeCuts, text, from, floor, words);
    }
    int reached = from;
    int missing = words;
    long span = USUAL_WORD_BYTES * (words + 1L);
    for (int end = from; missing > 0 && end > floor; span *= 2) {
      int start = tokens.cutBefore(text.bytes(), (int) Math.max(floor, end - span), floor);
      int found = count(text, start, end, missing);
      if (found > 0) {
        int firstStart = lastStarts[(int) ((seen - found) % lastStarts.length)];
        reached = tokens.cutBefore(text.bytes(), firstStart, start);
      }
      missing -= found;
      end = start;
    }
    return reached;
  }

  private int backToSafeCut(SafeCuts cuts, Chunk text, int from, int floor, int words)
      throws IOException {
    int end = cuts.before(text, floor, from);
    int missing = words;
    for (long span = USUAL_WORD_BYTES * (long) words; missing > 0 && end > floor; span *= 2) {
      int guess = tokens.cutBefore(text.bytes(), (int) Math.max(floor, end - span), floor);
      int start = cuts.before(text, floor, guess);
      missing -= count(text, start, end, missing);
      end = start;
    }
    return end;
  }

  /** How many words there are between two cuts, or {@code enough} if there are more. */
  public int count(Chunk text, int from, int to, int enough) throws IOException {
    lastStarts = lastStarts.length < enough ? new int[enough] : lastStarts;
    seen = 0;
    tokenizer.restart();
    tokenizer.tokenize(text, from, to, this::noteStarts);
    return (int) Math.min(seen, enough);
  }

  private void noteStarts(Words words) {
    for (int word = words.from(); word < words.size(); word++) {
      lastStarts[(int) (seen++ % lastStarts.length)] = words.start(word);
    }
  }

  /** Removes the tokens that hold no word from a cut on, where the text must have no more ends. */
  public void dropWordlessTokens(Chunk text, int from) throws IOException {
    Chunk kept = new Chunk();
    byte[] bytes = text.bytes();
    int[] copiedTo = {from};
    tokenizer.restart();
    tokenizer.tokenize(
        text,
        from,
        text.length(),
        words -> {
          for (int word = words.from(); word < words.size(); word++) {
            // A merged phrase is one word, and may have several tokens.
            if (words.end(word) > copiedTo[0]) {
              int start = tokens.cutBefore(bytes, words.start(word), copiedTo[0]);
              copiedTo[0] = tokens.cutAfter(bytes, words.end(word) - 1, text.length());
              kept.append(bytes, start, copiedTo[0]);
            }
          }
        });
    text.setLength(from);
    text.append(kept.bytes(), 0, kept.length());
  }
}
