package dev.wordmill.work;

import java.util.concurrent.FutureTask;

/** The threads that have nothing of their own to read. */
public interface Helpers {
  Helpers NONE = new Helpers() {};

  default int helperCount() {
    return 0;
  }

  /** Has one of them run the job, or not: whoever needs the result runs it too. */
  default void offer(FutureTask<?> job) {}
}
