package dev.wordmill.format.office;

import dev.wordmill.input.Content;
import java.io.IOException;

/** Memory that a library fills and lets go again, such as a page's. Only its peak is claimed. */
final class Footprint {
  private final Content content;
  private long held;
  private long peak;

  Footprint(Content content) {
    this.content = content;
  }

  void add(long heapBytes) throws IOException {
    held += heapBytes;
    if (held > peak) {
      content.claim(held - peak);
      peak = held;
    }
  }

  void clear() {
    held = 0;
  }
}
