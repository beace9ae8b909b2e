package dev.wordmill.count;

import dev.wordmill.block.Block;
import dev.wordmill.group.Aggregation;
import dev.wordmill.group.Keys;
import dev.wordmill.records.Operator;
import dev.wordmill.records.SavedEntry;
import dev.wordmill.table.TableFiller;
import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.tokenize.WordSink;
import dev.wordmill.words.WordRules;
import dev.wordmill.work.Budget;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Adds saved counts to the table. */
final class SavedCounter implements Operator, WordSink {
  private final Analyzer analyzer;
  private final WordRules rules;
  private final Aggregation aggregation;
  private final TableFiller table;
  private final Keys keys;
  private final WordTotal total;
  private SavedEntry entry = new SavedEntry();

  SavedCounter(CountSettings settings, Budget budget, TableFiller table, WordTotal total) {
    this.rules = settings.words();
    this.analyzer = rules.newAnalyzer();
    this.aggregation = settings.aggregation();
    this.table = table;
    this.keys = new Keys(table);
    this.total = total;
  }

  @Override
  public @Nullable Answer process(Block block) {
    throw new IllegalStateException("saved counts are not text");
  }

  @Override
  public void saved(SavedEntry saved) throws IOException {
    entry = saved;
    keys.setGroup(saved.group());
    analyzer.analyzeSaved(saved.bytes(), saved.offset(), saved.length(), this);
  }

  @Override
  public void word(byte[] bytes, int offset, int length) throws IOException {
    leftOut();
    if (!rules.only().isEmpty()
        && rules.phrases().numberOf(Arrays.copyOfRange(bytes, offset, offset + length), length)
            < 0) {
      return;
    }
    if (aggregation.hasTuples()) {
      keys.of(bytes, offset, offset + length)
          .add(entry.count(), aggregation.needsDocuments() ? entry.documents() : 0);
    } else {
      table.add(bytes, offset, length, entry.count());
    }
  }

  @Override
  public void leftOut() throws IOException {
    total.add(entry.count());
    if (aggregation.columns().hasGroups()) {
      keys.addTotals(entry.count(), 0);
    }
  }

  @Override
  public void flush() throws IOException {
    keys.flush();
  }
}
