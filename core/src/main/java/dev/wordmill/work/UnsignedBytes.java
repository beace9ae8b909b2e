package dev.wordmill.work;

/** The order of words: by unsigned bytes, with a prefix first. Java 8 has no such comparison. */
public final class UnsignedBytes {
  private UnsignedBytes() {}

  public static int compare(byte[] one, byte[] other) {
    return compare(one, other, 0, other.length);
  }

  /** Compares {@code one} with a stretch of {@code other}. */
  public static int compare(byte[] one, byte[] other, int offset, int length) {
    int common = commonPrefix(one, other, offset, length);
    return common == one.length || common == length
        ? one.length - length
        : compare(one[common], other[offset + common]);
  }

  /** Compares the first bytes of two arrays. */
  public static int compare(byte[] one, int oneLength, byte[] other, int otherLength) {
    int limit = Math.min(oneLength, otherLength);
    int common = commonPrefix(one, other, 0, limit);
    return common == limit ? oneLength - otherLength : compare(one[common], other[common]);
  }

  public static int compare(byte one, byte other) {
    return (one & 0xFF) - (other & 0xFF);
  }

  /** How many bytes {@code one} and a stretch of {@code other} have in common at the start. */
  public static int commonPrefix(byte[] one, byte[] other, int offset, int length) {
    int limit = Math.min(one.length, length);
    int common = 0;
    while (common < limit && one[common] == other[offset + common]) {
      common++;
    }
    return common;
  }
}
