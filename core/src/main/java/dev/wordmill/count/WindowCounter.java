package dev.wordmill.count;

import dev.wordmill.block.DocumentIds;
import dev.wordmill.table.TupleKey;
import dev.wordmill.tokenize.WordIds;
import dev.wordmill.tokenize.Words;
import dev.wordmill.words.WordRules;
import dev.wordmill.work.Budget;
import java.io.IOException;
import java.util.Arrays;

/**
 * Counts single words, and for MATTR the different words in each window of {@link #WINDOW} kept
 * words of a document.
 *
 * <p>No overlap would be long enough for that, since a window runs on over words that are left out
 * and over the ends of values. So a thread counts the windows inside its own piece of a document,
 * and records the words at the two edges of the piece. The ranking puts those in order and counts
 * the windows that lie across them. The keys in the side table are:
 *
 * <pre>
 * group EDGE document part piece HEAD word...    the first words of a piece
 * group EDGE document part piece TAIL word...    its last words, if the head is not all of it
 * group TYPES                                    the different words, summed over the windows
 * group WINDOWS                                  the windows
 * </pre>
 */
public final class WindowCounter extends WordOperator {
  public static final int WINDOW = 100;

  public static final char EDGE = 'E';
  public static final char HEAD = 'H';
  public static final char TAIL = 'T';
  public static final char TYPES = 'T';
  public static final char WINDOWS = 'W';

  /** The last words are in a ring, whose size is a power of two above the window's. */
  private static final int RING_MASK = 127;

  private final SideKeys side;
  private final DocumentIds ids;
  private final WordIds spellings;
  private final int[] head = new int[WINDOW - 1];
  private final int[] ring = new int[RING_MASK + 1];

  /** How often each word is among the last {@code WINDOW - 1} of the piece. */
  private byte[] inWindow = {};

  private int types;
  private int pieceLength;

  // The open document. Its id is 0 if all of it is one piece.
  private long document;
  private long part;
  private int piece;

  // What has been counted for one group, and is not yet in the table.
  private String summedGroup = "";
  private long typesInWindows;
  private long windows;

  WindowCounter(WordRules rules, Budget budget, Combiner combiner, SideKeys side, DocumentIds ids) {
    super(rules, 0, budget.tokenCacheBytes(), combiner);
    this.side = side;
    this.ids = ids;
    this.spellings = tokenizer.words().spellings;
    combiner.spellWith(spellings);
  }

  @Override
  void enter(long id, long partNumber) throws IOException {
    if (!group().equals(summedGroup)) {
      flush();
      summedGroup = group();
    }
    document = id;
    part = partNumber;
    piece = 0;
  }

  @Override
  public void take(Words words) throws IOException {
    combiner.addRead(words.size() - words.from());
    combiner.add(words.ids, words.from(), words.size());
    if (inWindow.length < spellings.size()) {
      inWindow = Arrays.copyOf(inWindow, 2 * spellings.size());
    }
    slide(words.ids, words.from(), words.size());
  }

  private void slide(int[] words, int from, int to) {
    byte[] inWindow = this.inWindow;
    int length = pieceLength;
    int types = this.types;
    long sum = 0;
    for (int i = from; i < to; i++) {
      int word = words[i];
      if (word == Words.LEFT_OUT) {
        continue;
      }
      // The shifts give 1 for a count of 0, without a branch that could not be predicted.
      types += (inWindow[word]++ - 1) >>> 31;
      ring[length & RING_MASK] = word;
      if (length < head.length) {
        head[length] = word;
      } else {
        sum += types;
        types -= (--inWindow[ring[(length - head.length) & RING_MASK]] - 1) >>> 31;
      }
      length++;
    }
    pieceLength = length;
    typesInWindows += sum;
    this.types = types;
  }

  @Override
  void leave(boolean endsDocument) throws IOException {
    endPiece();
  }

  @Override
  public void forgetIds() throws IOException {
    combiner.flush();
    document = document != 0 ? document : ids.next();
    endPiece();
  }

  private void endPiece() throws IOException {
    int edge = Math.min(pieceLength, head.length);
    if (document != 0 && edge > 0) {
      addEdge(HEAD, head, 0, edge);
      if (pieceLength > edge) {
        addEdge(TAIL, ring, pieceLength - edge, pieceLength);
      }
    }
    for (int i = pieceLength - edge; i < pieceLength; i++) {
      inWindow[ring[i & RING_MASK]] = 0;
    }
    windows += pieceLength - edge;
    pieceLength = 0;
    types = 0;
    piece++;
  }

  private void addEdge(char which, int[] words, int from, int to) throws IOException {
    TupleKey key = side.newKey().string(summedGroup).tag(EDGE);
    key.number(document).number(part).number(piece).tag(which);
    for (int i = from; i < to; i++) {
      int id = words[i & RING_MASK];
      key.string(spellings.text().array(), spellings.start(id), spellings.length(id));
    }
    side.add(key, 1);
  }

  @Override
  public void flush() throws IOException {
    if (windows > 0) {
      side.add(side.newKey().string(summedGroup).tag(TYPES), typesInWindows);
      side.add(side.newKey().string(summedGroup).tag(WINDOWS), windows);
    }
    typesInWindows = 0;
    windows = 0;
  }
}
