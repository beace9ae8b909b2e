package dev.wordmill.fault;

/** Input that is sound, but too large for the memory. */
public final class TooLargeException extends BadInputException {
  private static final long serialVersionUID = 1L;

  public TooLargeException(String message) {
    super(message, Remedy.MORE_MEMORY, Kind.FATAL);
  }
}
