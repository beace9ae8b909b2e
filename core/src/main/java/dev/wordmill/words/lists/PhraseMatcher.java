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

  /** The steps that this round has taken, and those that the next has to try. */
  private Attempts taken = new Attempts();

  private Attempts next = new Attempts();

  /** Steps that start or end inside a name. Rules of their own have already settled them. */
  private final Attempts inNames = new Attempts();

  /** The candidates, or the taken steps, whose next word is not simply one term or none. */
  private final IntList needingCare = new IntList();

  /** While the rounds go on, the id of a match is the node at which it has ended. */
  private Matches found = new Matches();

  private Matches spare = new Matches();
  private boolean isOpen;
  private boolean findsStretchesOnce;
  private boolean leavesOutSingleWords;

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

  /** Leaves the matches of one word to {@link WordCategories}, unless that is a guessed name. */
  void leaveOutSingleWords() {
    leavesOutSingleWords = true;
    terms.findOnly(phrases.termsOfLongerPhrases);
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
    isOpen = false;
    terms.read(words, first, candidates);
    begin(words, first, last);
    for (boolean isAtRoot = !wordsHaveSpaces; next.size + inNames.size > 0; isAtRoot = false) {
      Attempts attempts = next;
      next = taken;
      taken = attempts;
      next.size = 0;
      if (isAtRoot) {
        phrases.steps.takeFirst(taken);
      } else {
        phrases.steps.takeAll(taken);
      }
      inNames.moveTo(taken);
      goOn(words);
    }
    phrases.steps.toPhraseIds(found.ids, found.size);
    if (filtersWildcards || leavesOutSingleWords) {
      dropSingleWords(words);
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

  /** Lists the steps from the root, for the words from {@code first} up to {@code last}. */
  private void begin(Words words, int first, int last) {
    next.size = 0;
    next.reserve(candidates.size);
    needingCare.size = 0;
    int[] care = needingCare.reserve(candidates.size);
    int[] places = candidates.items;
    int[] termAt = terms.termAt;
    int size = candidates.size;
    while (size > 0 && places[size - 1] >= last) {
      size--;
    }
    int count = 0;
    int cared = 0;
    for (int i = 0; i < size; i++) {
      int word = places[i];
      int term = termAt[word];
      care[cared] = word;
      cared += TermFinder.needsCareBit(term);
      next.set(count, StepTable.keyOf(StepTable.ROOT, term), word, word + 1);
      count += ~term >>> 31;
    }
    next.size = count;
    needingCare.size = cared;
    for (int i = 0; i < needingCare.size; i++) {
      goOnWithCare(StepTable.ROOT, needingCare.items[i], words, needingCare.items[i]);
    }
    for (int word = first; wordsHaveSpaces && word < last; word++) {
      tryWordWithSpaces(StepTable.ROOT, word, words, word);
    }
  }

  /** Keeps the matches that the round has ended, and lists the next step of those that go on. */
  private void goOn(Words words) {
    if (listPlainSteps()) {
      keepEnded(words.from());
    }
    for (int i = 0; i < needingCare.size; i++) {
      int at = needingCare.items[i];
      goOnWithCare(StepTable.nodeOf(taken.steps[at]), taken.first(at), words, taken.next(at));
    }
    for (int at = 0; wordsHaveSpaces && at < taken.size; at++) {
      if (StepTable.goesOn(taken.steps[at]) && taken.next(at) < words.size()) {
        tryWordWithSpaces(
            StepTable.nodeOf(taken.steps[at]), taken.first(at), words, taken.next(at));
      }
    }
  }

  /**
   * This loop and the next always write, and keep what they wrote only if the step says so, as a
   * branch on that could not be predicted. Returns whether any step has ended a phrase.
   */
  private boolean listPlainSteps() {
    next.reserve(taken.size);
    needingCare.size = 0;
    int[] care = needingCare.reserve(taken.size);
    int[] termAt = terms.termAt;
    long[] steps = taken.steps;
    long[] spans = taken.spans;
    long[] nextKeys = next.steps;
    long[] nextSpans = next.spans;
    int count = 0;
    int cared = 0;
    long allSteps = 0;
    for (int i = 0, size = taken.size; i < size; i++) {
      long step = steps[i];
      long span = spans[i];
      int term = termAt[Attempts.nextOf(span)] | (StepTable.goesOnBit(step) - 1);
      care[cared] = i;
      nextKeys[count] = StepTable.keyOf(StepTable.nodeOf(step), term);
      nextSpans[count] = span + 1;
      cared += TermFinder.needsCareBit(term);
      count += ~term >>> 31;
      allSteps |= step;
    }
    next.size = count;
    needingCare.size = cared;
    return StepTable.endsPhrase(allSteps);
  }

  private void keepEnded(int firstNew) {
    found.reserve(taken.size);
    long[] steps = taken.steps;
    int count = found.size;
    for (int i = 0, size = taken.size; i < size; i++) {
      found.set(count, StepTable.nodeOf(steps[i]), taken.first(i), taken.next(i) - 1);
      count += StepTable.endsPhraseBit(steps[i]) & ((firstNew - taken.next(i)) >>> 31);
    }
    found.size = count;
  }

  private void goOnWithCare(int node, int first, Words words, int word) {
    if (word == words.size()) {
      isOpen = true;
    } else {
      terms.listTerms(words, word);
      takeListed(node, first);
    }
  }

  /**
   * Lists the steps by the terms that the finder has listed. Only a phrase's first term may start
   * inside a name, and only its last may end inside one.
   */
  private void takeListed(int node, int first) {
    int[] listed = terms.listed.items;
    for (int at = 0; at < terms.listed.size; at += 3) {
      int after = listed[at + 1];
      int edges = listed[at + 2];
      if (edges == 0) {
        next.add(StepTable.keyOf(node, listed[at]), first, after);
      } else if (node == StepTable.ROOT || (edges & TermFinder.STARTS_IN_NAME) == 0) {
        long step = phrases.steps.take(node, listed[at]);
        boolean ends =
            StepTable.endsPhrase(step) && phrases.hasSeveralCharacters(phrases.steps.idOf(step));
        boolean goesOn = StepTable.goesOn(step) && (edges & TermFinder.ENDS_IN_NAME) == 0;
        if (ends || goesOn) {
          inNames.add(StepTable.stepTo(StepTable.nodeOf(step), ends, goesOn), first, after);
        }
      }
    }
  }

  /** One match of a pattern may be several terms, as {@code New York} is. */
  private void tryWordWithSpaces(int from, int first, Words words, int word) {
    byte[] text = words.spellings.text().array();
    int start = words.spellings.start(words.ids[word]);
    int end = start + words.spellings.length(words.ids[word]);
    int node = from;
    for (int termStart = start, at = start; at < end; at++) {
      if (text[at] == ' ') {
        long step = phrases.steps.take(node, phrases.terms.find(text, termStart, at - termStart));
        if (!StepTable.goesOn(step)) {
          return;
        }
        node = StepTable.nodeOf(step);
        termStart = at + 1;
        terms.listTermsOf(text, termStart, end, word + 1);
        takeListed(node, first);
      }
    }
  }

  /**
   * Drops the one-word matches that are not this matcher's, and a wildcard's of a filtered word.
   */
  private void dropSingleWords(Words words) {
    int all = found.size;
    found.size = 0;
    for (int i = 0; i < all; i++) {
      if (first(i) < last(i) || keepsSingleWord(words, first(i), found.ids[i])) {
        found.add(found.ids[i], first(i), last(i));
      }
    }
  }

  private boolean keepsSingleWord(Words words, int word, int phrase) {
    return (!leavesOutSingleWords || TermFinder.isGuessedName(words.spellings, words.ids[word]))
        && !(phrases.hasWildcard(phrase) && terms.isFiltered(words, word));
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
