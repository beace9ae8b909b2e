package dev.wordmill.count;

import dev.wordmill.tokenize.Words;
import dev.wordmill.words.WordRules;
import dev.wordmill.work.Budget;
import java.io.IOException;

/** Counts single words where their documents or groups matter, or where a pattern finds them. */
final class WordCounter extends WordOperator {
  WordCounter(WordRules rules, Budget budget, Combiner combiner) {
    super(rules, 0, budget.tokenCacheBytes(), combiner);
    combiner.spellWith(tokenizer.words().spellings);
  }

  @Override
  public void take(Words words) throws IOException {
    // There is an overlap if collocates are counted from the same blocks.
    if (!isInOverlap()) {
      combiner.addRead(words.size() - words.from());
      combiner.add(words.ids, words.from(), words.size());
    }
  }

  @Override
  public void forgetIds() throws IOException {
    combiner.flush();
  }
}
