package dev.wordmill.count;

import dev.wordmill.block.Block;
import dev.wordmill.input.Chunk;
import dev.wordmill.input.TextCheck;
import dev.wordmill.records.Operator;
import dev.wordmill.table.FrequentWords;
import dev.wordmill.table.TableFiller;
import dev.wordmill.table.WordBatch;
import dev.wordmill.tokenize.TokenScanner;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The hot path: counts the tokens of blocks, as they are, into a table. */
class TokenCounter implements Operator {
  private final TokenScanner scanner;
  private final FrequentWords frequent;
  private final TableFiller table;
  private final TextCheck check;
  private final WordTotal total;

  TokenCounter(
      TokenScanner scanner, TableFiller table, long cacheBytes, TextCheck check, WordTotal total) {
    this.scanner = scanner;
    this.frequent = new FrequentWords(table, cacheBytes);
    this.table = table;
    this.check = check;
    this.total = total;
  }

  @Override
  public @Nullable Answer process(Block block) throws IOException {
    WordBatch batch = scanner.batch;
    scanner.reset(block, 0, block.ownEnd());
    for (int tokens = scanner.next(); tokens > 0; tokens = scanner.next()) {
      total.add(tokens);
      frequent.count(batch);
      // Only text gets into the cache, so the tokens that it has counted need no check.
      if (!scanner.isPlainAscii()) {
        checkText(batch, block);
      }
      frequent.admitSome(batch);
      add(batch);
    }
    return null;
  }

  /** Takes the tokens that the cache has not counted. */
  void add(WordBatch batch) throws IOException {
    table.addAll(batch);
  }

  private void checkText(WordBatch batch, Chunk block) throws IOException {
    int word = 0;
    while (word < batch.size()) {
      byte[] repaired = check.repair(block, batch.start(word), batch.length(word));
      if (repaired == null) {
        word++;
      } else {
        table.add(repaired, 0, repaired.length, 1);
        batch.remove(word);
      }
    }
  }

  @Override
  public void flush() throws IOException {
    frequent.flush();
    table.flush();
  }
}
