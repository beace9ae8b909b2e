package dev.wordmill.words.lists;

import dev.wordmill.tokenize.WordIds;
import dev.wordmill.tokenize.Words;
import dev.wordmill.work.IntList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * The categories that a word is in by itself, settled once for each distinct word. Most matches of
 * a dictionary are such words, and so need no {@link PhraseMatcher}. One per thread.
 */
final class WordCategories {
  /** Only the first lists are shared, as those of the frequent words are among them. */
  private static final int MOST_SHARED_INTS = 16 << 10;

  private final Phrases phrases;
  private final WordFilter filter;
  private final TrieWalk walk;

  /** For each word's number, the place of its list, or 0 if that is not known yet. */
  private int[] places = {};

  /** The same for each word of the batch. */
  private int[] placeAt = {};

  /** Each list is its length, and then its categories. Words in the same categories share one. */
  private final IntList lists = new IntList();

  private final Map<Set<Integer>, Integer> placesOfLists = new HashMap<>();

  /** A word that the filter removes matches no entry with a wildcard. */
  WordCategories(Phrases phrases, WordFilter filter) {
    this.phrases = phrases;
    this.filter = filter;
    this.walk = new TrieWalk(phrases.terms);
    // No list starts at place 0.
    lists.size = 1;
  }

  /** Looks up a batch's new words, in a loop so short that its cache misses overlap. */
  void read(Words words) {
    if (places.length < words.spellings.size()) {
      places = Arrays.copyOf(places, words.spellings.size() * 3 / 2);
    }
    placeAt = placeAt.length < words.size() ? new int[words.ids.length] : placeAt;
    for (int word = words.from(); word < words.size(); word++) {
      placeAt[word] = places[words.ids[word]];
    }
  }

  /** Adds a match for each category of each word of a stretch, which must have been read. */
  void addMatches(Words words, int from, int to, Matches matches) {
    for (int word = from; word < to; word++) {
      int place = placeAt[word] != 0 ? placeAt[word] : learn(words.spellings, words.ids[word]);
      int[] items = lists.items;
      int count = items[place];
      matches.reserve(count + 2);
      // Most words have few categories, so they are copied two at a time, even if one is too many.
      int copied = 0;
      do {
        matches.set(matches.size + copied, items[place + copied + 1], word, word);
        matches.set(matches.size + copied + 1, items[place + copied + 2], word, word);
        copied += 2;
      } while (copied < count);
      matches.size += count;
    }
  }

  private int learn(WordIds spellings, int id) {
    // It may have come earlier in the same batch.
    if (places[id] != 0) {
      return places[id];
    }
    byte[] text = spellings.text().array();
    int start = spellings.start(id);
    Set<Integer> categories = new HashSet<>();
    walk.startWith(text, start, start + spellings.length(id));
    for (int i = 0; i < walk.size(); i++) {
      int phrase = phrases.steps.idOf(phrases.steps.take(StepTable.ROOT, walk.key(i)));
      if (phrase != 0
          && (!phrases.hasWildcard(phrase) || filter.keeps(text, start, spellings.length(id)))) {
        for (int category : phrases.categoriesOf(phrase)) {
          categories.add(category);
        }
      }
    }
    Integer shared = placesOfLists.get(categories);
    places[id] = shared != null ? shared : addList(categories);
    return places[id];
  }

  private int addList(Set<Integer> categories) {
    int place = lists.size;
    lists.add(categories.size());
    categories.forEach(lists::add);
    lists.reserve(2);
    if (lists.size < MOST_SHARED_INTS) {
      placesOfLists.put(categories, place);
    }
    return place;
  }

  /** See {@link dev.wordmill.tokenize.Tokenizer.Sink#forgetIds}. */
  void forgetIds() {
    Arrays.fill(places, 0);
    placesOfLists.clear();
    lists.size = 1;
  }
}
