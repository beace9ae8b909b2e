package dev.wordmill.count;

import dev.wordmill.tokenize.Words;
import dev.wordmill.words.PhraseMatcher;
import dev.wordmill.words.WordRules;
import dev.wordmill.work.Budget;
import java.io.IOException;

/** Counts only the words and phrases of a list. The total stays that of all words. */
final class PhraseCounter extends WordOperator implements PhraseMatcher.Sink {
  private final PhraseMatcher matcher;
  private final int[] found = new int[1024];
  private int foundCount;

  PhraseCounter(WordRules rules, Budget budget, Combiner combiner) {
    super(rules, 0, budget.tokenCacheBytes(), combiner);
    matcher = rules.newMatcher();
    combiner.spellWith(rules.phrases().spellings());
  }

  @Override
  public void take(Words words) throws IOException {
    combiner.addRead(isInOverlap() ? 0 : words.size() - words.from());
    matcher.find(words, !isInOverlap(), this);
    passOn();
  }

  @Override
  public void match(int id, int first, int last) throws IOException {
    found[foundCount++] = id;
    if (foundCount == found.length) {
      passOn();
    }
  }

  private void passOn() throws IOException {
    combiner.add(found, 0, foundCount);
    foundCount = 0;
  }

  @Override
  void beginValue() {
    matcher.reset();
  }

  @Override
  public void forgetIds() {
    matcher.forgetIds();
  }
}
