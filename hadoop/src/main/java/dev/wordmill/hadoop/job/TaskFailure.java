package dev.wordmill.hadoop.job;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Fails a task whose trouble has been put into words. Hadoop prints it as a single line. */
public final class TaskFailure extends IOException {
  private static final long serialVersionUID = 1L;

  TaskFailure(String message) {
    // Hadoop copies this to the client's terminal, and it holds a file's name.
    super(message.replaceAll("\\p{Cc}", "?"));
    setStackTrace(new StackTraceElement[0]);
  }

  /** Whether {@code thrown} is, or was caused by, such a failure. */
  public static boolean isBehind(@Nullable Throwable thrown) {
    return thrown != null && (thrown instanceof TaskFailure || isBehind(thrown.getCause()));
  }
}
