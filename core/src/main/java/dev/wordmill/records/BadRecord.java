package dev.wordmill.records;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;

/** What is wrong with a record. Whoever catches this adds the file and the place. */
public final class BadRecord extends Exception {
  private static final long serialVersionUID = 1L;

  private final Remedy remedy;

  public BadRecord(String problem) {
    this(problem, Remedy.SKIP_BAD);
  }

  public BadRecord(String problem, Remedy remedy) {
    super(problem, null, false, false);
    this.remedy = remedy;
  }

  /** The error for this record, at a place such as "line 4". */
  public BadInputException at(Object file, String place) {
    return new BadInputException(file + ": " + place + ": " + getMessage(), remedy);
  }
}
