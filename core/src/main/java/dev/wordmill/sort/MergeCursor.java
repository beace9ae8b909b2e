package dev.wordmill.sort;

import dev.wordmill.table.CountCursor;
import dev.wordmill.table.Run;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Merges runs through a binary heap, and adds up the counts of equal keys. */
public final class MergeCursor extends CountCursor {
  private final CountCursor[] sources;

  /** Indexes of the sources that have a key, the least at the top. */
  private final int[] heap;

  private final long minCount;
  private int size;
  private ByteBuffer key = keyBuffer(new byte[0], 64);

  /** Passes on only keys whose sum is at least {@code minCount}. */
  MergeCursor(List<? extends Run> runs, byte[] from, byte @Nullable [] to, long minCount)
      throws IOException {
    this.minCount = minCount;
    sources = new CountCursor[runs.size()];
    heap = new int[runs.size()];
    for (int i = 0; i < sources.length; i++) {
      sources[i] = runs.get(i).open(from, to);
      if (sources[i].next()) {
        heap[size++] = i;
      }
    }
    for (int i = size / 2 - 1; i >= 0; i--) {
      sink(i);
    }
  }

  /** Every key of the runs. */
  public static CountCursor over(List<? extends Run> runs) throws IOException {
    return new MergeCursor(runs, new byte[0], null, Long.MIN_VALUE);
  }

  @Override
  public boolean next() throws IOException {
    while (size > 0) {
      CountCursor least = sources[heap[0]];
      int length = least.length();
      key = withRoom(key, length);
      System.arraycopy(least.key(), 0, key.array(), 0, length);
      long sum = 0;
      CountCursor taken;
      do {
        taken = least;
        sum += least.count();
        if (!least.next()) {
          heap[0] = heap[--size];
        }
        sink(0);
        least = sources[heap[0]];
        // A run has each key once, so only another run can have this one again.
      } while (size > 0 && least != taken && holdsKey(least, length));
      if (sum >= minCount) {
        show(key, length, sum);
        return true;
      }
    }
    return false;
  }

  private boolean holdsKey(CountCursor source, int length) {
    return source.length() == length && source.sharedPrefix(key, length) == length;
  }

  private void sink(int start) {
    int sinking = heap[start];
    int hole = start;
    for (int child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
      if (child + 1 < size && sources[heap[child + 1]].compareKey(sources[heap[child]]) < 0) {
        child++;
      }
      if (sources[sinking].compareKey(sources[heap[child]]) <= 0) {
        break;
      }
      heap[hole] = heap[child];
      hole = child;
    }
    heap[hole] = sinking;
  }
}
