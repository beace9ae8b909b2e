package dev.wordmill.words.lists;

import dev.wordmill.tokenize.Tokenizer;
import dev.wordmill.tokenize.WordIds;
import dev.wordmill.tokenize.Words;
import dev.wordmill.work.IntList;
import org.jspecify.annotations.Nullable;

/**
 * Finds {@link Phrases} in batches of words, overlaps included. One per thread. {@link ListedRows}
 * turns the matches into what is counted.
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
  private final boolean filtersWildcards;

  private final IntList candidates = new IntList();

  /** The matches so far: for each its node, its first word, and the word that follows it. */
  private final IntList begun = new IntList();

  /** The same with one more term, and then the term: those that this round has to try. */
  private final IntList tried = new IntList();

  private final IntList unsettled = new IntList();
  private long[] steps = {};

  /** While the rounds go on, the id of a match is the node at which it has ended. */
  private Matches found = new Matches();

  private Matches spare = new Matches();
  private boolean isOpen;
  private boolean findsStretchesOnce;

  /**
   * @param gaps null if words are never joined, as the matches of a pattern are not
   * @param filter a word that it removes is no match for an entry that is one word with a wildcard
   */
  public PhraseMatcher(
      Phrases phrases, @Nullable Gaps gaps, boolean wordsHaveSpaces, WordFilter filter) {
    this.phrases = phrases;
    this.filtersWildcards = phrases.hasWildcards() && !filter.keepsAll();
    this.terms = new TermFinder(phrases.terms, gaps, filtersWildcards ? filter : WordFilter.NONE);
    this.wordsHaveSpaces = wordsHaveSpaces;
  }

  /** Makes one match of those that several phrases have on the very same words. */
  public PhraseMatcher findingStretchesOnce() {
    findsStretchesOnce = phrases.size() > 1;
    return this;
  }

  /**
   * Finds the matches that end among the new words of a batch, and start in a stretch of the text.
   * A phrase that is in several categories is a match of each.
   *
   * @return how many there are
   */
  public int find(Words words, int fromByte, int toByte) {
    int first = Math.max(0, words.from() - phrases.lookBehind());
    while (first < words.size() && words.start(first) < fromByte) {
      first++;
    }
    int last = words.size();
    while (last > first && words.start(last - 1) >= toByte) {
      last--;
    }
    found.size = 0;
    begun.size = 0;
    tried.size = 0;
    isOpen = false;
    terms.findCandidates(words, first, last, candidates);
    if (wordsHaveSpaces) {
      for (int word = first; word < last; word++) {
        addBegun(Phrases.ROOT, word, word);
      }
    } else {
      takeFirstTerms(words);
    }
    while (begun.size > 0) {
      listNextTerms(words);
      tryTerms(words.from());
    }
    phrases.toPhraseIds(found.ids, found.size);
    if (filtersWildcards) {
      dropFiltered(words);
    }
    if (phrases.hasCategories()) {
      Matches ofPhrases = found;
      found = spare;
      spare = ofPhrases;
      phrases.toCategories(ofPhrases, found);
    } else if (findsStretchesOnce && found.size > 1) {
      dropRepeatedStretches();
    }
    return found.size;
  }

  /** For each word of a vocabulary, 1 if a match may start at it or inside it, and else 0. */
  public byte[] startsAmong(WordIds vocabulary) {
    byte[] mayStart = new byte[vocabulary.size()];
    for (int id = 1; id < mayStart.length; id++) {
      mayStart[id] = (byte) (wordsHaveSpaces || terms.mayStartAt(vocabulary, id) ? 1 : 0);
    }
    return mayStart;
  }

  /** The first round needs no hash table, as each term knows its step from the root. */
  private void takeFirstTerms(Words words) {
    int firstNew = words.from();
    for (int i = 0; i < candidates.size; i++) {
      int word = candidates.items[i];
      int facts = terms.factsOf(words, word);
      if (TermFinder.isPlain(facts)) {
        take(phrases.firstStep(TermFinder.termOf(facts)), word, word + 1, firstNew);
      } else {
        terms.listTerms(words, word, facts);
        takeListed(Phrases.ROOT, word, firstNew);
      }
    }
  }

  /**
   * Notes where a step leads. It always writes, and keeps what it wrote only if the step says so.
   */
  private void take(long step, int first, int next, int firstNew) {
    int[] items = begun.reserve(3);
    int at = begun.size;
    items[at] = Phrases.nodeOf(step);
    items[at + 1] = first;
    items[at + 2] = next;
    begun.size = at + 3 * (int) (step >>> 63);
    Matches matches = found;
    matches.reserve(1);
    int match = matches.size;
    matches.ids[match] = Phrases.nodeOf(step);
    matches.firsts[match] = first;
    matches.lasts[match] = next - 1;
    matches.size = match + ((int) (step >>> 62) & ((firstNew - next) >>> 31));
  }

  /**
   * Takes the terms that the finder has listed: at once, or by adding them to {@link #tried}. Only
   * a phrase's first term may start inside a name, and only its last may end inside one.
   */
  private void takeListed(int node, int first, int firstNew) {
    int[] listed = terms.listed.items;
    for (int at = 0; at < terms.listed.size; at += 3) {
      int next = listed[at + 1];
      int edges = listed[at + 2];
      if (edges == 0 && (node != Phrases.ROOT || wordsHaveSpaces)) {
        addTry(node, first, next, listed[at]);
      } else if (node == Phrases.ROOT || (edges & TermFinder.STARTS_IN_NAME) == 0) {
        long step = phrases.step(node, listed[at]);
        if (Phrases.endsPhrase(step)
            && next > firstNew
            && (edges == 0 || phrases.hasSeveralCharacters(phrases.idOf(step)))) {
          found.add(Phrases.nodeOf(step), first, next - 1);
        }
        if (Phrases.goesOn(step) && (edges & TermFinder.ENDS_IN_NAME) == 0) {
          addBegun(Phrases.nodeOf(step), first, next);
        }
      }
    }
  }

  private void addBegun(int node, int first, int next) {
    begun.add(node);
    begun.add(first);
    begun.add(next);
  }

  private void listNextTerms(Words words) {
    tried.size = 0;

    for (int i = 0; i < begun.size; i += 3) {
      int node = begun.items[i];
      int first = begun.items[i + 1];
      int next = begun.items[i + 2];
      if (next == words.size()) {
        isOpen = true;
        continue;
      }
      int facts = terms.factsOf(words, next);
      if (TermFinder.isPlain(facts)) {
        addTry(node, first, next + 1, TermFinder.termOf(facts));
      } else {
        terms.listTerms(words, next, facts);
        takeListed(node, first, words.from());
      }
      if (wordsHaveSpaces) {
        tryWordWithSpaces(node, first, words, next);
      }
    }
  }

  /** Takes no branch to drop a term that is {@link Trie#NONE}. */
  private void addTry(int node, int first, int next, int term) {
    int[] items = tried.reserve(4);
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
        terms.listTermsOf(text, termStart, end, word + 1);
        takeListed(node, first, words.from());
      }
    }
  }

  private void tryTerms(int firstNew) {
    int count = tried.size / 4;
    int[] items = tried.items;
    steps = steps.length < count ? new long[2 * count] : steps;
    phrases.stepAll(items, count, steps, unsettled);
    begun.size = 0;
    for (int i = 0; i < count; i++) {
      take(steps[i], items[4 * i + 1], items[4 * i + 2], firstNew);
    }
  }

  private void dropFiltered(Words words) {
    int all = found.size;
    found.size = 0;
    for (int i = 0; i < all; i++) {
      if (first(i) < last(i)
          || !phrases.hasWildcard(found.ids[i])
          || !TermFinder.isFiltered(terms.factsOf(words, first(i)))) {
        found.add(found.ids[i], first(i), last(i));
      }
    }
  }

  private void dropRepeatedStretches() {
    Matches all = found;
    found = spare;
    spare = all;
    found.size = 0;
    for (int match : all.inOrder()) {
      int last = found.size - 1;
      if (last < 0 || first(last) != all.firsts[match] || last(last) != all.lasts[match]) {
        found.add(all.ids[match], all.firsts[match], all.lasts[match]);
      }
    }
  }

  Matches found() {
    return found;
  }

  /** For each match, its phrase or category in {@link Phrases#spellings}. */
  public int[] ids() {
    return found.ids;
  }

  /** The match's first word in the batch. */
  public int first(int match) {
    return found.firsts[match];
  }

  public int last(int match) {
    return found.lasts[match];
  }

  /** The numbers of the matches, in the order of their ends and then of their starts. */
  public int[] inOrder() {
    return found.inOrder();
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
