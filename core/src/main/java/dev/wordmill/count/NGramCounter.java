package dev.wordmill.count;

import dev.wordmill.input.Chunk;
import dev.wordmill.records.DocumentSink;
import java.io.IOException;

/**
 * Counts n-grams, and lets the threads share one stream of them. Another thread counts those that
 * lie within a chunk, and this one those that cross its edges. For that it needs only the first and
 * the last n - 1 words.
 */
final class NGramCounter implements TextStage {
  private static final int FIRST_LOOK = 64;

  private final OrderedCounter counter;
  private final NGramWindow window;

  /** {@code counter} gives its words to {@code window}. */
  NGramCounter(OrderedCounter counter, NGramWindow window) {
    this.counter = counter;
    this.window = window;
  }

  @Override
  public void count(Chunk chunk) throws IOException {
    counter.count(chunk);
  }

  @Override
  public void passOver(Chunk chunk) throws IOException {
    window.passEnd();
    counter.readOn(chunk);
    boolean hasLastWords = window.wantsWords();
    // A token may hold any number of words, so it is not known how far back the last ones start.
    for (long look = FIRST_LOOK; !hasLastWords; look *= 4) {
      int from = (int) Math.max(0, chunk.length() - look) & -Long.BYTES;
      window.mute();
      counter.count(chunk, from);
      hasLastWords =
          from == 0
              || window.isPrimed()
              || (chunk.endCount() > 0 && chunk.end(chunk.endCount() - 1) > from);
    }
    window.resume();
  }

  @Override
  public void end(DocumentSink.Following following) throws IOException {
    counter.end(following);
  }
}
