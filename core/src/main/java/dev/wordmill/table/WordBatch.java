package dev.wordmill.table;

import java.nio.ByteBuffer;

/** Words on their way into a {@link WordTable}, as stretches of one buffer. */
public final class WordBatch {
  /** This many bytes past the end of any word must be readable. */
  public static final int PADDING = 16;

  /** Enough for each step to warm up what it uses, and few enough to stay in the cache. */
  public static final int CAPACITY = 8192;

  private static final ByteBuffer NO_TEXT = ByteBuffer.allocate(0);

  /** Word i starts at {@code edges[2 * i]} and ends before the next edge. The tail is scratch. */
  public final int[] edges;

  ByteBuffer text = NO_TEXT;
  int size;

  public WordBatch(int capacity) {
    edges = new int[2 * capacity + 64];
  }

  /** Says that {@link #edges} holds {@code words} words of a little-endian heap buffer. */
  public void set(ByteBuffer text, int words) {
    this.text = text;
    this.size = words;
  }

  /** Also lets go of the text, which may have grown for one long word. */
  public void clear() {
    set(NO_TEXT, 0);
  }

  public ByteBuffer text() {
    return text;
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
