package dev.wordmill.work;

import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The memory that the tables and the readers of one count share. Permissions borrow what a window,
 * a document or a very long word needs, and the tables may have the rest.
 *
 * <p>A reader cannot give back until it is done, and does not know how much more it will need. So
 * the one that holds most may always go on to its limit, and the others wait if together they would
 * hold too much. Thus one can always finish, and what fits on one thread fits on any number.
 */
public final class MemoryPool {
  private final Budget budget;
  private final List<Loan> loans = new ArrayList<>();
  private final long listBytes;
  private volatile long lent;

  /** {@code listBytes} is what the word rules hold throughout. */
  public MemoryPool(Budget budget, long listBytes) {
    this.listBytes = Math.max(0, listBytes - Budget.ORDINARY_LISTS);
    this.budget = budget;
  }

  /** What all tables together may take now. */
  public long tableBytes() {
    return Math.max(budget.leastTableBytes(), budget.tableBytes() - listBytes - lent);
  }

  /** One thread's loan, at first of nothing. */
  public synchronized Loan newLoan() {
    Loan loan = new Loan();
    loans.add(loan);
    return loan;
  }

  private synchronized void change(Loan loan, long bytes) throws InterruptedIOException {
    while (bytes > loan.bytes && !isSafe(loan, bytes)) {
      Workers.await(this);
    }
    lent = lent + bytes - loan.bytes;
    loan.bytes = bytes;
    notifyAll();
  }

  private boolean isSafe(Loan changed, long bytes) {
    long largest = bytes;
    for (Loan loan : loans) {
      largest = Math.max(largest, loan.bytes);
    }
    return lent - changed.bytes + bytes - largest <= budget.otherReadersBytes();
  }

  /** What one reader holds. It must hold nothing while it waits for another thread's reading. */
  public final class Loan {
    private long bytes;

    /** Changes the loan, perhaps after a wait. The caller then has the tables make room. */
    public void set(long total) throws InterruptedIOException {
      change(this, total);
    }
  }
}
