package dev.wordmill.count;

import dev.wordmill.input.Chunk;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.sort.Budget;
import dev.wordmill.table.HotWords;
import dev.wordmill.table.TableFiller;
import dev.wordmill.table.WordBatch;
import dev.wordmill.table.WordTable;
import java.io.IOException;

/** The hot path: counts the tokens of chunks, as they are, into a table. */
final class TokenCounter implements ChunkCounter {
  private final TokenScanner scanner = new TokenScanner();
  private final WordBatch misses = new WordBatch();
  private final WordTable table;
  private final HotWords hot;
  private final TableFiller filler;
  private final TextCheck check;
  private final Totals totals;

  TokenCounter(
      WordTable table, TableFiller.Drain drain, Budget budget, TextCheck check, Totals totals) {
    HotWords hot = new HotWords(table, budget.hotWordBytes());
    this.table = table;
    this.hot = hot;
    this.check = check;
    this.totals = totals;
    this.filler =
        new TableFiller(
            table,
            full -> {
              hot.flush();
              drain.take(full);
            });
  }

  @Override
  public void count(Chunk chunk, ChunkReader origin) throws IOException {
    scanner.reset(chunk);
    for (int tokens = scanner.next(); tokens > 0; tokens = scanner.next()) {
      totals.addWords(tokens);
      hot.count(chunk.longs(), scanner.edges, tokens, misses);
      table.prepare(misses);
      countMisses(chunk, origin);
    }
  }

  private void countMisses(Chunk chunk, ChunkReader origin) throws IOException {
    for (int word = 0; word < misses.size(); word++) {
      int entry = table.find(misses, word);
      if (entry >= 0) {
        hot.offer(misses, word, entry, table.add(entry, 1));
      } else {
        countNew(chunk, word, origin);
      }
    }
  }

  /** Only text gets into the table, so a token that is found there needs no check. */
  private void countNew(Chunk chunk, int word, ChunkReader origin) throws IOException {
    byte[] repaired = check.repair(chunk, misses.start(word), misses.length(word), origin);
    if (repaired == null) {
      table.add(filler.insert(misses, word), 1);
    } else {
      filler.add(repaired, 0, repaired.length, 1);
    }
  }

  @Override
  public void finish() throws IOException {
    filler.flush();
    hot.flush();
  }
}
