package dev.wordmill.input;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A fault in the input itself, which trying again cannot mend. The message is for the user. */
public final class BadInputException extends IOException {
  private static final long serialVersionUID = 1L;

  private final long offset;

  public BadInputException(String message) {
    this(message, null);
  }

  public BadInputException(String message, @Nullable Throwable cause) {
    super(message, cause);
    this.offset = Long.MAX_VALUE;
  }

  BadInputException(String message, long offset) {
    super(message);
    this.offset = offset;
  }

  /** Where the fault is in its file's text, so that the first can be told; else the most. */
  public long offset() {
    return offset;
  }
}
