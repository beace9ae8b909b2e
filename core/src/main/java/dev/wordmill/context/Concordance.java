package dev.wordmill.context;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.block.Block;
import dev.wordmill.block.LineCounter;
import dev.wordmill.block.Overlap;
import dev.wordmill.input.Chunk;
import dev.wordmill.records.Operator;
import dev.wordmill.table.TupleKey;
import dev.wordmill.tokenize.WordIds;
import dev.wordmill.tokenize.Words;
import dev.wordmill.words.Search;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Asks for each match of a phrase, in its context. */
public final class Concordance implements Question {
  /** The most words on each side of a match. */
  public static final int WIDEST_CONTEXT = 1000;

  public static final int USUAL_CONTEXT = 6;

  /** What the {@linkplain Match#sortKey sort keys} hold: finished words, as they are counted. */
  public enum Order {
    /** Nothing. */
    INPUT,
    /** The words of the left context, from the nearest to the farthest. */
    LEFT,
    /** Those of the right context, from the nearest to the farthest. */
    RIGHT,
    /** The words of the match. */
    MATCH;

    public boolean needsContext() {
      return this == LEFT || this == RIGHT;
    }
  }

  private final Search search;
  private final Order order;
  private final int context;
  private final long limit;
  private final Match.Sink sink;
  private long linesBefore;
  private long given;

  /** Reading stops at the {@code limit}th match. */
  public Concordance(Search search, int context, long limit, Match.Sink sink) {
    this(search, context, Order.INPUT, limit, sink);
  }

  /** The same with sort keys. The matches still come in the order of the input. */
  public Concordance(Search search, int context, Order order, long limit, Match.Sink sink) {
    if (context < 0 || context > WIDEST_CONTEXT || limit < 1) {
      throw new IllegalArgumentException(
          "the context must be from 0 to " + WIDEST_CONTEXT + ", and the limit at least 1");
    }
    this.search = search;
    this.order = order;
    this.context = context;
    this.limit = limit;
    this.sink = sink;
  }

  public Search search() {
    return search;
  }

  @Override
  public WordRules rules() {
    return search.rules();
  }

  @Override
  public Overlap overlap() {
    return new Overlap(context, context + search.mostWords(), "the context of a word");
  }

  @Override
  public Operator newOperator(long cacheBytes) {
    PhraseFinder finder = new PhraseFinder(search, context, cacheBytes);
    return block -> {
      Found found = new Found(block);
      LineCounter counter = new LineCounter(block);
      finder.find(
          block,
          block.ownEnd(),
          (words, first, last) -> found.add(block, counter, words, first, last));
      found.lines = counter.linesBefore(block.ownEnd());
      return found;
    };
  }

  @Override
  public void flush() throws IOException {
    sink.flush();
  }

  @Override
  public long total() {
    return given;
  }

  /** Holds places and not strings, which with a wide context would be many times the text. */
  private final class Found implements Operator.Answer {
    private static final int HIT_BYTES = 72;

    private final String file;
    private final boolean startsFile;
    private final long storedNumber;
    private final List<Hit> hits = new ArrayList<>();

    /** The stretches of the block that are shown. Where contexts overlap, they share one. */
    private final Chunk shown = new Chunk();

    // Where in the block the last stretch starts and ends.
    private int stretchStart;
    private int stretchEnd = -1;

    private final TupleKey key = new TupleKey();
    private int keyBytes;
    long lines;

    Found(Block block) {
      file = block.path();
      startsFile = block.startsFile();
      storedNumber = block.storedNumber();
    }

    void add(Block block, LineCounter counter, Words words, int first, int last) {
      Hit hit = new Hit();
      hit.group = block.groupAfter(block.firstEndAfter(words.start(first)));
      hit.sortKey = sortKey(words, first, last);
      keyBytes += hit.sortKey.length;
      hit.leftStart = words.start(Math.max(0, first - context));
      hit.start = words.start(first);
      hit.end = words.end(last);
      hit.rightEnd = words.end(Math.min(words.size() - 1, last + context));
      hit.lines = counter.linesBefore(hit.start);
      // The groups of a pattern may be in any order.
      int from = Math.min(hit.leftStart, hit.start);
      int to = Math.max(hit.end, hit.rightEnd);
      if (from < stretchStart || from > stretchEnd) {
        stretchStart = from;
        stretchEnd = from;
      }
      hit.shift = shown.length() - stretchEnd;
      shown.append(block.bytes(), stretchEnd, Math.max(stretchEnd, to));
      stretchEnd = Math.max(stretchEnd, to);
      hits.add(hit);
    }

    private String text(Hit hit, int from, int to) {
      return from < to ? onOneLine(shown.bytes(), from + hit.shift, to + hit.shift) : "";
    }

    private byte[] sortKey(Words words, int first, int last) {
      key.clear();
      if (order == Order.LEFT) {
        for (int word = first - 1; word >= Math.max(0, first - context); word--) {
          addToKey(words, word);
        }
      } else if (order == Order.RIGHT) {
        for (int word = last + 1; word < Math.min(words.size(), last + 1 + context); word++) {
          addToKey(words, word);
        }
      } else if (order == Order.MATCH) {
        for (int word = first; word <= last; word++) {
          addToKey(words, word);
        }
      }
      // No word is empty, so this end puts a short context before those that go on from it.
      return key.string("").toBytes();
    }

    private void addToKey(Words words, int word) {
      WordIds spellings = words.spellings;
      int id = words.ids[word];
      key.string(spellings.text().array(), spellings.start(id), spellings.length(id));
    }

    @Override
    public int heapBytes() {
      return shown.bytes().length + keyBytes + HIT_BYTES * hits.size();
    }

    @Override
    public boolean deliver() throws IOException {
      linesBefore = startsFile ? 0 : linesBefore;
      for (Hit hit : hits) {
        if (sink.wantsNext()) {
          sink.accept(
              new Match(
                  hit.group,
                  file,
                  linesBefore + hit.lines + 1,
                  text(hit, hit.leftStart, hit.start),
                  text(hit, hit.start, hit.end),
                  text(hit, hit.end, hit.rightEnd),
                  hit.sortKey,
                  new Place(storedNumber, hit.start, hit.end)));
        }
        if (++given == limit) {
          return false;
        }
      }
      linesBefore += lines;
      return true;
    }
  }

  /** With one space for each run of spaces, tabs and line breaks, and none at the ends. */
  private static String onOneLine(byte[] text, int from, int to) {
    char[] chars = new String(text, from, to - from, UTF_8).toCharArray();
    int length = 0;
    for (char c : chars) {
      boolean isSpace =
          c == ' ' || (c >= '\t' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
      if (!isSpace || (length > 0 && chars[length - 1] != ' ')) {
        chars[length++] = isSpace ? ' ' : c;
      }
    }
    return new String(chars, 0, length > 0 && chars[length - 1] == ' ' ? length - 1 : length);
  }

  private static final class Hit {
    String group = "";
    byte[] sortKey = {};
    int leftStart;
    int start;
    int end;
    int rightEnd;

    /** What to add to those places to find them among the stretches that are shown. */
    int shift;

    long lines;
  }
}
