package dev.wordmill.work;

import java.util.Arrays;

/** A growing array of ints, open to the hot loops that fill it without a branch. */
public final class IntList {
  public int[] items = new int[16];
  public int size;

  public void add(int item) {
    reserve(1)[size++] = item;
  }

  /** Makes room for so many more, and returns the array. */
  public int[] reserve(int more) {
    if (size + more > items.length) {
      items = Arrays.copyOf(items, Math.max(size + more, 2 * items.length));
    }
    return items;
  }
}
