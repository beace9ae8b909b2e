package dev.wordmill.count;

import dev.wordmill.tokenize.Words;
import dev.wordmill.words.Search;
import dev.wordmill.words.WordRules;
import dev.wordmill.words.lists.ListedRows;
import dev.wordmill.words.lists.PhraseMatcher;
import dev.wordmill.work.Budget;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Counts the entries of a list, and their pairs with a phrase under the keys of {@link
 * CollocateCounter}. An entry of several words is in the window if its nearest word is, and makes
 * no pair with a match that it overlaps.
 */
final class ListedCollocateCounter extends WordOperator {
  private static final byte[] NO_SPELLING = {};

  private final ListedRows rows;
  private final long mostRowBytes;
  private final PhraseMatcher phraseMatcher;

  private final int left;
  private final int right;
  private final int longestEntry;
  private final SideKeys side;

  // What has been found in the open value, as far as it lies in this block.
  private final List<Span> entries = new ArrayList<>();
  private final List<Span> matches = new ArrayList<>();

  /** The first word that is not the block's own, counted as by {@link Words#dropped}. */
  private long ownWords;

  ListedCollocateCounter(
      Search search, CountSettings settings, Budget budget, Combiner combiner, SideKeys side) {
    super(
        settings.words(),
        Math.max(settings.words().phrases().lookBehind(), search.mostWords()),
        budget.tokenCacheBytes(),
        combiner);
    WordRules rules = settings.words();
    this.rows = rules.compiled().newRows();
    this.mostRowBytes = budget.tokenCacheBytes() / 2;
    this.phraseMatcher = search.newMatcher();

    this.left = settings.windowLeft();
    this.right = settings.windowRight();
    this.longestEntry = rules.phrases().lookBehind() + 1;
    this.side = side;
    combiner.spellWith(rows.spellings());
  }

  @Override
  public void take(Words words) throws IOException {
    combiner.addRead(isInOverlap() ? 0 : words.size() - words.from());
    ownWords = isInOverlap() ? ownWords : words.dropped() + words.size();
    addEntries(rows.take(words, Integer.MAX_VALUE));
    int found = phraseMatcher.find(words, 0, Integer.MAX_VALUE);
    for (int i = 0; i < found; i++) {
      long first = words.dropped() + phraseMatcher.first(i);
      matches.add(new Span(first, words.dropped() + phraseMatcher.last(i), NO_SPELLING));
    }
  }

  private void addEntries(int count) throws IOException {
    for (int i = 0; i < count; i++) {
      Span entry = new Span(rows.first(i), rows.last(i), rows.spellings().bytes(rows.ids()[i]));
      entries.add(entry);
      if (entry.isOwn) {
        combiner.add(rows.ids(), i, i + 1);
      }
    }
    if (rows.rowBytes() > mostRowBytes) {
      combiner.flush();
      rows.forgetRows();
    }
  }

  @Override
  void endStretch() throws IOException {
    addEntries(rows.finish());
    if (!matches.isEmpty()) {
      entries.sort(Comparator.comparingLong(span -> span.first));
      matches.sort(Comparator.comparingLong(span -> span.first));
    }
    int from = 0;
    for (Span match : matches) {
      while (from < entries.size()
          && entries.get(from).first + longestEntry + left <= match.first) {
        from++;
      }
      if (match.isOwn) {
        CollocateCounter.addMatches(side, group(), 1);
      }
      for (int i = from; i < entries.size() && entries.get(i).first <= match.last + right; i++) {
        Span entry = entries.get(i);
        if (entry.isOwn && entry.last < match.first && entry.last + left >= match.first) {
          CollocateCounter.addPairs(side, entry.spelling, group(), CollocateCounter.LEFT, 1);
        } else if (match.isOwn && entry.first > match.last) {
          CollocateCounter.addPairs(side, entry.spelling, group(), CollocateCounter.RIGHT, 1);
        }
      }
    }
    entries.clear();
    matches.clear();
    ownWords = 0;
  }

  @Override
  public void forgetIds() {
    rows.forgetIds();
    phraseMatcher.forgetIds();
  }

  /** The words that an entry or the phrase has matched. */
  private final class Span {
    final long first;
    final long last;
    final boolean isOwn;
    final byte[] spelling;

    Span(long first, long last, byte[] spelling) {
      this.first = first;
      this.last = last;
      this.isOwn = first < ownWords;
      this.spelling = spelling;
    }
  }
}
