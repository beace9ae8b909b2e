package dev.wordmill.sort;

import dev.wordmill.table.Partitioner;
import dev.wordmill.table.TableFiller;
import dev.wordmill.table.TupleKey;
import dev.wordmill.table.WordTable;
import dev.wordmill.work.Budget;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Sorts any number of keys, of any bytes, within a memory budget. For one thread. Each key carries
 * a long; those of equal keys are added up, unchecked.
 */
public final class Sorter implements Closeable {
  private final WordTable table;
  private final Spills spills;
  private final TableFiller filler;

  /** False during each step, and so for good once one has failed and left the table in disorder. */
  private boolean isUsable = true;

  public Sorter(long memoryBytes, Path tempDir) throws IOException {
    Budget budget = new Budget(memoryBytes, 1);
    table = new WordTable(budget::tableBytes, 1);
    spills = new Spills(new SpillFolder(tempDir), budget, Partitioner.ONE_PART);
    filler = new TableFiller(table, spills, budget.queueBytes());
  }

  /** Adds a copy of a key of at least one byte. */
  public void add(byte[] key, int offset, int length, long value) throws IOException {
    beginStep();
    filler.add(key, offset, length, value);
    isUsable = true;
  }

  public void add(TupleKey key, long value) throws IOException {
    add(key.array(), 0, key.length(), value);
  }

  /** Ends the adding. The result is valid until this sorter is closed. */
  public SortedCounts sort() throws IOException {
    beginStep();
    filler.flush();
    return spills.finish(table, Long.MIN_VALUE);
  }

  private void beginStep() throws IOException {
    if (!isUsable) {
      throw new IOException("this sort has ended, or was lost in an earlier failure");
    }
    isUsable = false;
  }

  @Override
  public void close() throws IOException {
    spills.close();
  }
}
