package dev.wordmill.schedule;

import static java.util.Objects.requireNonNull;

import dev.wordmill.block.Block;
import dev.wordmill.block.DocumentIds;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.fault.WordmillException;
import dev.wordmill.input.Chunk;
import dev.wordmill.records.Operator;
import dev.wordmill.records.ReadReport;
import dev.wordmill.records.WorkerPool;
import dev.wordmill.work.Workers;
import java.io.Flushable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Queue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a source on all threads, and has each block processed by one thread's {@link Operator}.
 *
 * <p>A thread reads splits and processes its own blocks, while they are still in its cache. When it
 * has nothing to read, or has to wait, it becomes a <em>helper</em>: readers pass it blocks through
 * a short queue, and process a block themselves when that is full. So a pipe, an archive or a table
 * keeps every core busy, though only one can read it. An instance serves one run.
 */
public final class Scheduler {
  /** Enough that a helper has work while the reader processes a block of its own. */
  private static final int BLOCKS_PER_HELPER = 3;

  /** How far each thread may be ahead of the answers that have been delivered. */
  private static final int BLOCKS_AHEAD = 32;

  private final BlockSource source;
  private final WorkSizes sizes;
  private final LongConsumer progress;
  private final AtomicLong badRecordCount;

  // This object's lock guards all that follows.
  private final ReadReport report = new ReadReport();
  private final Queue<QueuedBlock> queued = new ArrayDeque<>();
  private final Queue<Runnable> decodeTasks = new ArrayDeque<>();
  private final Deque<Block> spare = new ArrayDeque<>();
  private final EarliestFault fault = new EarliestFault();
  private @Nullable ReorderBuffer answers;
  private long splitsGiven;
  private long chunksGiven;
  private int readers;
  private boolean hasGivenAllSplits;
  private volatile int helpers;
  private volatile boolean isStopped;

  /** {@code progress} hears of the work that is done, in the source's unit, from any thread. */
  public Scheduler(BlockSource source, WorkSizes sizes, LongConsumer progress) {
    this.source = source;
    this.sizes = sizes;
    this.progress = progress;
    report.addAll(source.firstReport());
    badRecordCount = new AtomicLong(report.bad().count());
  }

  /** Processes all of the input in any order, and returns what was read. */
  public ReadReport run(Operators operators) throws IOException {
    try {
      runThreads(operators, 0, () -> {});
    } catch (BadInputException e) {
      throw earliestOr(e);
    }
    source.check(report);
    return report;
  }

  /**
   * Does the same, and delivers the answers in the order of the input until one has had enough.
   *
   * @param pause is flushed whenever the next answer will take a while
   */
  public ReadReport runInOrder(Operators operators, Flushable pause) throws IOException {
    long mostBytes = (long) sizes.threads() * BLOCKS_AHEAD * sizes.readLimits().chunkBytes();
    answers = new ReorderBuffer(mostBytes, BLOCKS_PER_HELPER * sizes.threads());
    try {
      runThreads(operators, 1, pause);
      source.check(report);
    } catch (Stopped hasHadEnough) {
      // The rest of the input is not wanted, even if it is bad.
    }
    synchronized (this) {
      ReadReport soFar = new ReadReport();
      soFar.addAll(report);
      return soFar;
    }
  }

  private void runThreads(Operators operators, int deliverers, Flushable pause) throws IOException {
    try (BlockSource opened = source) {
      Workers.run(
          sizes.threads() + deliverers,
          thread -> {
            if (thread == sizes.threads()) {
              deliver(pause);
            } else {
              // Each thread makes its own objects, so that no two share a cache line.
              DocumentIds ids = opened.idsOf(thread);
              new Worker(operators.create(ids), ids).work();
            }
          },
          this::stop);
    }
  }

  private void deliver(Flushable pause) throws IOException {
    while (true) {
      Operator.Answer answer = nextAnswer(false);
      if (answer == null) {
        pause.flush();
        answer = nextAnswer(true);
      }
      if (answer == null) {
        return;
      }
      if (!answer.deliver()) {
        pause.flush();
        throw new Stopped();
      }
    }
  }

  /** Null at the end, and also if it does not wait and the next answer is not ready. */
  private synchronized Operator.@Nullable Answer nextAnswer(boolean waits) throws IOException {
    ReorderBuffer buffer = requireNonNull(answers);
    while (true) {
      Operator.Answer answer = buffer.poll();
      notifyAll();
      if (answer != null || !waits || isStopped || (hasGivenAllSplits && buffer.isEmpty())) {
        return answer;
      }
      Workers.await(this);
    }
  }

  private synchronized BadInputException earliestOr(BadInputException thrown) {
    return fault.or(thrown);
  }

  private synchronized void stop() {
    isStopped = true;
    notifyAll();
  }

  private synchronized void stopAt(long split, long chunk, BadInputException thrown) {
    fault.offer(split, chunk, thrown);
    stop();
  }

  /** One thread. */
  private final class Worker implements WorkerPool {
    private final Operator operator;
    private final BlockSource.Reader reader;
    private long splitNumber;
    private ReorderBuffer.@Nullable Split ordered;

    /**
     * Whether it finishes its split after another thread has failed, so that the earliest error is
     * the one reported.
     */
    private boolean goesOnAfterStop;

    Worker(Operator operator, DocumentIds ids) throws IOException {
      this.operator = operator;
      this.reader = source.newReader(operator, this, ids);
    }

    void work() throws IOException {
      try (BlockSource.Reader opened = reader) {
        while (claim()) {
          read();
        }
        goesOnAfterStop = answers == null;
        helpUntil(() -> readers == 0);
        if (!isStopped) {
          opened.flush();
          operator.flush();
        }
      } catch (Stopped byAnotherThread) {
        // That thread has the failure to report.
      } finally {
        synchronized (Scheduler.this) {
          report.addAll(reader.report());
        }
      }
    }

    private boolean claim() throws IOException {
      ReorderBuffer buffer = answers;
      if (buffer != null) {
        helpUntil(() -> !buffer.isFull() || hasGivenAllSplits);
      }
      synchronized (Scheduler.this) {
        if (isStopped || hasGivenAllSplits || !reader.claim()) {
          hasGivenAllSplits = true;
          Scheduler.this.notifyAll();
          return false;
        }
        readers++;
        splitNumber = splitsGiven++;
        ordered = buffer == null ? null : buffer.addSplit();
        goesOnAfterStop = buffer == null && reader.hasPartOfFile();
        return true;
      }
    }

    private void read() throws IOException {
      // After any other failure the split must stay open, or later answers would be delivered
      // across the gap.
      boolean hasEnded = false;
      try {
        reader.read();
        hasEnded = true;
      } catch (Stopped e) {
        throw e;
      } catch (IOException e) {
        fail(e);
        hasEnded = true;
      } finally {
        synchronized (Scheduler.this) {
          readers--;
          if (ordered != null && hasEnded) {
            ordered.end();
          }
          if (readers == 0 || ordered != null) {
            Scheduler.this.notifyAll();
          }
        }
      }
    }

    private void fail(IOException failure) throws IOException {
      synchronized (Scheduler.this) {
        if (ordered != null) {
          // The answers before it are still delivered, but nothing after it need be read.
          ordered.addSlot(0).fill(null, failure);
          hasGivenAllSplits = true;
          return;
        }
      }
      if (failure instanceof BadInputException) {
        stopAt(splitNumber, Long.MAX_VALUE, (BadInputException) failure);
      }
      throw failure;
    }

    @Override
    public void submit(Block block, boolean isWorthSharing, Operator own) throws IOException {
      ReorderBuffer.Split split = ordered;
      ReorderBuffer.Slot slot = null;
      if (split != null) {
        synchronized (Scheduler.this) {
          slot = split.addSlot(block.length());
        }
      }
      if (!(isWorthSharing && hand(block, null, slot))) {
        process(block, slot);
      }
      if (split != null) {
        helpUntil(split::hasRoom);
      }
    }

    private void process(Block block, ReorderBuffer.@Nullable Slot slot) throws IOException {
      if (slot == null) {
        operator.process(block);
        return;
      }
      Operator.Answer answer = null;
      IOException failure = null;
      try {
        answer = operator.process(block);
      } catch (IOException e) {
        failure = e;
      }
      synchronized (Scheduler.this) {
        slot.fill(answer, failure);
        Scheduler.this.notifyAll();
      }
    }

    /**
     * In order, only the first split's reader, for which all wait, may hold more than its share.
     */
    @Override
    public void reserve(long bytes, Operator own) throws IOException {
      ReorderBuffer.Split split = ordered;
      if (split != null && bytes > sizes.readLimits().windowBytes() / 2 / sizes.threads()) {
        helpUntil(split::isFirst);
      }
      own.reserve(bytes);
    }

    /**
     * In order, nothing is parsed by a helper, as its blocks would have no place among the others.
     */
    @Override
    public boolean offer(Chunk chunk, Task task) {
      return answers == null && hand(chunk, task, null);
    }

    private boolean hand(Chunk chunk, @Nullable Task task, ReorderBuffer.@Nullable Slot slot) {
      synchronized (Scheduler.this) {
        if (queued.size() >= BLOCKS_PER_HELPER * helpers) {
          return false;
        }
        Block copy = spare.isEmpty() ? new Block() : spare.pop();
        copy.copyFrom(chunk);
        queued.add(new QueuedBlock(copy, task, slot, splitNumber, chunksGiven++));
        wakeHelper();
        return true;
      }
    }

    @Override
    public void offer(FutureTask<?> job) {
      synchronized (Scheduler.this) {
        decodeTasks.add(job);
        wakeHelper();
      }
    }

    /** Without an order only helpers wait, so waking any one thread is enough. */
    private void wakeHelper() {
      if (answers == null) {
        Scheduler.this.notify();
      } else {
        Scheduler.this.notifyAll();
      }
    }

    /**
     * Does the work that readers hand over, until the condition holds or the run has been stopped.
     * It leaves only when the queue is empty, so nothing is ever left there without a helper.
     */
    private void helpUntil(BooleanSupplier condition) throws IOException {
      QueuedBlock next = null;
      for (boolean isHelper = false; ; isHelper = true) {
        Runnable job;
        synchronized (Scheduler.this) {
          if (!isHelper
              && (isStopped || condition.getAsBoolean())
              && (ordered != null || queued.isEmpty())) {
            return;
          }
          helpers += isHelper ? 0 : 1;
          if (next != null) {
            spare.push(next.block);
          }
          while (queued.isEmpty()
              && decodeTasks.isEmpty()
              && !isStopped
              && !condition.getAsBoolean()) {
            Workers.await(Scheduler.this);
          }
          next = queued.poll();
          job = next != null || isStopped ? null : decodeTasks.poll();
          if (next == null && job == null) {
            helpers--;
            return;
          }
        }
        if (job != null) {
          job.run();
        } else if (next != null) {
          help(next);
        }
      }
    }

    private void help(QueuedBlock next) throws IOException {
      if (answers != null) {
        process(next.block, next.slot);
        return;
      }
      splitNumber = next.split;
      try {
        if (next.task != null) {
          reader.perform(next.block, next.task);
        } else {
          operator.process(next.block);
        }
      } catch (BadInputException e) {
        stopAt(next.split, next.number, e);
        throw e;
      }
    }

    @Override
    public void advance(long bytes) throws Stopped {
      if (bytes > 0) {
        progress.accept(bytes);
      }
      if (isStopped && !(goesOnAfterStop && fault.isNotBefore(splitNumber))) {
        throw new Stopped();
      }
    }

    @Override
    public long addBad() {
      return badRecordCount.incrementAndGet();
    }

    @Override
    public int helperCount() {
      return isStopped ? 0 : helpers;
    }

    @Override
    public int largestChunk() {
      return sizes.budget().largestHandedChunk();
    }
  }

  /** Makes each thread's operator, on that thread. */
  @FunctionalInterface
  public interface Operators {
    Operator create(DocumentIds ids);
  }

  /** Ends the work of a thread because of what has happened on another. */
  private static final class Stopped extends WordmillException {
    private static final long serialVersionUID = 1L;

    Stopped() {
      super("the reading was stopped", Remedy.NONE);
    }
  }
}
