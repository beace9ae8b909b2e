package dev.wordmill.hadoop.job;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.wordmill.fault.WordmillException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.util.ShutdownHookManager;
import org.jspecify.annotations.Nullable;

/** Sees a submitted job to its end. It kills the job at the first bad file, and on Ctrl-C. */
final class Supervisor {
  /** Before the hooks that close Hadoop's file systems and remove the unpacked job jar. */
  private static final int EXIT_PRIORITY = 50;

  private static final int POLL_MILLIS = 50;
  private static final int POLLS_AFTER_KILL = 200;

  private final Job job;
  private final Target target;
  private final Runnable beforeKill;
  private volatile @Nullable WordmillException fault;

  /** Either Ctrl-C discards the output or the caller publishes it, but never both at once. */
  private final AtomicBoolean isSettled = new AtomicBoolean();

  Supervisor(Job job, Target target, Runnable beforeKill) {
    this.job = job;
    this.target = target;
    this.beforeKill = beforeKill;
  }

  /** Prints the job's progress as any Hadoop program does. If it fails, its output is removed. */
  void await() throws IOException, InterruptedException {
    Runnable onExit =
        () -> {
          if (isSettled.compareAndSet(false, true)) {
            kill();
            target.discard();
          }
        };
    ShutdownHookManager hooks = ShutdownHookManager.get();
    hooks.addShutdownHook(onExit, EXIT_PRIORITY);
    ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor();
    try {
      long interval = Job.getProgressPollInterval(job.getConfiguration());
      Future<?> watching =
          watcher.scheduleWithFixedDelay(this::killOnFault, interval, interval, MILLISECONDS);
      boolean succeeded = monitor();
      watching.cancel(false);
      if (!succeeded || fault != null) {
        throw failure();
      }
      if (!isSettled.compareAndSet(false, true)) {
        throw new InterruptedIOException("interrupted");
      }
    } catch (IOException | InterruptedException | RuntimeException e) {
      // If we have only lost touch, the job would run on for nobody.
      kill();
      target.discard();
      throw e;
    } finally {
      watcher.shutdown();
      if (!hooks.isShutdownInProgress()) {
        hooks.removeShutdownHook(onExit);
      }
    }
  }

  /**
   * Returns whether the job has succeeded. Once it has ended, only a history server can say so, and
   * there may be none. A client that missed the end then goes by what the job has written.
   */
  private boolean monitor() throws IOException, InterruptedException {
    try {
      return job.monitorAndPrintJob();
    } catch (IOException | RuntimeException lostTouch) {
      if (target.hasAllParts()) {
        return true;
      }
      throw lostTouch;
    }
  }

  private void killOnFault() {
    WordmillException found = fault == null ? target.notes().finalFault() : null;
    if (found != null) {
      fault = found;
      kill();
    }
  }

  private synchronized void kill() {
    try {
      if (!job.isComplete()) {
        beforeKill.run();
        job.killJob();
      }
      for (int poll = 0; poll < POLLS_AFTER_KILL && !job.isComplete(); poll++) {
        Thread.sleep(POLL_MILLIS);
      }
    } catch (IOException unreachable) {
      // Whatever the job goes on to write is never published.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private IOException failure() throws IOException, InterruptedException {
    if (fault != null) {
      return fault;
    }
    JobStatus status = job.getStatus();
    if (status.getState() == JobStatus.State.KILLED) {
      return new IOException(job.getJobID() + " was killed");
    }
    WordmillException note = target.notes().anyFault();
    return note != null
        ? note
        : new IOException(
            job.getJobID() + " failed; Hadoop's log says why, unless --quiet hides it");
  }
}
