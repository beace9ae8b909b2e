package dev.wordmill.words.lists;

import dev.wordmill.tokenize.Tokenizer;
import dev.wordmill.tokenize.WordIds;
import dev.wordmill.tokenize.Words;
import dev.wordmill.work.IntList;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Turns batches of words into the rows that a list counts. One per thread.
 *
 * <p>A plain entry is its own row. An entry with a wildcard gives the words that it has matched.
 * Categories give their names, once for each {@linkplain LongestMatches stretch of text}. Whether a
 * category's match wins may depend on words to come, so it can be reported by a later call, and at
 * the latest by {@link #finish}.
 */
public final class ListedRows {
  private final Phrases phrases;
  private final PhraseMatcher matcher;
  private final @Nullable MatchedWords matchedWords;
  private final @Nullable LongestMatches longest;
  private final @Nullable WordCategories ofWords;

  /** The words of the batch that a waiting match lies on. */
  private final BitSet isContested = new BitSet();

  /** The matches of categories that are not settled. Their words may have left the batch. */
  private final Matches waiting = new Matches();

  private final Matches settled = new Matches();
  private Matches rows = settled;
  private long dropped;

  /** The arguments are those of a {@link PhraseMatcher}. */
  public ListedRows(
      Phrases phrases, @Nullable Gaps gaps, boolean wordsHaveSpaces, WordFilter filter) {
    this.phrases = phrases;
    matcher = new PhraseMatcher(phrases, gaps, wordsHaveSpaces, filter);
    longest = phrases.hasCategories() ? new LongestMatches(phrases.size() + 1, true) : null;
    // A match of a pattern may be several terms, which only the matcher can take apart.
    ofWords =
        phrases.hasCategories() && !wordsHaveSpaces ? new WordCategories(phrases, filter) : null;
    if (ofWords != null) {
      matcher.leaveOutSingleWords();
    }
    matchedWords =
        phrases.hasOpenRows() && gaps != null ? new MatchedWords(phrases, gaps, filter) : null;
  }

  /** Takes the matches that start before a place in the text, and returns the number of rows. */
  public int take(Words words, int toByte) {
    matcher.find(words, 0, toByte);
    rows = matcher.found();
    int shift = (int) (words.dropped() - dropped);
    dropped = words.dropped();
    if (matchedWords != null) {
      rows = matchedWords.of(rows, words);
    } else if (longest != null) {
      addWaiting(rows, shift);
      int edge = freeEdgeBefore(words.size() - phrases.lookBehind());
      settled.size = 0;
      if (ofWords != null) {
        addSingleWords(ofWords, words, edge, toByte);
      }
      settle(longest, edge);
    }
    return rows.size;
  }

  /**
   * Says that no match goes on in the next words, and returns the number of rows that had waited.
   */
  public int finish() {
    rows = settled;
    settled.size = 0;
    if (longest != null && waiting.size > 0) {
      settle(longest, Integer.MAX_VALUE);
    }
    return rows.size;
  }

  private void addWaiting(Matches found, int shift) {
    for (int i = 0; i < waiting.size; i++) {
      waiting.firsts[i] -= shift;
      waiting.lasts[i] -= shift;
    }
    waiting.reserve(found.size);
    System.arraycopy(found.ids, 0, waiting.ids, waiting.size, found.size);
    System.arraycopy(found.firsts, 0, waiting.firsts, waiting.size, found.size);
    System.arraycopy(found.lasts, 0, waiting.lasts, waiting.size, found.size);
    waiting.size += found.size;
  }

  /**
   * The last place, up to the start of this word, that lies inside no waiting match. With a match
   * of words 3 to 5, it is 3 for each of those words, and 6 for word 6.
   */
  private int freeEdgeBefore(int word) {
    long[] spans = new long[16];
    int count = 0;
    for (int i = 0; i < waiting.size; i++) {
      if (waiting.firsts[i] < waiting.lasts[i]) {
        spans = count < spans.length ? spans : Arrays.copyOf(spans, 2 * count);
        spans[count++] = (long) waiting.firsts[i] << 32 | i;
      }
    }
    Arrays.sort(spans, 0, count);
    int edge = word;
    while (--count >= 0) {
      int match = (int) spans[count];
      edge = waiting.lasts[match] >= edge ? Math.min(edge, waiting.firsts[match]) : edge;
    }
    return edge;
  }

  /** The categories of a word before the edge, on which no other match lies, win at once. */
  private void addSingleWords(WordCategories categories, Words words, int edge, int toByte) {
    int end = words.size();
    while (end > words.from() && words.start(end - 1) >= toByte) {
      end--;
    }
    categories.read(words);
    isContested.clear();
    isContested.set(Math.max(0, edge), words.size() + 1);
    for (int i = 0; i < waiting.size; i++) {
      isContested.set(Math.max(0, waiting.firsts[i]), Math.max(0, waiting.lasts[i] + 1));
    }
    for (int word = words.from(); word < end; ) {
      int contested = Math.min(end, isContested.nextSetBit(word));
      int free = Math.min(end, isContested.nextClearBit(contested));
      categories.addMatches(words, word, contested, settled);
      categories.addMatches(words, contested, free, waiting);
      word = free;
    }
  }

  private void settle(LongestMatches rule, int before) {
    IntList winners = rule.among(waiting, before);
    for (int i = 0; i < winners.size; i++) {
      int match = winners.items[i];
      settled.add(waiting.ids[match], waiting.firsts[match], waiting.lasts[match]);
    }
    rows = settled;
    int all = waiting.size;
    waiting.size = 0;
    for (int i = 0; i < all; i++) {
      if (waiting.lasts[i] >= before) {
        waiting.add(waiting.ids[i], waiting.firsts[i], waiting.lasts[i]);
      }
    }
  }

  /** The rows of the last call, as numbers in {@link #spellings}. */
  public int[] ids() {
    return rows.ids;
  }

  /** The first word of a row's match, counted as by {@link Words#dropped}. */
  public long first(int row) {
    return dropped + rows.firsts[row];
  }

  public long last(int row) {
    return dropped + rows.lasts[row];
  }

  /** The places in {@link #ids}, in the order in which their matches end. */
  public int[] inOrder() {
    return rows.inOrder();
  }

  /** Always the same object. With wildcards it grows, until {@link #forgetRows}. */
  public WordIds spellings() {
    return matchedWords != null ? matchedWords.spellings : phrases.spellings();
  }

  /** The memory that {@link #forgetRows} would free. */
  public long rowBytes() {
    return matchedWords != null ? matchedWords.spellings.heapBytes() : 0;
  }

  /** Lets the numbers of the rows change their meaning. */
  public void forgetRows() {
    if (matchedWords != null) {
      matchedWords.forgetRows();
    }
  }

  /** See {@link Tokenizer.Sink#forgetIds}. The numbers of the rows stay. */
  public void forgetIds() {
    matcher.forgetIds();
    if (ofWords != null) {
      ofWords.forgetIds();
    }
    if (matchedWords != null) {
      matchedWords.forgetIds();
    }
  }
}
