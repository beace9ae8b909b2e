package dev.wordmill.words.lists;

/**
 * A trie of terms, as a hash table of its steps: from a node, by a term, to the next node. Once it
 * is filled, any number of threads may use it.
 *
 * <p>A step is one long: the node that it leads to, and in the top two bits whether a phrase goes
 * on after it and whether one ends with it. A step that no phrase has is {@link #NO_STEP}.
 */
final class StepTable {
  /** The node at which every phrase starts. */
  static final int ROOT = 0;

  static final long NO_STEP = 0;

  private static final long GOES_ON = Long.MIN_VALUE;
  private static final long ENDS_PHRASE = 1L << 62;
  private static final long FLAGS = GOES_ON | ENDS_PHRASE;

  /**
   * Each slot is a {@linkplain #keyOf key} with the two flags of its step, which leads to the
   * slot's own number plus one. Three quarters are in use, since touching fewer pages of memory
   * saves more than longer probes cost. One more slot follows, and stays empty.
   */
  private final long[] slots;

  private final int slotCount;

  /** For each slot whose step ends a phrase, the phrase's id. */
  private final int[] ids;

  /**
   * Four bits for each slot, of which each key sets one. This is small enough for the processor's
   * cache, and settles most attempts that lead nowhere.
   */
  private final long[] mayBeStep;

  /** For each term the step from the root, which nearly every word asks for. */
  private final long[] firstSteps;

  StepTable(int steps, int terms) {
    slotCount = steps + steps / 3 + 1;
    slots = new long[slotCount + 1];
    ids = new int[slotCount];
    mayBeStep = new long[slotCount / 16 + 1];
    firstSteps = new long[terms];
  }

  /** Adds a step that ends a phrase or, with the id 0, goes on. Returns the node it leads to. */
  int add(int node, int term, int id) {
    long key = keyOf(node, term);
    int bit = bitOf(key);
    mayBeStep[bit >>> 6] |= 1L << bit;
    int slot = find(key, bit >>> 2);
    slots[slot] |= key | (id == 0 ? GOES_ON : ENDS_PHRASE);
    ids[slot] |= id;
    if (node == ROOT) {
      firstSteps[term] = stepAt(slot);
    }
    return nodeOf(stepAt(slot));
  }

  /** Names the step from a node by a term. */
  static long keyOf(int node, int term) {
    return (long) node << 31 | term;
  }

  /** The key's bit in {@link #mayBeStep}. A quarter of that is its first slot. */
  private int bitOf(long key) {
    long mixed = key * 0x9E3779B97F4A7C15L;
    return (int) (((((mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L) >>> 32) * slotCount) >>> 30);
  }

  private int find(long key, int home) {
    int slot = home;
    while (holdsAnother(slots[slot], key) < 0) {
      slot = slot + 1 == slotCount ? 0 : slot + 1;
    }
    return slot;
  }

  /** Negative if the slot is neither empty nor the key's own. */
  private static long holdsAnother(long held, long key) {
    return -((held & ~FLAGS) ^ key) & -(held >>> 62);
  }

  private long stepAt(int slot) {
    return stepOf(slots[slot], slot);
  }

  private static long stepOf(long held, int slot) {
    // The mask makes NO_STEP of an empty slot, without a branch.
    return ((held & FLAGS) | (slot + 1L)) & (-(held >>> 62) >> 63);
  }

  /** Takes one step. The term may be {@link Trie#NONE}. */
  long take(int node, int term) {
    long key = keyOf(node, term);
    return term == Trie.NONE ? NO_STEP : stepAt(find(key, bitOf(key) >>> 2));
  }

  /** Replaces the keys of steps from the root by the steps. Those need no hashing. */
  void takeFirst(Attempts attempts) {
    long[] keys = attempts.steps;
    for (int i = 0; i < attempts.size; i++) {
      keys[i] = firstSteps[(int) keys[i]];
    }
  }

  /**
   * The same for any keys. The first slots of all are read in short loops without branches, so that
   * the waits for memory overlap. Only a key whose first slot holds another is probed further.
   */
  void takeAll(Attempts attempts) {
    long[] keys = attempts.steps;
    int[] homes = attempts.homes;
    long[] held = attempts.held;
    int count = attempts.size;
    for (int i = 0; i < count; i++) {
      homes[i] = bitOf(keys[i]);
    }
    for (int i = 0; i < count; i++) {
      int bit = homes[i];
      int isHopeless = (int) ((mayBeStep[bit >>> 6] >>> bit) & 1) - 1;
      // A hopeless key is sent to the slot that is always empty.
      homes[i] = (bit >>> 2 & ~isHopeless) | (slotCount & isHopeless);
    }
    for (int i = 0; i < count; i++) {
      held[i] = slots[homes[i]];
    }
    int left = settle(attempts);
    for (int i = 0; i < left; i++) {
      int at = attempts.unsettled[i];
      keys[at] = stepAt(find(held[at], homes[at]));
    }
  }

  /**
   * Takes the steps that their first slot settles. Lists the others, which keep their keys in place
   * of what that slot held, and returns how many they are.
   */
  private static int settle(Attempts attempts) {
    long[] keys = attempts.steps;
    int left = 0;
    for (int i = 0; i < attempts.size; i++) {
      long held = attempts.held[i];
      long key = keys[i];
      attempts.held[i] = key;
      keys[i] = stepOf(held, attempts.homes[i]);
      attempts.unsettled[left] = i;
      left += (int) (holdsAnother(held, key) >>> 63);
    }
    return left;
  }

  /** The id of the phrase that ends with this step, or 0. */
  int idOf(long step) {
    return endsPhrase(step) ? ids[nodeOf(step) - 1] : 0;
  }

  /** Replaces the nodes at which phrases have ended by the ids of those. */
  void toPhraseIds(int[] nodes, int count) {
    for (int i = 0; i < count; i++) {
      nodes[i] = ids[nodes[i] - 1];
    }
  }

  static long stepTo(int node, boolean endsPhrase, boolean goesOn) {
    return node | (endsPhrase ? ENDS_PHRASE : 0) | (goesOn ? GOES_ON : 0);
  }

  static int nodeOf(long step) {
    return (int) step;
  }

  static boolean endsPhrase(long step) {
    return (step & ENDS_PHRASE) != 0;
  }

  /** The same as 1 or 0, for loops without branches. */
  static int endsPhraseBit(long step) {
    return (int) (step >>> 62) & 1;
  }

  static boolean goesOn(long step) {
    return step < 0;
  }

  static int goesOnBit(long step) {
    return (int) (step >>> 63);
  }
}
