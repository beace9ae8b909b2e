package dev.wordmill.words.morphology;

import java.util.AbstractMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;

/**
 * Remembers recent answers of a slow, pure function of a word, for all threads and without a lock.
 * A word has one slot, which the latest word to hash there takes, so the memory is bounded.
 */
public final class Memo<T> {
  /** Longer words are not analysed at all: they are in no dictionary, and rarely come again. */
  public static final int LONGEST_WORD = 64;

  /** The most that one memo takes, with a word, a lemma and their objects in every slot. */
  public static final long BYTES = 12 << 20;

  private static final int SLOTS = 1 << 15;

  private final AtomicReferenceArray<Map.Entry<String, T>> slots =
      new AtomicReferenceArray<>(SLOTS);

  public T get(String word, Function<String, T> function) {
    int hash = word.hashCode();
    int slot = (hash ^ (hash >>> 15)) & (SLOTS - 1);
    Map.Entry<String, T> entry = slots.get(slot);
    if (entry == null || !entry.getKey().equals(word)) {
      entry = new AbstractMap.SimpleImmutableEntry<>(word, function.apply(word));
      slots.lazySet(slot, entry);
    }
    return entry.getValue();
  }
}
