package dev.wordmill.count;

import dev.wordmill.tokenize.Words;
import dev.wordmill.words.WordRules;
import dev.wordmill.words.lists.ListedRows;
import dev.wordmill.work.Budget;
import java.io.IOException;

/**
 * Counts only the words and phrases of a list, or categories. The total stays that of all words.
 */
final class PhraseCounter extends WordOperator {
  private final ListedRows rows;
  private final long mostRowBytes;

  PhraseCounter(WordRules rules, Budget budget, Combiner combiner) {
    super(rules, rules.phrases().lookBehind(), budget.tokenCacheBytes(), combiner);
    rows = rules.compiled().newRows();
    mostRowBytes = budget.tokenCacheBytes() / 2;
    combiner.spellWith(rows.spellings());
  }

  @Override
  public void take(Words words) throws IOException {
    combiner.addRead(isInOverlap() ? 0 : words.size() - words.from());
    int found = rows.take(words, ownEnd());
    combiner.add(rows.ids(), 0, found);
    if (rows.rowBytes() > mostRowBytes) {
      combiner.flush();
      rows.forgetRows();
    }
  }

  @Override
  void endStretch() throws IOException {
    int found = rows.finish();
    combiner.add(rows.ids(), 0, found);
  }

  @Override
  public void forgetIds() {
    rows.forgetIds();
  }
}
