package dev.wordmill.count;

import dev.wordmill.input.Chunk;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.table.FrequentWords;
import dev.wordmill.table.TableFiller;
import dev.wordmill.table.WordBatch;
import java.io.IOException;

/** The hot path: counts the tokens of chunks, as they are, into a table. */
final class TokenCounter implements ChunkCounter {
  private final TokenScanner scanner = new TokenScanner();
  private final FrequentWords frequent;
  private final TableFiller table;
  private final TextCheck check;
  private final Totals totals;

  TokenCounter(TableFiller table, long cacheBytes, TextCheck check, Totals totals) {
    this.frequent = new FrequentWords(table, cacheBytes);
    this.table = table;
    this.check = check;
    this.totals = totals;
  }

  @Override
  public void count(Chunk chunk, ChunkReader origin) throws IOException {
    WordBatch batch = scanner.batch;
    scanner.reset(chunk);
    for (int tokens = scanner.next(); tokens > 0; tokens = scanner.next()) {
      totals.addWords(tokens);
      frequent.count(batch);
      // Only text gets into the cache, so the tokens that it has counted need no check.
      if (!scanner.isPlainAscii()) {
        checkText(batch, chunk, origin);
      }
      frequent.admitSome(batch);
      table.addAll(batch);
    }
  }

  private void checkText(WordBatch batch, Chunk chunk, ChunkReader origin) throws IOException {
    int word = 0;
    while (word < batch.size()) {
      byte[] repaired = check.repair(chunk, batch.start(word), batch.length(word), origin);
      if (repaired == null) {
        word++;
      } else {
        table.add(repaired, 0, repaired.length, 1);
        batch.remove(word);
      }
    }
  }

  @Override
  public void finish() throws IOException {
    frequent.flush();
    table.flush();
  }
}
