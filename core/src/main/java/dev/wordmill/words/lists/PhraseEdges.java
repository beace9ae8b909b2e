package dev.wordmill.words.lists;

import dev.wordmill.input.Chunk;
import dev.wordmill.tokenize.SafeCuts;
import dev.wordmill.tokenize.Tokenizer;
import dev.wordmill.tokenize.Words;
import dev.wordmill.work.IntList;
import java.io.IOException;
import java.util.BitSet;

/**
 * Finds the cuts that no match of some phrases lies across. It looks at a window before the place
 * that it is asked about, and doubles the window until that holds such a cut. One per thread.
 */
public final class PhraseEdges implements SafeCuts, Tokenizer.Sink {
  private static final int FIRST_WINDOW_BYTES = 64;

  private final Tokenizer tokenizer;
  private final PhraseMatcher matcher;
  private final SafeCuts ofWords;

  /** A match reaches at most so many words beyond a gap that it lies across. */
  private final int reach;

  // For each word of the window: its place, and whether a match holds the gap before it.
  private final IntList starts = new IntList();
  private final IntList ends = new IntList();
  private final BitSet isJoined = new BitSet();

  /** {@code ofWords} gives the cuts at which the tokenizer's words are right. */
  public PhraseEdges(
      Phrases phrases, Tokenizer tokenizer, PhraseMatcher matcher, SafeCuts ofWords) {
    this.tokenizer = tokenizer;
    this.matcher = matcher;
    this.ofWords = ofWords;
    this.reach = Math.max(1, phrases.lookBehind());
  }

  @Override
  public int before(Chunk text, int floor, int at) throws IOException {
    int end = ofWords.before(text, floor, at);
    int start = end;
    for (long window = FIRST_WINDOW_BYTES; start > floor; window *= 2) {
      int guess = (int) Math.max(floor, end - window);
      start = ofWords.before(text, floor, tokenizer.tokens().cutBefore(text.bytes(), guess, floor));
      starts.size = 0;
      ends.size = 0;
      isJoined.clear();
      tokenizer.restart();
      tokenizer.tokenize(text, start, end, this);
      // Nearer to the window's edges than this, a match could lie partly outside it.
      for (int word = starts.size - reach; word >= (start == floor ? 1 : reach); word--) {
        int previousEnd = ends.items[word - 1];
        int cut = tokenizer.tokens().cutBefore(text.bytes(), starts.items[word], previousEnd);
        if (cut > previousEnd && !isJoined.get(word)) {
          return cut;
        }
      }
    }
    return floor;
  }

  @Override
  public void take(Words words) {
    int offset = starts.size - words.from();
    for (int word = words.from(); word < words.size(); word++) {
      starts.add(words.start(word));
      ends.add(words.end(word));
    }
    for (int i = 0, found = matcher.find(words, 0, Integer.MAX_VALUE); i < found; i++) {
      isJoined.set(offset + matcher.first(i) + 1, offset + matcher.last(i) + 1);
    }
  }

  @Override
  public void forgetIds() {
    matcher.forgetIds();
  }
}
