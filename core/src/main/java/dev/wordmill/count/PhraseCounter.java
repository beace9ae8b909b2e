package dev.wordmill.count;

import dev.wordmill.tokenize.Words;
import dev.wordmill.words.WordRules;
import dev.wordmill.words.lists.PhraseMatcher;
import dev.wordmill.work.Budget;
import java.io.IOException;

/** Counts only the words and phrases of a list. The total stays that of all words. */
final class PhraseCounter extends WordOperator {
  private final PhraseMatcher matcher;

  PhraseCounter(WordRules rules, Budget budget, Combiner combiner) {
    super(rules, rules.phrases().lookBehind(), budget.tokenCacheBytes(), combiner);
    matcher = rules.newMatcher();
    combiner.spellWith(rules.phrases().spellings());
  }

  @Override
  public void take(Words words) throws IOException {
    combiner.addRead(isInOverlap() ? 0 : words.size() - words.from());
    int matches = matcher.find(words, 0, ownEnd());
    combiner.add(matcher.ids(), 0, matches);
  }

  @Override
  public void forgetIds() {
    matcher.forgetIds();
  }
}
