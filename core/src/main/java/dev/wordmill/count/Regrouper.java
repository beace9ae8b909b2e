package dev.wordmill.count;

import dev.wordmill.input.Chunk;
import dev.wordmill.records.DocumentSink;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/**
 * Holds records whose groups alternate, and passes them on group by group. A tally sums a word only
 * for as long as the group stays the same, so this spares the table most of its work.
 */
final class Regrouper implements TextStage {
  /** With more, each would gather too little. */
  private static final int MOST_GROUPS = 1024;

  private static final int END_BYTES = 8;

  private final TextStage next;
  private final long mostBytes;
  private final Map<String, Chunk> held = new HashMap<>();
  private long heldBytes;
  private boolean isInDocument;

  Regrouper(TextStage next, long memoryBytes) {
    this.next = next;
    // A chunk grows by half.
    this.mostBytes = memoryBytes / 2;
  }

  @Override
  public void count(Chunk chunk) throws IOException {
    int last = chunk.endCount() - 1;
    boolean isWhole = last >= 0 && chunk.endsDocument(last) && chunk.end(last) == chunk.length();
    if (isWhole && !isInDocument && chunk.length() < mostBytes && hasSeveralGroups(chunk)) {
      hold(chunk);
    } else {
      next.count(chunk);
    }
    isInDocument = !isWhole;
  }

  private static boolean hasSeveralGroups(Chunk chunk) {
    String first = chunk.groupAfter(0);
    for (int end = 0; end < chunk.endCount(); end++) {
      if (chunk.endsDocument(end) && !chunk.groupAfter(end).equals(first)) {
        return true;
      }
    }
    return false;
  }

  private void hold(Chunk chunk) throws IOException {
    for (int end = 0; end < chunk.endCount(); ) {
      String group = chunk.groupAfter(end);
      Chunk ofGroup = held.computeIfAbsent(group, unused -> new Chunk());
      do {
        ofGroup.append(chunk.bytes(), end == 0 ? 0 : chunk.end(end - 1), chunk.end(end));
        ofGroup.addEnd(ofGroup.length());
      } while (!chunk.endsDocument(end++));
      ofGroup.endDocument(group);
    }
    heldBytes += chunk.length() + (long) END_BYTES * chunk.endCount();
    if (heldBytes >= mostBytes || held.size() >= MOST_GROUPS) {
      release();
    }
  }

  /** Keeps the buffers of steady groups, as long as they take no more than they need. */
  private void release() throws IOException {
    long kept = 0;
    for (Chunk ofGroup : held.values()) {
      next.count(ofGroup);
      kept += ofGroup.bytes().length;
      ofGroup.clear();
    }
    if (held.size() >= MOST_GROUPS || kept > 2 * mostBytes) {
      held.clear();
    }
    heldBytes = 0;
  }

  @Override
  public void passOver(Chunk chunk) throws IOException {
    next.passOver(chunk);
  }

  @Override
  public void end(DocumentSink.Following following) throws IOException {
    next.end(following);
    isInDocument = false;
  }

  @Override
  public void flush() throws IOException {
    release();
    held.clear();
    next.flush();
  }
}
