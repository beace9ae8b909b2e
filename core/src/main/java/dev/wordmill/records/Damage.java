package dev.wordmill.records;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.WordmillException;
import dev.wordmill.input.Content;
import dev.wordmill.storage.Failures;
import java.io.EOFException;
import java.io.IOException;
import java.io.InterruptedIOException;

/** The errors for a file that its format cannot make sense of. */
public final class Damage {
  private Damage() {}

  public static BadInputException of(Content content, String reason) {
    return of(content, reason, BadInputException.Kind.BAD);
  }

  /** For a format that knows what the fault means for the text before it. */
  public static BadInputException of(Content content, String reason, BadInputException.Kind kind) {
    return BadInputException.damaged(content.file(), "." + content.suffix(), reason, kind);
  }

  public static BadInputException encrypted(Content content) {
    return new BadInputException(
        content.file() + ": is encrypted; save it without its password first");
  }

  /** Puts what a library has thrown into words, unless it wraps a failure of our own. */
  static IOException explain(Content content, Throwable thrown) {
    Exception root = null;
    for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
      if (cause instanceof WordmillException || cause instanceof InterruptedIOException) {
        return (IOException) cause;
      }
      if (cause instanceof StackOverflowError) {
        return of(content, "it is nested too deeply").causedBy(thrown);
      }
      root = cause instanceof Exception ? (Exception) cause : root;
    }
    String reason =
        root == null || root instanceof EOFException ? "it ends too early" : Failures.reason(root);
    return of(content, reason).causedBy(thrown);
  }
}
