package dev.wordmill.options;

import java.util.regex.PatternSyntaxException;

/** A fault in the options or properties, which ends a run with exit code 2. */
public final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public UsageException(String message) {
    super(message);
  }

  /**
   * Wraps the refusal of a settings class, whose message is written for users, or of a regular
   * expression.
   *
   * @param option what was refused, perhaps with its value
   */
  public UsageException(String option, IllegalArgumentException refusal) {
    super(
        refusal instanceof PatternSyntaxException
            ? ofPattern(option, (PatternSyntaxException) refusal)
            : option + ": " + refusal.getMessage(),
        refusal);
  }

  /**
   * The expression stands in place of the option's value, as the place at fault counts from its
   * start.
   */
  private static String ofPattern(String option, PatternSyntaxException fault) {
    String regex = fault.getPattern();
    int place = Math.min(fault.getIndex() + 1, regex.codePointCount(0, regex.length()));
    return option.replaceFirst("(?s)^(--\\S+) .*", "$1")
        + " "
        + regex
        + ": "
        + fault.getDescription()
        + (place > 0 ? ", at character " + place : "");
  }
}
