package dev.wordmill.table;

import java.nio.ByteBuffer;

/** A shard whose slots are {@link ShortWord}s, so that a lookup touches one cache line. */
final class ShortWords extends Shard {
  private final Hashing hashing;

  ShortWords(Hashing hashing) {
    super(2);
    this.hashing = hashing;
  }

  private int home(long first, long second) {
    return 2 * (int) (hashing.ofShort(first, second) >>> shift);
  }

  @Override
  void addAll(Delivery delivery) {
    findHomes(delivery.words, delivery.from, delivery.count, delivery.slots);
    delivery.fetched = fetch(slots, delivery.slots, delivery.count);
    delivery.to = add(delivery.words, delivery.from, delivery.count, delivery.slots);
  }

  @Override
  void readCounts(Delivery delivery) {
    long[] slots = this.slots;
    long[] words = delivery.words;
    int[] found = delivery.slots;
    int from = delivery.from;
    findHomes(words, from, delivery.count, found);
    delivery.fetched = fetchWithNext(slots, found, delivery.count);
    for (int i = 0; i < delivery.count; i++) {
      long held = slots[probe(slots, found[i], words[from + 2 * i], words[from + 2 * i + 1]) + 1];
      found[i] = held == 0 ? -1 : (int) ShortWord.count(held);
    }
  }

  private void findHomes(long[] words, int from, int count, int[] homes) {
    for (int i = 0; i < count; i++) {
      homes[i] = home(words[from + 2 * i], words[from + 2 * i + 1]);
    }
  }

  /** Reads the slots in a loop so short that many cache misses are under way at once. */
  static long fetch(long[] slots, int[] homes, int count) {
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += slots[homes[i] + 1];
    }
    return sum;
  }

  /**
   * The same with the slot after each, which a probe often needs. A lookup in a large shard would
   * otherwise wait alone whenever that slot lies in the next cache line.
   */
  private static long fetchWithNext(long[] slots, int[] homes, int count) {
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += slots[homes[i]] + slots[(homes[i] + 3) & (slots.length - 1)];
    }
    return sum;
  }

  /** Moves the words whose counts would pass the limit to the front, and returns where they end. */
  private int add(long[] words, int from, int count, int[] homes) {
    long[] slots = this.slots;
    int refused = from;
    int known = 0;
    for (int i = 0; i < count; i++) {
      long first = words[from + 2 * i];
      long second = words[from + 2 * i + 1];
      int at = probe(slots, homes[i], first, second);
      long held = slots[at + 1];
      known += (int) ((held | -held) >>> 63);
      if (ShortWord.count(held) + ShortWord.count(second) <= ShortWord.COUNT_LIMIT) {
        slots[at] = first;
        slots[at + 1] = second + (held & ~ShortWord.KEY_BITS);
      } else {
        words[refused++] = first;
        words[refused++] = second;
      }
    }
    size += count - known;
    return refused;
  }

  /** The word's slot, or the empty one in which it belongs. */
  private static int probe(long[] slots, int home, long first, long second) {
    int at = home;
    while (holdsAnother(slots[at], slots[at + 1], first, second)) {
      at = (at + 2) & (slots.length - 1);
    }
    return at;
  }

  /** One branch for both ways to end a probe, as either is common. */
  private static boolean holdsAnother(long heldFirst, long heldSecond, long first, long second) {
    long difference = (heldFirst ^ first) | ((heldSecond ^ second) & ShortWord.KEY_BITS);
    return ((difference | -difference) & (heldSecond | -heldSecond)) < 0;
  }

  @Override
  void compact() {
    long[] slots = this.slots;
    int to = 0;
    for (int from = 0; from < slots.length; from += 2) {
      long second = slots[from + 1];
      slots[to] = slots[from];
      slots[to + 1] = second;
      to += 2 * (int) ((second | -second) >>> 63);
    }
  }

  @Override
  void placeAll(long[] old) {
    long[] slots = this.slots;
    for (int from = 0; from < 2 * size; from += 2) {
      int at = home(old[from], old[from + 1]);
      while (slots[at + 1] != 0) {
        at = (at + 2) & (slots.length - 1);
      }
      slots[at] = old[from];
      slots[at + 1] = old[from + 1];
    }
  }

  @Override
  Records records() {
    compact();
    return new Compacted(slots, size);
  }

  @Override
  int longest() {
    return ShortWord.LONGEST;
  }

  @Override
  boolean hasOwnWords() {
    return true;
  }

  @Override
  int firstFreeLong() {
    return 2 * size;
  }

  /** The words at the front of the slots. */
  private static final class Compacted extends Records {
    private final long[] slots;
    private final int size;

    Compacted(long[] slots, int size) {
      this.slots = slots;
      this.size = size;
    }

    @Override
    long textBytes() {
      return (long) size * ShortWord.LONGEST;
    }

    @Override
    int longest() {
      return ShortWord.LONGEST;
    }

    @Override
    int first() {
      return size == 0 ? -1 : 0;
    }

    @Override
    int next(int entry) {
      return entry + 1 < size ? entry + 1 : -1;
    }

    @Override
    int length(int entry) {
      return ShortWord.length(slots[2 * entry + 1]);
    }

    @Override
    long count(int entry) {
      return ShortWord.count(slots[2 * entry + 1]);
    }

    @Override
    long eightBytes(int entry, int index) {
      return slots[2 * entry + index] & (-1L >>> (32 * index));
    }

    @Override
    void unpack(int entry, ByteBuffer buffer, int offset) {
      ShortWord.unpack(slots[2 * entry], slots[2 * entry + 1], buffer, offset);
    }

    @Override
    void copy(int entry, long[] target, int at) {
      target[at] = length(entry);
      target[at + LongWord.COUNT] = count(entry);
      target[at + LongWord.KEY] = eightBytes(entry, 0);
      target[at + LongWord.KEY + 1] = eightBytes(entry, 1);
    }

    @Override
    long touch(int entry) {
      return slots[2 * entry] + slots[2 * entry + 1];
    }
  }
}
