package dev.wordmill.words.lists;

import dev.wordmill.tokenize.Tokenizer;
import dev.wordmill.tokenize.Words;
import dev.wordmill.work.IntList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds {@link Phrases} in batches of words, overlaps included. One per thread.
 *
 * <p>A match is a row of terms, with anything at all between them. All matches of a batch grow
 * together, one term in each round: for {@code new york city}, the first round keeps the places of
 * {@code new}, and the second those that {@code york} follows. So each round is a short loop whose
 * lookups do not wait for each other, which matters once a list outgrows the processor's cache.
 *
 * <p>The edges of a guessed Chinese name are not trusted. A phrase of several characters may start
 * or end inside one, so that 玄德 is found where 玄德問 was taken for a name.
 *
 * <p>It keeps nothing from one batch to the next. A batch must instead {@linkplain
 * Phrases#lookBehind look behind} far enough to hold each match that ends in it.
 */
public final class PhraseMatcher {
  private final Phrases phrases;
  private final TermFinder terms;
  private final boolean wordsHaveSpaces;

  /** The matches so far: for each its node, its first word, and the word that follows it. */
  private final IntList begun = new IntList();

  /** The same with one more term, and then the term: those that this round has to try. */
  private final IntList tried = new IntList();

  /** Matches that start inside a name, and join those that have begun after this round. */
  private final IntList begunInName = new IntList();

  private long[] steps = {};

  // The matches that were found.
  private final IntList ids = new IntList();
  private final IntList firsts = new IntList();
  private final IntList lasts = new IntList();

  private boolean isOpen;

  /** {@code gaps} is null if words are never joined, as the matches of a pattern are not. */
  public PhraseMatcher(Phrases phrases, @Nullable Gaps gaps, boolean wordsHaveSpaces) {
    this.phrases = phrases;
    this.terms = new TermFinder(phrases.terms, gaps);
    this.wordsHaveSpaces = wordsHaveSpaces;
  }

  /**
   * Finds the matches that end among the new words of a batch, and start in a stretch of the text.
   *
   * @return how many there are. Those with fewer terms come first.
   */
  public int find(Words words, int fromByte, int toByte) {
    int first = Math.max(0, words.from() - phrases.lookBehind());
    terms.find(words, first);
    while (first < words.size() && words.start(first) < fromByte) {
      first++;
    }
    int last = words.size();
    while (last > first && words.start(last - 1) >= toByte) {
      last--;
    }
    ids.size = 0;
    firsts.size = 0;
    lasts.size = 0;
    isOpen = false;
    begin(first, last);
    while (begun.size > 0) {
      listNextTerms(words);
      tryTerms(words.from());
      for (int i = 0; i < begunInName.size; i++) {
        begun.add(begunInName.items[i]);
      }
      begunInName.size = 0;
    }
    return ids.size;
  }

  /** Starts a match at each word that may be the start of one. */
  private void begin(int from, int to) {
    begun.size = 0;
    int[] items = begun.reserve(3 * (to - from + 1));
    int[] ofWords = terms.terms;
    int[] further = terms.firstFurther;
    int always = wordsHaveSpaces ? 1 : 0;
    int size = 0;
    for (int word = from; word < to; word++) {
      items[size] = Phrases.ROOT;
      items[size + 1] = word;
      items[size + 2] = word;
      size += 3 * (((~ofWords[word] | (further[word] - further[word + 1])) >>> 31) | always);
    }
    begun.size = size;
  }

  private void listNextTerms(Words words) {
    tried.size = 0;
    tried.reserve(4 * (begun.size / 3 + 1));
    int[] items = begun.items;
    for (int i = 0; i < begun.size; i += 3) {
      int next = items[i + 2];
      isOpen |= next == words.size();
      addTry(items[i], items[i + 1], next + 1, terms.terms[next]);
      for (int at = terms.firstFurther[next]; at < terms.firstFurther[next + 1]; at++) {
        if (terms.furtherEdges.items[at] != 0) {
          tryTermInName(items[i], items[i + 1], at, words.from());
          continue;
        }
        tried.reserve(4 * (begun.size / 3 + 2));
        addTry(items[i], items[i + 1], terms.furtherEnds.items[at], terms.furtherTerms.items[at]);
      }
      if (wordsHaveSpaces && next < words.size()) {
        tryWordWithSpaces(items[i], items[i + 1], words, next);
      }
    }
  }

  /** Only a phrase's first term may start inside a name, and only its last may end inside one. */
  private void tryTermInName(int node, int first, int further, int firstNew) {
    int edges = terms.furtherEdges.items[further];
    if ((edges & TermFinder.STARTS_IN_NAME) != 0 && node != Phrases.ROOT) {
      return;
    }
    long step = phrases.step(node, terms.furtherTerms.items[further]);
    int next = terms.furtherEnds.items[further];
    if (Phrases.endsPhrase(step)
        && next > firstNew
        && phrases.hasSeveralCharacters(phrases.idOf(step))) {
      addMatch(step, first, next - 1);
    }
    if (Phrases.goesOn(step) && (edges & TermFinder.ENDS_IN_NAME) == 0) {
      begunInName.add(Phrases.nodeOf(step));
      begunInName.add(first);
      begunInName.add(next);
    }
  }

  private void addMatch(long step, int first, int last) {
    ids.add(phrases.idOf(step));
    firsts.add(first);
    lasts.add(last);
  }

  /** Takes no branch to drop a term that is {@link Trie#NONE}. */
  private void addTry(int node, int first, int next, int term) {
    int[] items = tried.items;
    int at = tried.size;
    items[at] = node;
    items[at + 1] = first;
    items[at + 2] = next;
    items[at + 3] = term;
    tried.size = at + 4 * (~term >>> 31);
  }

  /** One match of a pattern may be several terms, as {@code New York} is. */
  private void tryWordWithSpaces(int from, int first, Words words, int word) {
    byte[] text = words.spellings.text().array();
    int start = words.spellings.start(words.ids[word]);
    int end = start + words.spellings.length(words.ids[word]);
    int node = from;
    for (int termStart = start, at = start; at < end; at++) {
      if (text[at] == ' ') {
        long step = phrases.step(node, phrases.terms.find(text, termStart, at - termStart));
        if (!Phrases.goesOn(step)) {
          return;
        }
        node = Phrases.nodeOf(step);
        termStart = at + 1;
        tried.reserve(4 * (begun.size / 3 + 3));
        addTry(node, first, word + 1, phrases.terms.find(text, termStart, end - termStart));
        addTry(node, first, word + 1, phrases.openEndedTermAt(text, termStart, end));
      }
    }
  }

  private void tryTerms(int firstNew) {
    int count = tried.size / 4;
    int[] items = tried.items;
    steps = steps.length < count ? new long[2 * count] : steps;
    phrases.stepAll(items, count, steps);
    begun.size = 0;
    int[] goingOn = begun.reserve(3 * (count + 1));
    int size = 0;
    for (int i = 0; i < count; i++) {
      goingOn[size] = Phrases.nodeOf(steps[i]);
      goingOn[size + 1] = items[4 * i + 1];
      goingOn[size + 2] = items[4 * i + 2];
      size += 3 * (int) (steps[i] >>> 63);
    }
    begun.size = size;
    for (int i = 0; i < count; i++) {
      if (Phrases.endsPhrase(steps[i]) && items[4 * i + 2] > firstNew) {
        addMatch(steps[i], items[4 * i + 1], items[4 * i + 2] - 1);
      }
    }
  }

  /** For each match, its phrase in {@link Phrases#spellings}. */
  public int[] ids() {
    return ids.items;
  }

  /** The match's first word in the batch. */
  public int first(int match) {
    return firsts.items[match];
  }

  public int last(int match) {
    return lasts.items[match];
  }

  /** The numbers of the matches, in the order of their ends and then of their starts. */
  public int[] inOrder() {
    long[] keys = new long[ids.size];
    Arrays.setAll(keys, match -> (long) last(match) << 44 | (long) first(match) << 24 | match);
    Arrays.sort(keys);
    int[] matches = new int[keys.length];
    Arrays.setAll(matches, i -> (int) keys[i] & 0xFFFFFF);
    return matches;
  }

  /** Whether a match had begun at the end of the last batch, which later words may finish. */
  public boolean isOpen() {
    return isOpen;
  }

  /** See {@link Tokenizer.Sink#forgetIds}. */
  public void forgetIds() {
    terms.forgetIds();
  }
}
