package dev.wordmill.table;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Words on their way into a {@link WordTable}, as stretches of one buffer. */
public final class WordBatch {
  /** This many bytes past the end of any word must be readable. */
  public static final int PADDING = 16;

  /** Enough for each step to warm up what it uses, and few enough to stay in the cache. */
  public static final int CAPACITY = 8192;

  /** Word i starts at {@code edges[2 * i]} and ends before the next edge. The tail is scratch. */
  public final int[] edges = new int[2 * CAPACITY + 64];

  ByteBuffer text = ByteBuffer.allocate(0).order(ByteOrder.LITTLE_ENDIAN);
  int size;

  /** Says that {@link #edges} holds {@code words} words of a little-endian heap buffer. */
  public void set(ByteBuffer text, int words) {
    this.text = text;
    this.size = words;
  }

  public int size() {
    return size;
  }

  public int start(int word) {
    return edges[2 * word];
  }

  public int length(int word) {
    return edges[2 * word + 1] - edges[2 * word];
  }

  /** Takes a word out, and puts the last in its place. */
  public void remove(int word) {
    size--;
    edges[2 * word] = edges[2 * size];
    edges[2 * word + 1] = edges[2 * size + 1];
  }
}
