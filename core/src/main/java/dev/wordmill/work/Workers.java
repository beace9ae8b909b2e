package dev.wordmill.work;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Runs one piece of work on several threads, and throws the first failure. */
public final class Workers {
  /** How long the others get to stop after a failure. One may be blocked on a silent pipe. */
  private static final long GRACE_MILLIS = 1500;

  private Workers() {}

  /**
   * Calls {@code work} once on each of {@code count} threads, with the thread's number.
   *
   * @param stop tells the others to give up, after one has failed or the caller is interrupted
   */
  public static void run(int count, Work work, Runnable stop) throws IOException {
    Team team = new Team();
    try {
      for (int number = 0; number < count; number++) {
        team.start(number, work);
      }
      Throwable failure = team.awaitEndOrFailure();
      if (failure != null) {
        rethrow(failure);
      }
    } catch (IOException | RuntimeException | Error e) {
      stop.run();
      team.end();
      throw e;
    }
  }

  /** Calls {@code work} for each number below {@code tasks}, in order, on up to so many threads. */
  public static void forEach(int tasks, int threads, Work work) throws IOException {
    forEach(tasks, threads, (thread, task) -> work.perform(task), () -> {});
  }

  /**
   * The same for tasks that keep something for each thread, or wait for each other.
   *
   * @param stop wakes tasks that are waiting, after one has failed or the caller is interrupted
   */
  public static void forEach(int tasks, int threads, Task work, Runnable stop) throws IOException {
    AtomicInteger next = new AtomicInteger();
    run(
        Math.min(tasks, threads),
        thread -> {
          for (int task = next.getAndIncrement(); task < tasks; task = next.getAndIncrement()) {
            work.perform(thread, task);
          }
        },
        () -> {
          next.set(tasks);
          stop.run();
        });
  }

  /** Waits to be notified. The caller holds the lock, and checks its condition again. */
  @SuppressWarnings("WaitNotInLoop")
  public static void await(Object lock) throws InterruptedIOException {
    try {
      lock.wait();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    }
  }

  /** Throws what another thread has thrown. */
  public static void rethrow(Throwable failure) throws IOException {
    if (failure instanceof IOException) {
      throw (IOException) failure;
    }
    if (failure instanceof Error) {
      throw (Error) failure;
    }
    throw (RuntimeException) failure;
  }

  /** The threads of one run. Its lock guards its fields. */
  private static final class Team {
    private final List<Thread> threads = new ArrayList<>();
    private int ended;
    private @Nullable Throwable firstFailure;

    synchronized void start(int number, Work work) {
      Thread thread = new Thread(() -> perform(number, work), "wordmill-" + number);
      thread.setDaemon(true);
      thread.start();
      threads.add(thread);
    }

    /** It allocates nothing, so that a thread that has run out of memory can still report that. */
    private void perform(int number, Work work) {
      Throwable failure = null;
      try {
        work.perform(number);
      } catch (Throwable e) {
        failure = e;
      }
      synchronized (this) {
        firstFailure = firstFailure != null ? firstFailure : failure;
        ended++;
        notifyAll();
      }
    }

    synchronized @Nullable Throwable awaitEndOrFailure() throws InterruptedIOException {
      while (ended < threads.size() && firstFailure == null) {
        await(this);
      }
      return firstFailure;
    }

    /** Gives the threads a while to stop, and then interrupts those that have not. */
    void end() {
      boolean wasInterrupted = Thread.interrupted();
      long deadline = System.nanoTime() + MILLISECONDS.toNanos(GRACE_MILLIS);
      for (Thread thread : threads) {
        try {
          NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
        } catch (InterruptedException e) {
          wasInterrupted = true;
          deadline = System.nanoTime();
        }
        thread.interrupt();
      }
      if (wasInterrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** One task, which is told the number of the thread that it runs on. */
  @FunctionalInterface
  public interface Task {
    void perform(int thread, int task) throws IOException;
  }

  /** One thread's work, or one task. */
  @FunctionalInterface
  public interface Work {
    void perform(int number) throws IOException;
  }
}
