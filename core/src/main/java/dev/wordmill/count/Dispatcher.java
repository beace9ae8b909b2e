package dev.wordmill.count;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.fault.WordmillException;
import dev.wordmill.input.Chunk;
import dev.wordmill.input.FileSplit;
import dev.wordmill.listing.SplitQueue;
import dev.wordmill.records.Reading;
import dev.wordmill.records.WorkerPool;
import dev.wordmill.work.Budget;
import dev.wordmill.work.Workers;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Queue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Gives the threads their work. Each reads splits until none is left, and then helps those that are
 * still reading: they pass it chunks through a short queue, and count a chunk themselves when that
 * is full. So a pipe, an archive or a table keeps every core busy, though only one can read it.
 */
final class Dispatcher {
  /** Enough that a helper has work while the reader counts a chunk of its own. */
  private static final int CHUNKS_PER_HELPER = 3;

  private final SplitQueue splits;
  private final int largestChunk;
  private final LongConsumer progress;
  private final AtomicLong bad;
  private final Queue<Handed> handed = new ArrayDeque<>();
  private final Queue<Runnable> jobs = new ArrayDeque<>();
  private final Deque<Chunk> spare = new ArrayDeque<>();
  private long splitsGiven;
  private long chunksGiven;
  private int readers;
  private volatile int helpers;
  private volatile boolean isStopped;

  // The fault that comes first in the input, of those met so far.
  private @Nullable BadInputException firstFault;
  private volatile long firstBadSplit = Long.MAX_VALUE;
  private long firstBadChunk;

  /** {@code badSoFar} is what the listing has skipped. */
  Dispatcher(SplitQueue splits, Budget budget, long badSoFar, LongConsumer progress) {
    this.largestChunk = budget.largestHandedChunk();
    this.splits = splits;
    this.bad = new AtomicLong(badSoFar);
    this.progress = progress;
  }

  /** The earliest fault that any thread has met in the input. */
  synchronized BadInputException earliestOr(BadInputException fault) {
    return firstFault != null ? firstFault : fault;
  }

  synchronized void stop() {
    isStopped = true;
    notifyAll();
  }

  private synchronized void record(long split, long chunk, BadInputException fault) {
    if (split < firstBadSplit || (split == firstBadSplit && chunk < firstBadChunk)) {
      firstFault = fault;
      firstBadSplit = split;
      firstBadChunk = chunk;
    }
    stop();
  }

  private synchronized void endSplit() {
    if (--readers == 0) {
      notifyAll();
    }
  }

  private synchronized boolean hand(Chunk chunk, WorkerPool.Task task, long split) {
    if (handed.size() >= CHUNKS_PER_HELPER * helpers) {
      return false;
    }
    Chunk copy = spare.isEmpty() ? new Chunk() : spare.pop();
    copy.copyFrom(chunk);
    handed.add(new Handed(copy, task, split, chunksGiven++));
    notify();
    return true;
  }

  /** Takes back the chunk that is done, and waits for another. Null if none will come. */
  private synchronized @Nullable Handed take(@Nullable Handed done) throws InterruptedIOException {
    if (done == null) {
      helpers++;
    } else if (done.chunk.length() > 0) {
      spare.push(done.chunk);
    }
    while (handed.isEmpty() && jobs.isEmpty() && readers > 0 && !isStopped) {
      Workers.await(this);
    }
    if (!handed.isEmpty() || jobs.isEmpty() || isStopped) {
      return handed.poll();
    }
    Runnable job = jobs.remove();
    return new Handed(new Chunk(), (nothing, reading) -> job.run(), 0, 0);
  }

  /** One thread's place in the workers. */
  final class Worker implements WorkerPool {
    private long splitNumber;

    /** Whether it has a small piece in hand, which may hold an earlier fault than the first. */
    private boolean goesOnAfterStop;

    /** Works until all is read. Returns false if the count has been stopped. */
    boolean work(Reading reading) throws IOException {
      try {
        for (FileSplit split = nextSplit(); split != null; split = nextSplit()) {
          read(split, reading);
        }
        goesOnAfterStop = true;
        for (Handed next = take(null); next != null; next = take(next)) {
          help(next, reading);
        }
      } catch (Stopped byAnotherThread) {
        // That thread has the failure to report.
      }
      return !isStopped;
    }

    private @Nullable FileSplit nextSplit() throws IOException {
      synchronized (Dispatcher.this) {
        FileSplit split = isStopped ? null : splits.next();
        if (split != null) {
          readers++;
          splitNumber = splitsGiven++;
          goesOnAfterStop = !split.isWhole();
        }
        return split;
      }
    }

    private void read(FileSplit split, Reading reading) throws IOException {
      try {
        reading.read(split);
      } catch (BadInputException e) {
        record(splitNumber, Long.MAX_VALUE, e);
        throw e;
      } finally {
        endSplit();
      }
    }

    private void help(Handed next, Reading reading) throws IOException {
      splitNumber = next.split;
      try {
        reading.perform(next.chunk, next.task);
      } catch (BadInputException e) {
        record(next.split, next.number, e);
        throw e;
      }
    }

    @Override
    public void advance(long bytes) throws Stopped {
      if (bytes > 0) {
        progress.accept(bytes);
      }
      if (isStopped && !(goesOnAfterStop && splitNumber <= firstBadSplit)) {
        throw new Stopped();
      }
    }

    @Override
    public long addBad() {
      return bad.incrementAndGet();
    }

    @Override
    public int helperCount() {
      return isStopped ? 0 : helpers;
    }

    @Override
    public void offer(FutureTask<?> job) {
      synchronized (Dispatcher.this) {
        jobs.add(job);
        Dispatcher.this.notify();
      }
    }

    @Override
    public int largestChunk() {
      return largestChunk;
    }

    @Override
    public boolean offer(Chunk chunk, Task task) {
      return hand(chunk, task, splitNumber);
    }
  }

  private static final class Handed {
    final Chunk chunk;
    final WorkerPool.Task task;
    final long split;
    final long number;

    Handed(Chunk chunk, WorkerPool.Task task, long split, long number) {
      this.chunk = chunk;
      this.task = task;
      this.split = split;
      this.number = number;
    }
  }

  private static final class Stopped extends WordmillException {
    private static final long serialVersionUID = 1L;

    Stopped() {
      super("the count was stopped", Remedy.NONE);
    }
  }
}
