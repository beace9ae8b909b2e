package dev.wordmill.work;

import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The memory that the tables and the readers of one count share. Readers borrow what a window, a
 * document or a very long word needs, and the tables may have the rest.
 *
 * <p>A reader cannot give back until it is done, and does not know how much more it will need. So
 * the one that holds most may always go on to its limit, and the others wait if together they would
 * hold too much. Thus one can always finish, and what fits on one thread fits on any number.
 */
public final class MemoryPool {
  private final Budget budget;
  private final List<Holder> holders = new ArrayList<>();
  private final long listBytes;
  private volatile long reserved;

  /** {@code listBytes} is what the word rules hold throughout. */
  public MemoryPool(Budget budget, long listBytes) {
    this.listBytes = Math.max(0, listBytes - Budget.ORDINARY_LISTS);
    this.budget = budget;
  }

  /** What all tables together may take now. */
  public long tableBytes() {
    return Math.max(budget.leastTableBytes(), budget.tableBytes() - listBytes - reserved);
  }

  /**
   * The supply for one thread's reader. Reserving may wait, and the caller must then have the
   * tables make room. A reader must hold nothing while it waits for another thread's reading.
   */
  public synchronized MemoryReservation.Supply newSupply() {
    Holder holder = new Holder();
    holders.add(holder);
    return bytes -> change(holder, bytes);
  }

  private synchronized void change(Holder holder, long bytes) throws InterruptedIOException {
    while (bytes > holder.bytes && !isSafe(holder, bytes)) {
      Workers.await(this);
    }
    reserved = reserved + bytes - holder.bytes;
    holder.bytes = bytes;
    notifyAll();
  }

  private boolean isSafe(Holder changed, long bytes) {
    long largest = bytes;
    for (Holder holder : holders) {
      largest = Math.max(largest, holder.bytes);
    }
    return reserved - changed.bytes + bytes - largest <= budget.otherReadersBytes();
  }

  private static final class Holder {
    long bytes;
  }
}
