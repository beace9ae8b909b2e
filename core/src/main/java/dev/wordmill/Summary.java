package dev.wordmill;

/** What a count has read. */
public final class Summary {
  private final long files;
  private final long skippedFiles;
  private final long bytes;
  private final long words;
  private final long skippedRecords;

  public Summary(long files, long skippedFiles, long bytes, long words, long skippedRecords) {
    this.files = files;
    this.skippedFiles = skippedFiles;
    this.bytes = bytes;
    this.words = words;
    this.skippedRecords = skippedRecords;
  }

  /** Files and pipes read. One that was named twice counts twice. */
  public long files() {
    return files;
  }

  /** Hidden and excluded files and folders. */
  public long skippedFiles() {
    return skippedFiles;
  }

  /** Bytes as stored, so before decompression. */
  public long bytes() {
    return bytes;
  }

  /** All words, or n-grams, before any filter. */
  public long words() {
    return words;
  }

  /** Blank lines of JSON Lines, and records whose field is absent or null. */
  public long skippedRecords() {
    return skippedRecords;
  }
}
