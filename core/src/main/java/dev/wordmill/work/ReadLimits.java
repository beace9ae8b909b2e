package dev.wordmill.work;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.TooLargeException;

/** The most memory that reading may take. Only the size of a chunk depends on the threads. */
public final class ReadLimits {
  /** The longest word or record, however much memory there is. */
  public static final int LONGEST_EVER = 64 << 20;

  private final int chunkBytes;
  private final int longestToken;
  private final long windowBytes;

  public ReadLimits(int chunkBytes, int longestToken, long windowBytes) {
    this.chunkBytes = chunkBytes;
    this.longestToken = longestToken;
    this.windowBytes = windowBytes;
  }

  /** How much to read at a time. */
  public int chunkBytes() {
    return chunkBytes;
  }

  /** The longest word or record that fits in memory. */
  public int longestToken() {
    return longestToken;
  }

  /** What a decompressor and the formats that hold a file in memory may take together. */
  public long windowBytes() {
    return windowBytes;
  }

  /** The error for a word or record, the {@code subject}, that is over {@link #longestToken}. */
  public BadInputException tooLong(String subject) {
    return longestToken >= LONGEST_EVER
        ? new BadInputException(subject + " is over the limit of 64 MiB")
        : new TooLargeException(subject + " is too long for this memory");
  }
}
