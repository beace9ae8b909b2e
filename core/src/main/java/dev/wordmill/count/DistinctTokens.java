package dev.wordmill.count;

import dev.wordmill.block.Block;
import dev.wordmill.input.TextCheck;
import dev.wordmill.records.Operator;
import dev.wordmill.table.Shard;
import dev.wordmill.table.TableFiller;
import dev.wordmill.table.WordBatch;
import dev.wordmill.table.WordTable;
import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.tokenize.TokenScanner;
import dev.wordmill.tokenize.WordSink;
import dev.wordmill.work.Budget;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts tokens into a table of their own, and analyses each distinct one once, whenever that table
 * is drained and on whichever thread. This is why real words cost little more than Hadoop's rule.
 */
final class DistinctTokens implements Operator, WordSink {
  /** A longer token, such as a paragraph of Chinese, is not worth keeping for a second coming. */
  private static final int LONGEST_KEPT = 128;

  private final WordTable tokens;
  private final TableFiller filler;
  private final TokenCounter counter;
  private final Analyzer analyzer;
  private final @Nullable ListedTokens listed;
  private final TableFiller words;
  private final WordTotal total;

  /** How often the token that is being analysed has occurred. */
  private long weight;

  DistinctTokens(
      CountSettings settings, WordTable tokens, Budget budget, TableFiller words, WordTotal total) {
    this.tokens = tokens;
    this.analyzer = settings.words().newAnalyzer();
    this.listed =
        settings.words().only().isEmpty() ? null : new ListedTokens(settings.words(), words, total);
    this.words = words;
    this.total = total;
    this.filler = new TableFiller(tokens, this::analyze, budget.queueBytes());
    TextCheck check = new TextCheck(settings.reading());
    // The total is of words, not of tokens, so the tokens' own total is thrown away.
    this.counter =
        new TokenCounter(
            new TokenScanner(
                false,
                analyzer.endsWordsAtPunctuation()
                    && (listed == null || !listed.needsWholeTokens())),
            filler,
            budget.frequentWordBytes(),
            check,
            new WordTotal()) {
          @Override
          void add(WordBatch batch) throws IOException {
            analyzeLongOnes(batch);
            super.add(batch);
          }
        };
  }

  @Override
  public @Nullable Answer process(Block block) throws IOException {
    return counter.process(block);
  }

  private void analyzeLongOnes(WordBatch batch) throws IOException {
    for (int token = batch.size() - 1; token >= 0; token--) {
      if (batch.length(token) > LONGEST_KEPT) {
        analyze(batch.text().array(), batch.start(token), batch.length(token), 1);
        batch.remove(token);
      }
    }
  }

  private void analyze(List<Shard> shards) throws IOException {
    for (Shard shard : shards) {
      shard.forEach((token, length, count) -> analyze(token, 0, length, count));
    }
  }

  private void analyze(byte[] token, int offset, int length, long count) throws IOException {
    if (listed != null) {
      listed.add(token, offset, length, count);
      return;
    }
    weight = count;
    analyzer.analyze(token, offset, length, this);
  }

  @Override
  public void word(byte[] bytes, int offset, int length) throws IOException {
    leftOut();
    words.add(bytes, offset, length, weight);
  }

  @Override
  public void leftOutWithoutClass() throws IOException {
    leftOut();
    total.classes.addWithoutClass(weight);
  }

  @Override
  public void leftOut() throws IOException {
    total.add(weight);
    total.classes.addWords(weight);
  }

  /** Drains the table of tokens if it has more memory than it may, and returns whether it did. */
  boolean makeRoom() throws IOException {
    return filler.makeRoom();
  }

  @Override
  public void flush() throws IOException {
    counter.flush();
  }

  /** Shares in analysing the tokens that are left, once no thread adds any more. */
  void analyzeRest() throws IOException {
    tokens.drainRest(this::analyze);
  }
}
