package dev.wordmill.context;

import dev.wordmill.block.Block;
import dev.wordmill.tokenize.Tokenizer;
import dev.wordmill.tokenize.Tokens;
import dev.wordmill.tokenize.WordSeeker;
import dev.wordmill.tokenize.Words;
import dev.wordmill.words.Search;
import dev.wordmill.words.lists.PhraseMatcher;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * Finds a phrase in blocks, with the words around it. One per thread.
 *
 * <p>Cutting text into words costs several times as much as searching its bytes. So a {@link
 * Prefilter} finds the places at which a match may start, and only the text around those is cut.
 */
public final class PhraseFinder implements Tokenizer.Sink {
  /**
   * A possible match that is nearer than this is reached by reading on, and not by starting anew.
   */
  private static final int NEAR_BYTES = 128;

  private static final int LONGEST_STRETCH = 8 << 10;

  private final Tokenizer tokenizer;
  private final WordSeeker seeker;
  private final Prefilter prefilter;
  private final PhraseMatcher matcher;
  private final int context;

  /** Whether a value must be cut in one stretch, as a merged phrase may lie across any place. */
  private final boolean readsWholeValues;

  /** The first and the last word of each match that waits for the words after it. */
  private final Queue<long[]> waiting = new ArrayDeque<>();

  private Sink sink = (words, first, last) -> {};
  // A match must start in this stretch of the block.
  private int start;
  private int limit;

  /** Each match comes with {@code context} words on each side, as far as its value has them. */
  public PhraseFinder(Search search, int context, long cacheBytes) {
    Tokens tokens = search.rules().tokens();
    this.tokenizer =
        new Tokenizer(tokens, search.newAnalyzer(), 2 * context + search.mostWords(), cacheBytes);
    this.seeker = new WordSeeker(tokens, search.newAnalyzer());
    this.prefilter = new Prefilter(search.requiredLiterals());
    this.matcher = search.newMatcher();
    this.context = context;
    this.readsWholeValues = search.rules().compiled().variants().hasPhrases();
  }

  /** Gives, in order, the matches that start from the block's own text up to the cut {@code to}. */
  public void find(Block block, int to, Sink matches) throws IOException {
    sink = matches;
    limit = to;
    int done = block.ownStart();
    for (int at = prefilter.next(block, done, to); at < to; at = prefilter.next(block, done, to)) {
      int value = block.firstEndAfter(at);
      int valueStart = value == 0 ? 0 : block.end(value - 1);
      start = tokenizer.tokens().cutBefore(block.bytes(), at, Math.max(valueStart, done));
      tokenizer.restart();

      tokenizer.tokenize(block, seeker.back(block, start, valueStart, context), start, this);

      done = readOn(block, value < block.endCount() ? block.end(value) : block.length());
      passOn(Long.MAX_VALUE);
    }
  }

  /** Cuts ever longer stretches, until no match is open, lacks its context, or may start soon. */
  private int readOn(Block block, int valueEnd) throws IOException {
    int end = start;
    int near;
    int stretch = 8 * context;
    do {
      int next =
          readsWholeValues
              ? valueEnd
              : tokenizer.tokens().cutAfter(block.bytes(), end + stretch, valueEnd);
      tokenizer.tokenize(block, end, next, this);
      end = next;
      stretch = Math.min(2 * stretch + 16, LONGEST_STRETCH);
      near = Math.min(limit, end + NEAR_BYTES);
    } while (end < valueEnd
        && (matcher.isOpen() || !waiting.isEmpty() || prefilter.next(block, end, near) < near));
    return end;
  }

  @Override
  public void take(Words words) throws IOException {
    if (matcher.find(words, start, limit) > 0) {
      for (int match : matcher.inOrder()) {
        waiting.add(
            new long[] {
              words.dropped() + matcher.first(match), words.dropped() + matcher.last(match)
            });
      }
    }
    passOn(words.dropped() + words.size() - context);
  }

  /** Passes on the waiting matches that end before this word. */
  private void passOn(long before) throws IOException {
    Words words = tokenizer.words();
    while (!waiting.isEmpty() && waiting.element()[1] < before) {
      long[] match = waiting.remove();
      sink.match(words, (int) (match[0] - words.dropped()), (int) (match[1] - words.dropped()));
    }
  }

  @Override
  public void endValue(int end) throws IOException {
    passOn(Long.MAX_VALUE);
  }

  @Override
  public void forgetIds() throws IOException {
    matcher.forgetIds();
    sink.forgetIds();
  }

  /** Takes matches. */
  @FunctionalInterface
  public interface Sink {
    /** The batch holds the match and its context, and may hold more on either side. */
    void match(Words words, int first, int last) throws IOException;

    /** See {@link Tokenizer.Sink#forgetIds}. */
    default void forgetIds() throws IOException {}
  }
}
