package dev.wordmill.context;

import dev.wordmill.input.Chunk;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.records.DocumentSink;
import dev.wordmill.table.CountSink;
import dev.wordmill.words.Search;
import dev.wordmill.work.ReadLimits;
import java.io.IOException;

/**
 * Counts the words near a phrase, beside an ordinary count and into the same table. A word's key
 * there is the word, a tab, and {@link #LEFT} or {@link #RIGHT}. That of the matches is a tab
 * alone.
 *
 * <p>A pair is counted by whoever owns its earlier word, so no split has to look behind its start.
 */
public final class Company {
  public static final int WIDEST_WINDOW = 100;

  /** No word holds it. */
  public static final byte MARK = '\t';

  public static final byte LEFT = '<';
  public static final byte RIGHT = '>';

  private final Search search;
  private final int window;
  private final Finder finder;
  private final Passages passages;
  private final CountSink keys;
  private final Chunk key = new Chunk();

  /** For one thread, whose chunks of a document come in order. */
  public Company(
      Search search, int window, ReadSettings settings, ReadLimits limits, CountSink keys) {
    this.search = search;
    this.window = window;
    this.keys = keys;
    finder = new Finder(search, window);
    Tokens tokens = new Tokens(search.rules(), search.newAnalyzer());
    passages = new Passages(tokens, 0, window + search.mostWords(), settings, limits, this::count);
  }

  public void text(Chunk chunk) throws IOException {
    passages.add(chunk);
  }

  /** See {@link DocumentSink#end}. It must also follow the last chunk. */
  public void end(DocumentSink.Following following) throws IOException {
    passages.end(following);
  }

  private void count(Passage passage) throws IOException {
    finder.find(
        passage,
        passage.text.length(),
        (words, first, last) -> {
          for (int word = Math.max(0, first - window); word < first; word++) {
            if (words.start(word) < passage.ownEnd) {
              add(words, word, LEFT);
            }
          }
          if (words.start(first) < passage.ownEnd) {
            keys.accept(new byte[] {MARK}, 1, 1);
            for (int word = last + 1; word < Math.min(words.size(), last + 1 + window); word++) {
              add(words, word, RIGHT);
            }
          }
        });
  }

  private void add(Words words, int word, byte side) throws IOException {
    int start = words.spellingStart(word);
    int length = words.spellingEnd(word) - start;
    if (search.keeps(words.spellings(), start, length)) {
      key.reserve(length + 2);
      System.arraycopy(words.spellings(), start, key.bytes(), 0, length);
      key.bytes()[length] = MARK;
      key.bytes()[length + 1] = side;
      keys.accept(key.bytes(), length + 2, 1);
    }
  }
}
