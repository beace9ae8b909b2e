package dev.wordmill.words.lists;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.work.IntList;
import dev.wordmill.work.UnsignedBytes;
import java.util.Arrays;
import java.util.Set;

/**
 * An immutable set of keys that is walked a byte at a time, in nine bytes a node. Nodes are
 * numbered level by level, so that the children of one are neighbours. Keys are numbered in byte
 * order.
 */
final class Trie {
  static final int ROOT = 0;

  /** No node, or no key. */
  static final int NONE = -1;

  private final byte[][] keys;
  private final byte[] labels;

  /** A node's children end where those of the next node start. */
  private final int[] firstChild;

  private final int[] keyAt;
  private final int[] belowRoot = new int[256];
  private final boolean[] isLabel = new boolean[256];

  Trie(Set<String> entries) {
    keys = new byte[entries.size()][];
    int size = 0;
    for (String entry : entries) {
      keys[size++] = entry.getBytes(UTF_8);
    }
    Arrays.sort(keys, UnsignedBytes::compare);
    int nodes = 1;
    byte[] previous = {};
    for (byte[] key : keys) {
      nodes += key.length - UnsignedBytes.commonPrefix(previous, key, 0, key.length);
      previous = key;
    }
    labels = new byte[nodes];
    firstChild = new int[nodes + 1];
    keyAt = new int[nodes];
    link();
    for (int node = ROOT + 1; node < nodes; node++) {
      isLabel[labels[node] & 0xFF] = true;
    }
    Arrays.fill(belowRoot, NONE);
    for (int child = firstChild[ROOT]; child < firstChild[ROOT + 1]; child++) {
      belowRoot[labels[child] & 0xFF] = child;
    }
  }

  /** Until its turn comes, a node holds the range of the keys below it in its two numbers. */
  private void link() {
    firstChild[ROOT] = keys.length;
    int made = 1;
    int depth = 0;
    int levelEnd = 1;
    for (int node = ROOT; node < labels.length; node++) {
      if (node == levelEnd) {
        depth++;
        levelEnd = made;
      }
      int key = keyAt[node];
      int end = firstChild[node];
      keyAt[node] = key < end && keys[key].length == depth ? key++ : NONE;
      firstChild[node] = made;
      for (; key < end; made++) {
        labels[made] = keys[key][depth];
        keyAt[made] = key;
        while (key < end && keys[key][depth] == labels[made]) {
          key++;
        }
        firstChild[made] = key;
      }
    }
    firstChild[labels.length] = made;
  }

  int size() {
    return keys.length;
  }

  byte[] key(int number) {
    return keys[number];
  }

  /** The key that ends at a node. */
  int keyAt(int node) {
    return keyAt[node];
  }

  /** Whether any key holds this byte. */
  boolean holds(byte b) {
    return isLabel[b & 0xFF];
  }

  boolean hasWildcard(int key) {
    for (byte b : keys[key]) {
      if (b == Wildcards.ANY) {
        return true;
      }
    }
    return false;
  }

  boolean isWildcard(int node) {
    return labels[node] == Wildcards.ANY;
  }

  /** The child that is a wildcard. Only control characters come before it, so it is soon found. */
  int wildcardBelow(int node) {
    for (int child = firstChild[node], end = firstChild[node + 1]; child < end; child++) {
      if ((labels[child] & 0xFF) >= Wildcards.ANY) {
        return isWildcard(child) ? child : NONE;
      }
    }
    return NONE;
  }

  /**
   * Whether a key may go on from a node at which a word has ended with this byte. No word ends
   * between two letters of ASCII, so {@code the} need not be suspected of starting {@code there}.
   */
  boolean mayGoOnInNextWord(int node, byte last) {
    for (int child = firstChild[node], end = firstChild[node + 1]; child < end; child++) {
      if (!isWildcard(child) && !(isAsciiLetter(last) && isAsciiLetter(labels[child]))) {
        return true;
      }
    }
    return false;
  }

  static boolean isAsciiLetter(int b) {
    return (b | 0x20) >= 'a' && (b | 0x20) <= 'z';
  }

  int child(int node, byte label) {
    if (node == ROOT) {
      return belowRoot[label & 0xFF];
    }
    for (int child = firstChild[node], end = firstChild[node + 1]; child < end; child++) {
      if (labels[child] == label) {
        return child;
      }
    }
    return NONE;
  }

  /** The number of this key. */
  int find(byte[] key, int offset, int length) {
    int node = ROOT;
    for (int at = offset; at < offset + length && node != NONE; at++) {
      node = child(node, key[at]);
    }
    return node == NONE ? NONE : keyAt[node];
  }

  /** The numbers of the keys that match a word, wildcards included. */
  IntList findAll(byte[] word, int offset, int length) {
    TrieWalk walk = new TrieWalk(this);
    walk.startWith(word, offset, offset + length);
    IntList found = new IntList();
    for (int i = 0; i < walk.size(); i++) {
      if (walk.key(i) != NONE) {
        found.add(walk.key(i));
      }
    }
    return found;
  }
}
