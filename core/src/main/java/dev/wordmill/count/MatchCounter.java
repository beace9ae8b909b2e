package dev.wordmill.count;

import dev.wordmill.block.Block;
import dev.wordmill.records.Operator;
import dev.wordmill.table.TableFiller;
import dev.wordmill.table.WordBatch;
import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.tokenize.TokenScanner;
import dev.wordmill.tokenize.WordSink;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A plain count of the matches of a pattern. Its tokens are lines, which seldom come again, and it
 * needs no word's place or number. So each match goes straight to the table.
 */
final class MatchCounter implements Operator, WordSink {
  private final TokenScanner lines = new TokenScanner(true, false);
  private final Analyzer analyzer;
  private final TableFiller table;
  private final WordTotal total;
  private long words;

  MatchCounter(Analyzer analyzer, TableFiller table, WordTotal total) {
    this.analyzer = analyzer;
    this.table = table;
    this.total = total;
  }

  @Override
  public @Nullable Answer process(Block block) throws IOException {
    WordBatch batch = lines.batch;
    words = 0;
    lines.reset(block, block.ownStart(), block.ownEnd());
    while (lines.next() > 0) {
      for (int line = 0; line < batch.size(); line++) {
        analyzer.analyze(block.bytes(), batch.start(line), batch.length(line), this);
      }
    }
    total.add(words);
    total.classes.addWords(words);
    return null;
  }

  @Override
  public void word(byte[] bytes, int offset, int length) throws IOException {
    words++;
    table.add(bytes, offset, length, 1);
  }

  @Override
  public void leftOut() {
    words++;
  }
}
