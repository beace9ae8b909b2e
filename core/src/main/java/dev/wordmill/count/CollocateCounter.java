package dev.wordmill.count;

import dev.wordmill.block.Block;
import dev.wordmill.context.PhraseFinder;
import dev.wordmill.records.Operator;
import dev.wordmill.tokenize.WordIds;
import dev.wordmill.tokenize.WordSink;
import dev.wordmill.tokenize.Words;
import dev.wordmill.words.Search;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Counts the words near a phrase, beside an ordinary count. Its keys in the side table are:
 *
 * <pre>
 * MATCHES group             the matches of the phrase
 * PAIRS word group LEFT     the word's pairs with a match that follows it
 * PAIRS word group RIGHT    its pairs with a match before it
 * </pre>
 *
 * <p>A pair is counted by the block that owns its earlier word, so none has to look behind its
 * start.
 */
public final class CollocateCounter implements Operator {
  public static final int WIDEST_WINDOW = 100;

  public static final char MATCHES = 'M';
  public static final char PAIRS = 'P';
  public static final char LEFT = 'L';
  public static final char RIGHT = 'R';

  private final Search search;
  private final int left;
  private final int right;
  private final PhraseFinder finder;
  private final SideKeys side;

  CollocateCounter(Search search, CountSettings settings, long cacheBytes, SideKeys side) {
    this.search = search;
    this.left = settings.windowLeft();
    this.right = settings.windowRight();
    this.finder = new PhraseFinder(search, Math.max(left, right), cacheBytes);
    this.side = side;
  }

  /** Whether so many words can be looked at on the two sides. */
  public static boolean isWindow(int left, int right) {
    return Math.min(left, right) >= 0 && left + right > 0 && Math.max(left, right) <= WIDEST_WINDOW;
  }

  @Override
  public @Nullable Answer process(Block block) throws IOException {
    finder.find(
        block,
        block.length(),
        (words, first, last) -> {
          String group = block.groupAfter(block.firstEndAfter(words.start(first)));
          for (int word = Math.max(0, first - left); word < first; word++) {
            if (words.start(word) >= block.ownStart() && words.start(word) < block.ownEnd()) {
              add(words, word, group, LEFT);
            }
          }
          if (words.start(first) < block.ownEnd()) {
            addMatch(side, group);
            for (int word = last + 1; word < Math.min(words.size(), last + 1 + right); word++) {
              add(words, word, group, RIGHT);
            }
          }
        });
    return null;
  }

  private void add(Words words, int word, String group, char where) throws IOException {
    WordIds spellings = words.spellings;
    int id = words.ids[word];
    if ((spellings.marks(id) & WordSink.UNWANTED_CLASS) == 0
        && search.keeps(spellings.text().array(), spellings.start(id), spellings.length(id))) {
      addPair(side, spellings.bytes(id), group, where);
    }
  }

  static void addMatch(SideKeys side, String group) throws IOException {
    side.add(side.newKey().tag(MATCHES).string(group), 1);
  }

  static void addPair(SideKeys side, byte[] word, String group, char where) throws IOException {
    side.add(side.newKey().tag(PAIRS).string(word).string(group).tag(where), 1);
  }
}
