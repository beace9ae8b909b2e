package dev.wordmill.count;

import dev.wordmill.block.Block;
import dev.wordmill.context.PhraseFinder;
import dev.wordmill.records.Operator;
import dev.wordmill.tokenize.WordIds;
import dev.wordmill.tokenize.WordSink;
import dev.wordmill.tokenize.Words;
import dev.wordmill.words.Search;
import dev.wordmill.work.IntList;
import java.io.IOException;
import java.util.Arrays;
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
public final class CollocateCounter implements Operator, PhraseFinder.Sink {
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
  private Block block = new Block();

  // The sums of one group that are not yet in the table. A word has a cell for each side.
  private String group = "";
  private long matches;
  private long[] pairs = {};
  private final IntList usedCells = new IntList();
  private WordIds spellings = new WordIds();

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
  public @Nullable Answer process(Block text) throws IOException {
    block = text;
    finder.find(text, text.length(), this);
    return null;
  }

  @Override
  public void match(Words words, int first, int last) throws IOException {
    String own = block.groupAfter(block.firstEndAfter(words.start(first)));
    if (!own.equals(group)) {
      flush();
      group = own;
    }
    spellings = words.spellings;
    if (pairs.length < 2 * spellings.size()) {
      pairs = Arrays.copyOf(pairs, 3 * spellings.size());
    }
    for (int word = Math.max(0, first - left); word < first; word++) {
      if (words.start(word) >= block.ownStart() && words.start(word) < block.ownEnd()) {
        add(2 * words.ids[word]);
      }
    }
    if (words.start(first) < block.ownEnd()) {
      matches++;
      for (int word = last + 1; word < Math.min(words.size(), last + 1 + right); word++) {
        add(2 * words.ids[word] + 1);
      }
    }
  }

  private void add(int cell) {
    if (pairs[cell]++ == 0) {
      usedCells.add(cell);
    }
  }

  @Override
  public void forgetIds() throws IOException {
    flush();
  }

  @Override
  public void flush() throws IOException {
    for (int i = 0; i < usedCells.size; i++) {
      int cell = usedCells.items[i];
      int id = cell / 2;
      if ((spellings.marks(id) & WordSink.UNWANTED_CLASS) == 0
          && search.keeps(spellings.text().array(), spellings.start(id), spellings.length(id))) {
        addPairs(side, spellings.bytes(id), group, cell % 2 == 0 ? LEFT : RIGHT, pairs[cell]);
      }
      pairs[cell] = 0;
    }
    usedCells.size = 0;
    if (matches > 0) {
      addMatches(side, group, matches);
      matches = 0;
    }
  }

  static void addMatches(SideKeys side, String group, long number) throws IOException {
    side.add(side.newKey().tag(MATCHES).string(group), number);
  }

  static void addPairs(SideKeys side, byte[] word, String group, char where, long number)
      throws IOException {
    side.add(side.newKey().tag(PAIRS).string(word).string(group).tag(where), number);
  }
}
