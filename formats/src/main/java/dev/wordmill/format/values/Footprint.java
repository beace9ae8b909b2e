package dev.wordmill.format.values;

import dev.wordmill.input.Content;
import java.io.IOException;

/** Memory that a library fills and lets go again, such as a page's. Only its peak is claimed. */
public final class Footprint {
  private final Content content;
  private long held;
  private long peak;

  public Footprint(Content content) {
    this.content = content;
  }

  public void add(long heapBytes) throws IOException {
    held += heapBytes;
    if (held > peak) {
      content.claim(held - peak);
      peak = held;
    }
  }

  public void clear() {
    held = 0;
  }
}
