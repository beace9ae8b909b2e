package dev.wordmill.format.parquet;

import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;

/**
 * Large arrays that are garbage, for use again until the collector takes them. A page of Parquet
 * may be 100 MB, and a new array for each would have to be cleared, and would fill the whole heap.
 */
final class SpareArrays {
  private static final int SMALLEST = 128 << 10;
  private static final int MOST = 256;
  private static final Deque<WeakReference<byte[]>> SPARE = new ArrayDeque<>();

  private SpareArrays() {}

  /** An array with any content, of {@code least} up to {@code most} bytes. */
  static byte[] take(int least, long most) {
    if (least < SMALLEST) {
      return new byte[least];
    }
    synchronized (SPARE) {
      for (Iterator<WeakReference<byte[]>> spare = SPARE.iterator(); spare.hasNext(); ) {
        byte[] array = spare.next().get();
        if (array != null && array.length >= least && array.length <= most) {
          spare.remove();
          return array;
        }
      }
    }
    // The next page may be a little larger.
    return new byte[(int) Math.min(most, least + least / 8L)];
  }

  /** Nobody may use the array afterwards. */
  static void giveBack(byte[] array) {
    if (array.length >= SMALLEST) {
      synchronized (SPARE) {
        SPARE.addFirst(new WeakReference<>(array));
        if (SPARE.size() > MOST) {
          SPARE.removeLast();
        }
      }
    }
  }
}
