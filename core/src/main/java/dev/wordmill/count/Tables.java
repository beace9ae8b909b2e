package dev.wordmill.count;

import dev.wordmill.group.KeptPostings;
import dev.wordmill.table.Partitioner;
import dev.wordmill.table.Run;
import dev.wordmill.table.WordTable;
import dev.wordmill.work.Budget;
import dev.wordmill.work.MemoryPool;
import java.util.Collections;
import java.util.List;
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

  /** For counts by group, where they are merged in this process. */
  final @Nullable KeptPostings postings;

  /** Runs when a table has let go of memory that a reader needs. */
  final Runnable afterRelease;

  /** For a count that leaves all its words in the table, or gives them to a drain. */
  public Tables(Plan plan, Budget budget, Runnable afterRelease) {
    this(plan, budget, afterRelease, null);
  }

  /** With a partitioner, a part of the result may be among the {@link #sortedRuns}. */
  Tables(Plan plan, Budget budget, Runnable afterRelease, @Nullable Partitioner partitioner) {
    MemoryPool pool = new MemoryPool(budget, plan.settings().words().sharedBytes());
    boolean hasTokens = plan.hasDistinctTokens();
    LongSupplier sideRoom = () -> pool.tableBytes() / 4 * plan.sideQuarters();
    // Each has a fixed half of the rest, since draining the tokens fills the words.
    LongSupplier room = () -> (pool.tableBytes() - sideRoom.getAsLong()) / (hasTokens ? 2 : 1);
    boolean hasGroups = plan.settings().aggregation().columns().hasGroups();
    KeptPostings kept =
        partitioner != null && hasGroups
            ? new KeptPostings(partitioner, () -> room.getAsLong() / 2)
            : null;
    long logBytes = (long) budget.threads() * budget.regroupedBytes();
    this.postings = kept;
    this.budget = budget;
    this.pool = pool;
    this.afterRelease = afterRelease;
    this.words =
        new WordTable(
            kept == null
                ? room
                : () -> Math.max(room.getAsLong() / 4, room.getAsLong() - logBytes - kept.bytes()),
            budget.threads());
    this.tokens = hasTokens ? new WordTable(room, budget.threads()) : null;
    this.side = plan.sideQuarters() > 0 ? new WordTable(sideRoom, budget.threads()) : null;
  }

  /** Hands over the keys that are not in the table, once every aggregator has finished. */
  List<Run> sortedRuns() {
    return postings == null ? Collections.emptyList() : postings.takeAll();
  }

  /** Complete once every aggregator has finished. */
  public WordTable words() {
    return words;
  }
}
