package dev.wordmill.count;

import dev.wordmill.table.WordTable;
import dev.wordmill.work.Budget;
import dev.wordmill.work.MemoryPool;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** What the {@link Aggregator}s of one count share: its tables, and their memory. */
public final class Tables {
  final Budget budget;
  final MemoryPool pool;
  final WordTable words;

  /** For tokens that are counted before they are analysed. */
  final @Nullable WordTable tokens;

  /** For the figures that are no counts of words. See {@link SideKeys}. */
  final @Nullable WordTable side;

  /** Runs when a table has let go of memory that a reader needs. */
  final Runnable afterRelease;

  public Tables(Plan plan, Budget budget, Runnable afterRelease) {
    MemoryPool pool = new MemoryPool(budget, plan.settings().words().sharedBytes());
    boolean hasTokens = plan.hasDistinctTokens();
    LongSupplier sideRoom = () -> pool.tableBytes() / 4 * plan.sideQuarters();
    // Each has a fixed half of the rest, since draining the tokens fills the words.
    LongSupplier room = () -> (pool.tableBytes() - sideRoom.getAsLong()) / (hasTokens ? 2 : 1);
    this.budget = budget;
    this.pool = pool;
    this.afterRelease = afterRelease;
    this.words = new WordTable(room, budget.threads());
    this.tokens = hasTokens ? new WordTable(room, budget.threads()) : null;
    this.side = plan.sideQuarters() > 0 ? new WordTable(sideRoom, budget.threads()) : null;
  }

  /** Complete once every aggregator has finished. */
  public WordTable words() {
    return words;
  }
}
