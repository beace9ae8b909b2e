package dev.wordmill.options;

import java.util.regex.PatternSyntaxException;

/** A fault in the options or properties, which ends a run with exit code 2. */
public final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public UsageException(String message) {
    super(message);
  }

  /** Wraps the refusal of a settings class, whose message is written for users. */
  public UsageException(String option, IllegalArgumentException refusal) {
    super(option + ": " + refusal.getMessage(), refusal);
  }

  /** A regular expression that does not compile, with the place at fault. */
  public static UsageException badPattern(String option, PatternSyntaxException fault) {
    String regex = fault.getPattern();
    int place = Math.min(fault.getIndex() + 1, regex.codePointCount(0, regex.length()));
    return new UsageException(
        option
            + " "
            + regex
            + ": "
            + fault.getDescription()
            + (place > 0 ? ", at character " + place : ""));
  }
}
