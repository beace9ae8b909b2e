package dev.wordmill.table;

/**
 * A shard of {@link LongWord}s, with counts of 64 bits. A slot holds 32 bits of the hash and the
 * word's entry in the {@link Arena}, so that a mismatch, and growing, touch no word. A lookup costs
 * two or three cache lines where {@link ShortWords} has one.
 */
final class LongWords extends Shard {
  private final Arena arena;

  LongWords(long usualBytes) {
    super(1);
    this.arena = new Arena(usualBytes);
  }

  @Override
  void addAll(Delivery delivery) {
    fetch(delivery);
    for (int i = 0; i < delivery.count; i++) {
      add(delivery.words, delivery.starts[i], delivery.slots[i]);
    }
    delivery.to = delivery.from;
  }

  @Override
  void readCounts(Delivery delivery) {
    fetch(delivery);
    for (int i = 0; i < delivery.count; i++) {
      long slot = slots[probe(delivery.words, delivery.starts[i], delivery.slots[i])];
      delivery.slots[i] = slot == 0 ? -1 : (int) arena.count((int) slot);
    }
  }

  /** Fetches all slots, and then all records, before any is used, so that cache misses overlap. */
  private void fetch(Delivery delivery) {
    delivery.fetched = fetchSlots(delivery.words, delivery.from, delivery.starts, delivery.count);
    findSlots(delivery.words, delivery.starts, delivery.count, delivery.slots);
    if (size > 0) {
      delivery.fetched += fetchRecords(delivery.slots, delivery.count);
    }
  }

  private long fetchSlots(long[] words, int from, int[] starts, int count) {
    long sum = 0;
    int at = from;
    for (int i = 0; i < count; i++) {
      starts[i] = at;
      sum += slots[(int) (words[at] >>> shift)];
      at += LongWord.longs(LongWord.length(words[at]));
    }
    return sum;
  }

  /** Finds for each word the first slot that is empty or has its hash. */
  private void findSlots(long[] words, int[] starts, int count, int[] found) {
    long[] slots = this.slots;
    for (int i = 0; i < count; i++) {
      long head = words[starts[i]];
      int index = (int) (head >>> shift);
      while (hasOtherHash(slots[index], head)) {
        index = (index + 1) & (slots.length - 1);
      }
      found[i] = index;
    }
  }

  /** One branch for both ways to end a probe, as either is common. */
  private static boolean hasOtherHash(long slot, long head) {
    return (-((slot ^ head) >>> 32) & -(slot >>> 32)) < 0;
  }

  /** For an empty slot, it reads entry 0. */
  private long fetchRecords(int[] found, int count) {
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += arena.touch((int) slots[found[i]]);
    }
    return sum;
  }

  /** The word's slot, or the empty one in which it belongs. */
  private int probe(long[] words, int at, int firstSlot) {
    long[] slots = this.slots;
    int index = firstSlot;
    for (; slots[index] != 0; index = (index + 1) & (slots.length - 1)) {
      int entry = (int) slots[index];
      if (!hasOtherHash(slots[index], words[at])
          && LongWord.isSame(words, at, arena.page(entry), Arena.offset(entry))) {
        break;
      }
    }
    return index;
  }

  private void add(long[] words, int at, int firstSlot) {
    int index = probe(words, at, firstSlot);
    if (slots[index] == 0) {
      slots[index] = (words[at] & LongWord.HASH_BITS) | arena.append(words, at);
      size++;
    } else {
      int entry = (int) slots[index];
      arena.page(entry)[Arena.offset(entry) + LongWord.COUNT] += words[at + LongWord.COUNT];
    }
  }

  @Override
  void compact() {
    long[] slots = this.slots;
    int filled = 0;
    for (long slot : slots) {
      slots[filled] = slot;
      filled += (int) ((slot | -slot) >>> 63);
    }
  }

  @Override
  void placeAll(long[] old) {
    long[] slots = this.slots;
    for (int i = 0; i < size; i++) {
      int index = (int) (old[i] >>> shift);
      while (slots[index] != 0) {
        index = (index + 1) & (slots.length - 1);
      }
      slots[index] = old[i];
    }
  }

  @Override
  Records records() {
    return arena;
  }

  @Override
  int longest() {
    return arena.longest();
  }

  @Override
  boolean hasOwnWords() {
    return arena.shortest() > ShortWord.LONGEST;
  }

  @Override
  int firstFreeLong() {
    return 0;
  }

  @Override
  boolean canNumber(Delivery words) {
    return super.canNumber(words) && arena.canNumber(words.count);
  }

  @Override
  long bytesToGrow(Delivery words) {
    return super.bytesToGrow(words) + arena.bytesToGrow(words.to - words.from);
  }

  @Override
  long bytes() {
    return super.bytes() + arena.bytes();
  }

  @Override
  void clear(boolean keepsMemory) {
    super.clear(keepsMemory);
    arena.clear(keepsMemory);
  }
}
