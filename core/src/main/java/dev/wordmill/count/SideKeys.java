package dev.wordmill.count;

import dev.wordmill.table.TableFiller;
import dev.wordmill.table.TupleKey;
import java.io.IOException;

/**
 * One thread's way into the side table. That holds the figures of a count that are not the counts
 * of words, such as pairs. Like the words it is summed by key, sorted, and spilled when it is full.
 */
final class SideKeys {
  final TableFiller table;
  private final TupleKey key = new TupleKey();

  SideKeys(TableFiller table) {
    this.table = table;
  }

  TupleKey newKey() {
    return key.clear();
  }

  /** Adds a positive amount to the sum of a key. */
  void add(TupleKey finished, long amount) throws IOException {
    table.add(finished.array(), 0, finished.length(), amount);
  }
}
