package dev.wordmill.words.lists;

import dev.wordmill.work.IntList;

/**
 * Follows text through a {@link Trie} whose keys may have {@link Wildcards}. A wildcard can take
 * any number of bytes, so the walk is at a set of nodes: after {@code taxe}, with the keys {@code
 * tax*} and {@code taxes}, it is at the star and at the {@code e}. One per thread.
 */
final class TrieWalk {
  private final Trie trie;
  private IntList nodes = new IntList();
  private IntList before = new IntList();

  TrieWalk(Trie trie) {
    this.trie = trie;
  }

  /** Goes back to the root, and follows a whole word from there. */
  void startWith(byte[] word, int from, int to) {
    start();
    follow(word, from, to);
  }

  void start() {
    nodes.size = 0;
    arriveAt(Trie.ROOT);
  }

  /** Follows bytes of a word. */
  void follow(byte[] word, int from, int to) {
    for (int at = from; at < to && nodes.size > 0; at++) {
      step(word[at], true);
    }
  }

  /** Follows what stands between two words, of which no wildcard takes anything. */
  void cross(byte[] gap) {
    for (byte b : gap) {
      step(b, false);
    }
    if (gap.length == 0) {
      leaveWildcards();
    }
  }

  /** Ends the wildcards that are taking bytes. */
  void leaveWildcards() {
    int kept = 0;
    for (int i = 0; i < nodes.size; i++) {
      if (!trie.isWildcard(nodes.items[i])) {
        nodes.items[kept++] = nodes.items[i];
      }
    }
    nodes.size = kept;
  }

  private void step(byte b, boolean isInWord) {
    IntList from = nodes;
    nodes = before;
    before = from;
    nodes.size = 0;
    for (int i = 0; i < from.size; i++) {
      int node = from.items[i];
      if (isInWord && trie.isWildcard(node)) {
        add(node);
      }
      int child = trie.child(node, b);
      if (child != Trie.NONE) {
        arriveAt(child);
      }
    }
  }

  private void arriveAt(int node) {
    add(node);
    int wildcard = trie.wildcardBelow(node);
    if (wildcard != Trie.NONE) {
      add(wildcard);
    }
  }

  private void add(int node) {
    for (int i = 0; i < nodes.size; i++) {
      if (nodes.items[i] == node) {
        return;
      }
    }
    nodes.add(node);
  }

  /** How many nodes the walk is at. With none, no key can match any more. */
  int size() {
    return nodes.size;
  }

  int node(int index) {
    return nodes.items[index];
  }

  /** The key that matches all that was followed and ends at this node, or {@link Trie#NONE}. */
  int key(int index) {
    return trie.keyAt(nodes.items[index]);
  }
}
