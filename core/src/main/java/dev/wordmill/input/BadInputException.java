package dev.wordmill.input;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A fault in the input itself, which trying again cannot mend. The message is for the user. */
public class BadInputException extends IOException {
  private static final long serialVersionUID = 1L;

  private final long offset;

  /** The least limits under which this input may be readable after all, if there are any. */
  private transient @Nullable ReadLimits needed;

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

  /** For a word, a record or a window that is too large for one thread's share of the memory. */
  static BadInputException tooLarge(String problem, int tokenBytes, long windowBytes) {
    BadInputException fault = new BadInputException(problem + "; raise --memory");
    fault.needed = new ReadLimits(0, tokenBytes, windowBytes);
    return fault;
  }

  /** Whether the input was only too large for its reader, and may not be with these limits. */
  public boolean mayFit(ReadLimits limits) {
    return needed != null
        && limits.longestToken >= needed.longestToken
        && limits.windowBytes >= needed.windowBytes;
  }

  /** Where the fault is in its file's text, so that the first can be told; else the most. */
  public long offset() {
    return offset;
  }
}
