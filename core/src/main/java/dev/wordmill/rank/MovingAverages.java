package dev.wordmill.rank;

import dev.wordmill.count.WindowCounter;
import dev.wordmill.sort.SortedCounts;
import dev.wordmill.sort.Sorter;
import dev.wordmill.table.CountCursor;
import dev.wordmill.table.TupleKey;
import dev.wordmill.work.UnsignedBytes;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;

/**
 * The moving-average type-token ratio (MATTR) of each group, from the keys of a {@link
 * WindowCounter}. It adds the windows that lie across the pieces of a document.
 */
final class MovingAverages implements Closeable {
  private final Sorter sorter;

  /** A key for each group with a window, in natural order. Its value is the bits of the MATTR. */
  private final SortedCounts sorted;

  // The last words of the open document, and how often each is among them.
  private final Queue<String> window = new ArrayDeque<>();
  private final Map<String, Integer> inWindow = new HashMap<>();

  // The open group.
  private byte[] group = {};
  private long types;
  private long windows;

  private MovingAverages(SortedCounts keys, Sorter sorter) throws IOException {
    this.sorter = sorter;
    try (CountCursor cursor = keys.cursor()) {
      read(cursor);
    }
    sorted = sorter.sort();
  }

  static MovingAverages of(SortedCounts keys, long memoryBytes, Path tempDir) throws IOException {
    Sorter sorter = new Sorter(memoryBytes, tempDir);
    try {
      return new MovingAverages(keys, sorter);
    } catch (IOException | RuntimeException e) {
      sorter.close();
      throw e;
    }
  }

  private void read(CountCursor cursor) throws IOException {
    long openDocument = 0;
    while (cursor.next()) {
      TupleKey.Reader parts = new TupleKey.Reader(cursor);
      byte[] name = parts.utf8();
      if (!Arrays.equals(name, group)) {
        endGroup();
        group = name;
        openDocument = 0;
      }
      char kind = parts.tag();
      if (kind == WindowCounter.TYPES) {
        types += cursor.count();
      } else if (kind == WindowCounter.WINDOWS) {
        windows += cursor.count();
      } else {
        long document = parts.number();
        // The numbers of the part and the piece have served to put the edges in order.
        parts.number();
        parts.number();
        if (parts.tag() == WindowCounter.TAIL || document != openDocument) {
          window.clear();
          inWindow.clear();
        }
        openDocument = document;
        while (parts.hasMore()) {
          slide(parts.string());
        }
      }
    }
    endGroup();
  }

  /** An edge is shorter than a window, so each full one here reaches into an earlier piece. */
  private void slide(String word) {
    window.add(word);
    inWindow.merge(word, 1, Integer::sum);
    if (window.size() == WindowCounter.WINDOW) {
      types += inWindow.size();
      windows++;
      inWindow.computeIfPresent(window.remove(), (oldest, times) -> times > 1 ? times - 1 : null);
    }
  }

  private void endGroup() throws IOException {
    if (windows > 0) {
      double mattr = (double) types / ((double) windows * WindowCounter.WINDOW);
      sorter.add(new SortKey().ofRow(group, group.length), Double.doubleToLongBits(mattr));
    }
    types = 0;
    windows = 0;
  }

  Walk walk() throws IOException {
    return new Walk(sorted.cursor());
  }

  @Override
  public void close() throws IOException {
    sorter.close();
  }

  /** Must be asked for every group of the count, in natural order. */
  static final class Walk implements Closeable {
    private final CountCursor cursor;

    private final SortKey key = new SortKey();
    private boolean hasKey;

    private Walk(CountCursor cursor) throws IOException {
      this.cursor = cursor;
      this.hasKey = cursor.next();
    }

    /** NaN if the group has no window. */
    double of(Group group) throws IOException {
      byte[] sought = key.ofRow(group.utf8, group.utf8.length).toBytes();
      if (!hasKey || UnsignedBytes.compare(sought, cursor.key(), 0, cursor.length()) != 0) {
        return Double.NaN;
      }
      double mattr = Double.longBitsToDouble(cursor.count());
      hasKey = cursor.next();
      return mattr;
    }

    @Override
    public void close() throws IOException {
      cursor.close();
    }
  }
}
