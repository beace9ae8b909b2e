package dev.wordmill.group;

import dev.wordmill.table.CountCursor;
import dev.wordmill.table.Partitioner;
import dev.wordmill.table.Run;
import dev.wordmill.table.TableFiller;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The {@link Postings} of all threads of a count, which wait beside its table for the merge. */
public final class KeptPostings {
  /** With more, the merge would take back what they have saved. */
  private static final int MOST = 128;

  final Partitioner partitioner;
  private final LongSupplier room;
  private final List<Run> runs = new ArrayList<>();
  private volatile long bytes;

  /** {@code room} says how many bytes they may take, which may change at any time. */
  public KeptPostings(Partitioner partitioner, LongSupplier room) {
    this.partitioner = partitioner;
    this.room = room;
  }

  /** The memory of those that are kept or being made. */
  public long bytes() {
    return bytes;
  }

  /** Sets memory aside for making one more, if there is so much. */
  synchronized boolean reserve(long more) {
    if (runs.size() >= MOST || bytes + more > room.getAsLong()) {
      return false;
    }
    bytes += more;
    return true;
  }

  synchronized void add(Run postings, long reserved) {
    runs.add(postings);
    bytes += postings.heapBytes() - reserved;
  }

  /** Moves those that no longer fit into the table, which can spill. Returns whether it did. */
  public boolean makeRoom(TableFiller table) throws IOException {
    boolean hasMoved = false;
    for (Run run = takeSurplus(); run != null; run = takeSurplus()) {
      int prefix = partitioner.prefixLength();
      try (CountCursor keys = run.open(new byte[0], null)) {
        while (keys.next()) {
          table.add(keys.key(), prefix, keys.length() - prefix, keys.count());
        }
      }
      release(run.heapBytes());
      hasMoved = true;
    }
    return hasMoved;
  }

  private synchronized @Nullable Run takeSurplus() {
    return runs.isEmpty() || bytes <= room.getAsLong() ? null : runs.remove(runs.size() - 1);
  }

  private synchronized void release(long freed) {
    bytes -= freed;
  }

  /** Hands all over, once no thread counts any more. */
  public synchronized List<Run> takeAll() {
    List<Run> taken = new ArrayList<>(runs);
    runs.clear();
    return taken;
  }
}
