package dev.wordmill.count;

import dev.wordmill.group.Shape;
import dev.wordmill.input.Chunk;
import dev.wordmill.input.TextCheck;
import dev.wordmill.records.DocumentSink;
import dev.wordmill.records.SavedEntry;
import dev.wordmill.table.Drain;
import dev.wordmill.table.TableFiller;
import dev.wordmill.words.Analyzer;
import dev.wordmill.words.WordRules;
import dev.wordmill.work.Budget;
import dev.wordmill.work.MemoryPool;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Counts documents on one thread, into {@link Tables} that other counters may share. Whenever the
 * table of words is full it goes to a drain, so a word's count is the sum of all that the drains
 * get and what is left in the table.
 */
public final class Counter implements DocumentSink {
  private final WordTotal total = new WordTotal();
  private final WordRules rules;
  private final boolean canPassOver;
  private final boolean needsOrder;
  private final MemoryPool.Loan loan;
  private final TableFiller words;
  private final Tally tally;
  private final WeightedWords weighted;
  private final TextStage stage;
  private @Nullable Analyzer ofSavedWords;

  // What the loan is for.
  private long ofReader;
  private long ofNgram;

  /** {@code number} tells this counter from all others of the same count, from 0. */
  public Counter(CountSettings settings, Tables tables, Drain drain, int number) {
    Budget budget = tables.budget;
    TextCheck check = new TextCheck(settings.reading());
    Shape shape = settings.shape();
    rules = settings.words();
    canPassOver = settings.ngram() > 1 && !shape.needsDocuments() && settings.search() == null;
    needsOrder =
        settings.ngram() > 1
            || shape.needsDocuments()
            || settings.hasPhrases()
            || settings.search() != null;
    loan = tables.pool.newLoan();
    words = new TableFiller(tables.words, drain, budget.queueBytes());
    tally =
        shape.hasTuples()
            ? new DocumentTally(shape, words, total, budget.frequentWordBytes(), number)
            : new PlainTally(words, total);
    weighted = newWords();
    TextStage ofWords;
    if (settings.ngram() > 1) {
      NGramWindow window =
          new NGramWindow(
              settings.ngram(), budget.longestWord(), tally, bytes -> borrow(ofReader, bytes));
      ofWords = new NGramCounter(new OrderedCounter(rules, check, window, tally), window);
    } else if (!poolsTokens(settings)) {
      ofWords = new OrderedCounter(rules, check, newWords(), tally);
    } else if (tables.tokens != null) {
      ofWords = new AnalyzingCounter(tables.tokens, budget, check, rules.newAnalyzer(), weighted);
    } else {
      ofWords = new TokenCounter(words, budget.frequentWordBytes(), check, total);
    }
    if (settings.reading().grouping().field() != null) {
      ofWords = new Regrouper(ofWords, budget.regroupedBytes());
    }
    stage = CompanyCounter.around(ofWords, settings, budget, tally);
  }

  private WeightedWords newWords() {
    return rules.only().isEmpty()
        ? new WeightedWords(tally)
        : new ListedWords(rules.newMatcher(), tally);
  }

  /** Whether a token counts the same wherever it stands. */
  private static boolean poolsTokens(CountSettings settings) {
    return settings.ngram() == 1
        && !settings.shape().hasTuples()
        && !settings.hasPhrases()
        && !settings.words().tokensAreLines();
  }

  static boolean analyzesPooledTokens(CountSettings settings) {
    return poolsTokens(settings)
        && !settings.words().isIdentity()
        && !settings.reading().isSavedCounts();
  }

  @Override
  public void reserve(long bytes) throws IOException {
    borrow(bytes, ofNgram);
  }

  private void borrow(long forReader, long forNgram) throws IOException {
    boolean grows = forReader + forNgram > ofReader + ofNgram;
    ofReader = forReader;
    ofNgram = forNgram;
    loan.set(forReader + forNgram);
    if (grows) {
      makeRoom();
    }
  }

  private void makeRoom() throws IOException {
    boolean hasDrainedTokens = stage.makeRoom();
    if (words.makeRoom() || hasDrainedTokens) {
      // The heap has to shrink, as a decompressor may want the memory outside it.
      System.gc();
    }
  }

  @Override
  public void text(Chunk chunk) throws IOException {
    stage.count(chunk);
  }

  @Override
  public void saved(SavedEntry entry) throws IOException {
    if (ofSavedWords == null) {
      ofSavedWords = rules.newAnalyzer();
    }
    tally.enter(entry.group(), 0);
    tally.standFor(entry.documents());
    ofSavedWords.analyzeSaved(
        entry.bytes(), entry.offset(), entry.length(), weighted.times(entry.count()));
    weighted.endValue();
    tally.endDocument();
  }

  @Override
  public void documents(String group, long number) throws IOException {
    tally.addDocuments(group, number);
  }

  @Override
  public boolean needsOrder() {
    return needsOrder;
  }

  @Override
  public boolean canPassOver() {
    return canPassOver;
  }

  @Override
  public void passOver(Chunk chunk) throws IOException {
    stage.passOver(chunk);
  }

  @Override
  public void end(Following following) throws IOException {
    stage.end(following);
  }

  /** Says that no more text will come. */
  public void endText() throws IOException {
    stage.flush();
  }

  /** Brings the last words into the table, once all counters of the count have ended their text. */
  public void finish() throws IOException {
    stage.finish();
    tally.finish();
    words.flush();
  }

  /** Words or n-grams, before any filter. Complete once {@link #finish} has returned. */
  public long words() {
    return total.get();
  }
}
