package dev.wordmill.words.chinese;

import java.io.IOException;

/**
 * Words with their {@link Costs}, as a trie over the BMP. A node's number also names the word that
 * ends there. Immutable.
 */
final class Lexicon {
  /** No such node. It is the number of the root, to which no character leads. */
  static final int NONE = 0;

  private final char[] labels;

  /** The children of node n are those from {@code children[n]} to {@code children[n + 1]}. */
  private final int[] children;

  private final char[] costs;

  /** The root's children by their characters, since it has too many to search. */
  private final char[] firsts;

  Lexicon(ModelReader data) throws IOException {
    labels = data.chars();
    children = data.starts(1);
    costs = data.chars();
    firsts = new char[labels[children[1] - 1] + 1];
    for (int node = 1; node < children[1]; node++) {
      firsts[labels[node]] = (char) node;
    }
  }

  /** The node of one character, or {@link #NONE}. */
  int first(int codePoint) {
    return codePoint < firsts.length ? firsts[codePoint] : NONE;
  }

  /** The node after one more character, or {@link #NONE}. */
  int next(int node, int codePoint) {
    int low = children[node];
    int high = node == NONE ? low : children[node + 1];
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (labels[middle] == codePoint) {
        return middle;
      } else if (labels[middle] < codePoint) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return NONE;
  }

  /** The cost of the word that ends at this node, or {@link Costs#NEVER} if none does. */
  int cost(int node) {
    return costs[node];
  }

  /** The node of this word, or {@link #NONE}. */
  int find(String word) {
    int node = first(word.charAt(0));
    for (int i = 1; i < word.length(); i++) {
      node = next(node, word.charAt(i));
    }
    return costs[node] == Costs.NEVER ? NONE : node;
  }
}
