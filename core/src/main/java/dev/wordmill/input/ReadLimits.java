package dev.wordmill.input;

/** How much memory one reader may use. */
public final class ReadLimits {
  /** The longest word or JSON record, however much memory there is. */
  public static final int LONGEST_EVER = 64 << 20;

  final int chunkBytes;
  final int longestToken;
  final long windowBytes;

  /**
   * Sets the limits.
   *
   * @param chunkBytes how much to read at a time
   * @param longestToken the longest word or record that fits in memory
   * @param windowBytes what a decompressor may take
   */
  public ReadLimits(int chunkBytes, int longestToken, long windowBytes) {
    this.chunkBytes = chunkBytes;
    this.longestToken = longestToken;
    this.windowBytes = windowBytes;
  }

  public int longestToken() {
    return longestToken;
  }
}
