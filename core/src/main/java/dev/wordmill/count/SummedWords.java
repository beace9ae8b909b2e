package dev.wordmill.count;

import dev.wordmill.block.Block;
import dev.wordmill.records.Operator;
import dev.wordmill.table.TableFiller;
import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.tokenize.WordIds;
import dev.wordmill.tokenize.WordSink;
import java.io.IOException;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Counts single words of a stored corpus, which sums them by their numbers itself. So the filters
 * see each distinct word once, with its count as the weight.
 */
final class SummedWords implements Operator, WordSink {
  private final Analyzer analyzer;
  private final WordCounter ofText;
  private final TableFiller table;
  private final WordTotal total;
  private long weight;

  /** {@code ofText} takes the blocks that come without their words. */
  SummedWords(Analyzer analyzer, WordCounter ofText, TableFiller table, WordTotal total) {
    this.analyzer = analyzer;
    this.ofText = ofText;
    this.table = table;
    this.total = total;
  }

  @Override
  public @Nullable Answer process(Block block) throws IOException {
    return block.storedWords() == null ? ofText.process(block) : null;
  }

  @Override
  public void summed(WordIds words, IntToLongFunction counts) throws IOException {
    for (int id = 0; id < words.size(); id++) {
      weight = counts.applyAsLong(id);
      if (weight > 0) {
        total.add(weight);
        total.classes.addWords(weight);
        analyzer.analyzeStored(words, id, this);
      }
    }
  }

  @Override
  public void word(byte[] bytes, int offset, int length) throws IOException {
    table.add(bytes, offset, length, weight);
  }

  @Override
  public void leftOutWithoutClass() {
    total.classes.addWithoutClass(weight);
  }

  @Override
  public void leftOut() {}
}
