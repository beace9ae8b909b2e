package dev.wordmill.count;

import dev.wordmill.block.Block;
import dev.wordmill.context.PhraseFinder;
import dev.wordmill.input.Chunk;
import dev.wordmill.records.Operator;
import dev.wordmill.table.TableFiller;
import dev.wordmill.tokenize.WordSink;
import dev.wordmill.tokenize.Words;
import dev.wordmill.words.Search;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Counts the words near a phrase, beside an ordinary count and into the same table. A collocate's
 * key there is the word, a tab, and {@link #LEFT} or {@link #RIGHT}. That of the matches is a tab
 * alone.
 *
 * <p>A pair is counted by the block that owns its earlier word, so none has to look behind its
 * start.
 */
public final class CollocateCounter implements Operator {
  public static final int WIDEST_WINDOW = 100;

  /** No word holds a tab. */
  public static final byte MARK = '\t';

  public static final byte LEFT = '<';
  public static final byte RIGHT = '>';

  private static final byte[] MATCHES = {MARK};

  private final Search search;
  private final int window;
  private final PhraseFinder finder;
  private final TableFiller table;
  private final Chunk key = new Chunk();

  CollocateCounter(Search search, int window, long cacheBytes, TableFiller table) {
    this.search = search;
    this.window = window;
    this.finder = new PhraseFinder(search, window, cacheBytes);
    this.table = table;
  }

  @Override
  public @Nullable Answer process(Block block) throws IOException {
    finder.find(
        block,
        block.length(),
        (words, first, last) -> {
          for (int word = Math.max(0, first - window); word < first; word++) {
            if (words.start(word) < block.ownEnd()) {
              add(words, word, LEFT);
            }
          }
          if (words.start(first) < block.ownEnd()) {
            table.add(MATCHES, 0, 1, 1);
            for (int word = last + 1; word < Math.min(words.size(), last + 1 + window); word++) {
              add(words, word, RIGHT);
            }
          }
        });
    return null;
  }

  private void add(Words words, int word, byte side) throws IOException {
    byte[] spellings = words.spellings.text().array();
    int start = words.spellings.start(words.ids[word]);
    int length = words.spellings.length(words.ids[word]);
    boolean isOfWantedClass =
        (words.spellings.marks(words.ids[word]) & WordSink.UNWANTED_CLASS) == 0;
    if (isOfWantedClass && search.keeps(spellings, start, length)) {
      key.reserve(length + 2);
      System.arraycopy(spellings, start, key.bytes(), 0, length);
      key.bytes()[length] = MARK;
      key.bytes()[length + 1] = side;
      table.add(key.bytes(), 0, length + 2, 1);
    }
  }
}
