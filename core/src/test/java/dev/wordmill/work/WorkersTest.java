package dev.wordmill.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
final class WorkersTest {
  private final Semaphore stopped = new Semaphore(0);
  private final AtomicInteger ended = new AtomicInteger();

  @Test
  void theFirstFailureIsThrownOnceTheOthersHaveStopped() {
    Workers.Work work =
        thread -> {
          if (thread == 2) {
            throw new IOException("the first");
          }
          stopped.acquireUninterruptibly();
          ended.incrementAndGet();
          throw new IllegalStateException("a later one");
        };
    assertThatThrownBy(() -> Workers.run(4, work, () -> stopped.release(3)))
        .hasMessage("the first");
    assertThat(ended).hasValue(3);
  }

  @Test
  void aThreadThatDoesNotStopIsInterrupted() throws InterruptedException {
    CountDownLatch interrupted = new CountDownLatch(1);
    Workers.Work work =
        thread -> {
          if (thread == 0) {
            throw new OutOfMemoryError();
          }
          try {
            stopped.acquire();
          } catch (InterruptedException expected) {
            interrupted.countDown();
          }
        };
    assertThatThrownBy(() -> Workers.run(2, work, () -> {})).isInstanceOf(OutOfMemoryError.class);
    interrupted.await();
  }

  @Test
  void anInterruptedCallerStopsTheThreadsAndStaysInterrupted() {
    Thread caller = Thread.currentThread();
    Workers.Work work =
        thread -> {
          caller.interrupt();
          stopped.acquireUninterruptibly();
          ended.incrementAndGet();
        };
    assertThatThrownBy(() -> Workers.run(1, work, stopped::release))
        .isInstanceOf(InterruptedIOException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(ended).hasValue(1);
  }
}
