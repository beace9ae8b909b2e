package dev.wordmill.table;

/**
 * Assigns words to parts as Hadoop's default partitioner does.
 *
 * <p>With several parts, a sorted key is the part's number in two bytes, then the word. Everything
 * that merges keys can then compare plain bytes.
 */
public final class Partitioner {
  public static final Partitioner ONE_PART = new Partitioner(1);

  private final int parts;

  public Partitioner(int parts) {
    if (parts < 1 || parts > 0xFFFF) {
      throw new IllegalArgumentException("parts: " + parts);
    }
    this.parts = parts;
  }

  public int parts() {
    return parts;
  }

  /** How many bytes of a key come before the word. */
  public int prefixLength() {
    return parts == 1 ? 0 : 2;
  }

  /** A key that is no greater than any of this part, and greater than all of earlier parts. */
  public byte[] firstKey(int part) {
    return parts == 1 ? new byte[0] : new byte[] {(byte) (part >>> 8), (byte) part};
  }

  int partOf(byte[] word, int length) {
    int hash = 1;
    for (int i = 0; i < length; i++) {
      hash = 31 * hash + word[i];
    }
    return (hash & Integer.MAX_VALUE) % parts;
  }
}
