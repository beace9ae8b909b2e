package dev.wordmill.count;

import dev.wordmill.tokenize.WordIds;
import dev.wordmill.tokenize.Words;
import dev.wordmill.words.Search;
import dev.wordmill.words.WordRules;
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

  private final PhraseMatcher entryMatcher;
  private final PhraseMatcher phraseMatcher;
  private final WordIds spellings;
  private final int left;
  private final int right;
  private final int longestEntry;
  private final SideKeys side;

  // What has been found in the open value, as far as it lies in this block.
  private final List<Span> entries = new ArrayList<>();
  private final List<Span> matches = new ArrayList<>();

  ListedCollocateCounter(
      Search search, CountSettings settings, Budget budget, Combiner combiner, SideKeys side) {
    super(
        settings.words(),
        Math.max(settings.words().phrases().lookBehind(), search.mostWords()),
        budget.tokenCacheBytes(),
        combiner);
    WordRules rules = settings.words();
    this.entryMatcher = rules.newMatcher();
    this.phraseMatcher = search.newMatcher();
    this.spellings = rules.phrases().spellings();
    this.left = settings.windowLeft();
    this.right = settings.windowRight();
    this.longestEntry = rules.phrases().lookBehind() + 1;
    this.side = side;
    combiner.spellWith(spellings);
  }

  @Override
  public void take(Words words) throws IOException {
    combiner.addRead(isInOverlap() ? 0 : words.size() - words.from());
    int found = entryMatcher.find(words, 0, Integer.MAX_VALUE);
    for (int i = 0; i < found; i++) {
      Span entry = new Span(words, entryMatcher, i, spellings.bytes(entryMatcher.ids()[i]));
      entries.add(entry);
      if (entry.isOwn) {
        combiner.add(entryMatcher.ids(), i, i + 1);
      }
    }
    found = phraseMatcher.find(words, 0, Integer.MAX_VALUE);
    for (int i = 0; i < found; i++) {
      matches.add(new Span(words, phraseMatcher, i, NO_SPELLING));
    }
  }

  @Override
  void endStretch() throws IOException {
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
        CollocateCounter.addMatch(side, group());
      }
      for (int i = from; i < entries.size() && entries.get(i).first <= match.last + right; i++) {
        Span entry = entries.get(i);
        if (entry.isOwn && entry.last < match.first && entry.last + left >= match.first) {
          CollocateCounter.addPair(side, entry.spelling, group(), CollocateCounter.LEFT);
        } else if (match.isOwn && entry.first > match.last) {
          CollocateCounter.addPair(side, entry.spelling, group(), CollocateCounter.RIGHT);
        }
      }
    }
    entries.clear();
    matches.clear();
  }

  @Override
  public void forgetIds() {
    entryMatcher.forgetIds();
    phraseMatcher.forgetIds();
  }

  /** The words that an entry or the phrase has matched. */
  private final class Span {
    final long first;
    final long last;
    final boolean isOwn;
    final byte[] spelling;

    Span(Words words, PhraseMatcher matcher, int match, byte[] spelling) {
      this.first = words.dropped() + matcher.first(match);
      this.last = words.dropped() + matcher.last(match);
      this.isOwn = words.start(matcher.first(match)) < ownEnd();
      this.spelling = spelling;
    }
  }
}
