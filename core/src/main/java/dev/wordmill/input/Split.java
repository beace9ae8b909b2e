package dev.wordmill.input;

/** The tokens or lines that start in one stretch of a file. */
public final class Split {
  private final InputFile file;
  private final long start;
  private final long end;

  /** The bytes from {@code start} up to {@code end} of a splittable file, or all of any file. */
  public Split(InputFile file, long start, long end) {
    this.file = file;
    this.start = start;
    // The last split reads to the real end, as files in /proc are longer than they say.
    this.end = end >= file.size() ? Long.MAX_VALUE : end;
  }

  public static Split whole(InputFile file) {
    return new Split(file, 0, Long.MAX_VALUE);
  }

  public InputFile file() {
    return file;
  }

  long start() {
    return start;
  }

  long end() {
    return end;
  }

  boolean isWhole() {
    return start == 0 && end == Long.MAX_VALUE;
  }
}
