package dev.wordmill.tokenize;

import dev.wordmill.work.IntList;

/**
 * Maps the numbers of {@link StoredWords} to a tokenizer's own. It is to stored words what the
 * {@link TokenCache} is to text: each distinct word is looked at once.
 */
final class Renumbering {
  /** For each stored number, the tokenizer's number plus one, or 0 if it is not known. */
  private int[] known = {};

  private final IntList learned = new IntList();

  /**
   * Adds stored words to a batch that has room for them.
   *
   * @return the first word that is not known or starts at {@code valueEnd} or later, or else {@code
   *     last}
   */
  int addKnown(StoredWords stored, int first, int last, int valueEnd, Words words) {
    if (known.length < stored.vocabulary.size()) {
      known = new int[stored.vocabulary.size()];
    }
    int[] numbers = known;
    int[] storedIds = stored.ids;
    int[] edges = stored.edges;
    int[] ids = words.ids;
    int shift = words.size - first;
    int word = first;
    for (; word < last; word++) {
      int id = numbers[storedIds[word]] - 1;
      if (id < 0 || edges[2 * word] >= valueEnd) {
        break;
      }
      ids[word + shift] = id;
    }
    words.addEdges(edges, first, word - first);
    return word;
  }

  void put(int storedId, int id) {
    known[storedId] = id + 1;
    learned.add(storedId);
  }

  void clear() {
    for (int i = 0; i < learned.size; i++) {
      known[learned.items[i]] = 0;
    }
    learned.size = 0;
  }
}
