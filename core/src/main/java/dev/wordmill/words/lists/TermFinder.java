package dev.wordmill.words.lists;

import dev.wordmill.tokenize.Tokenizer;
import dev.wordmill.tokenize.WordIds;
import dev.wordmill.tokenize.WordSink;
import dev.wordmill.tokenize.Words;
import dev.wordmill.work.IntList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@linkplain Phrases terms} of a list among words. One per thread.
 *
 * <p>Which terms a word is, wildcards included, is settled once for each distinct word, and is
 * remembered by its number as its <em>facts</em>. Most words are one term or none, and their facts
 * are {@linkplain #isPlain plain}.
 *
 * <p>A term may also be several words of one token, if it has the very {@linkplain Gaps gaps} of
 * the text: so it does not matter how 改革开放 is cut, {@code covid-19} needs its hyphen, and {@code
 * into} is not {@code in to}. And it may start or end inside a guessed name. Only for these two is
 * the text looked at again.
 */
final class TermFinder {
  // The edges of a term that lie inside a guessed name.
  static final int STARTS_IN_NAME = 1;
  static final int ENDS_IN_NAME = 2;

  // A word's facts are these flags, and above them the term that it is, plus one.
  private static final int IS_KNOWN = 1;
  private static final int STARTS_LONGER_TERM = 2;
  private static final int IS_NAME = 4;

  /** In place of a term, the facts hold a place in {@link #termLists}. */
  private static final int HAS_SEVERAL_TERMS = 8;

  private static final int IS_FILTERED = 16;
  private static final int FLAG_BITS = 5;

  /** What {@link #listTerms} has found: a term, the word after it, and its edges in a name. */
  final IntList listed = new IntList();

  private final Trie trie;
  private final TrieWalk walk;
  private final @Nullable Gaps gaps;
  private final WordFilter filter;
  private int[] known = {};

  /**
   * A bit for each word at which no term can start. Unlike the facts, these stay in the processor's
   * cache.
   */
  private long[] startsNothing = {};

  /** For each word that is several terms, their number and then the terms. */
  private final IntList termLists = new IntList();

  /** {@code gaps} is null if words are never joined, as the matches of a pattern are not. */
  TermFinder(Trie trie, @Nullable Gaps gaps, WordFilter filter) {
    this.trie = trie;
    this.walk = new TrieWalk(trie);
    this.gaps = gaps;
    this.filter = filter;
  }

  /**
   * Lists the words of a stretch at which a term may start. This is the only loop that sees every
   * word of the text, and it has no branch.
   */
  void findCandidates(Words words, int from, int to, IntList candidates) {
    if (known.length < words.spellings.size()) {
      known = Arrays.copyOf(known, words.spellings.size() * 3 / 2);
      startsNothing = Arrays.copyOf(startsNothing, known.length / Long.SIZE + 1);
    }
    candidates.size = 0;
    int[] items = candidates.reserve(to - from + 1);
    int[] ids = words.ids;
    long[] bits = startsNothing;
    int size = 0;
    for (int word = from; word < to; word++) {
      items[size] = word;
      size += (int) (~bits[ids[word] >>> 6] >>> ids[word]) & 1;
    }
    candidates.size = size;
  }

  /** For a word of the batch that {@link #findCandidates} has seen last. */
  int factsOf(Words words, int word) {
    int facts = known[words.ids[word]];
    return facts != 0 ? facts : learn(words.spellings, words.ids[word]);
  }

  /** Whether a term may start at a word of any vocabulary, or inside it. */
  boolean mayStartAt(WordIds vocabulary, int id) {
    return findFacts(vocabulary, id) != IS_KNOWN;
  }

  /** Whether {@link #termOf} tells all. Otherwise ask {@link #listTerms}. */
  static boolean isPlain(int facts) {
    return (facts & (STARTS_LONGER_TERM | IS_NAME | HAS_SEVERAL_TERMS)) == 0;
  }

  /** It may be {@link Trie#NONE}. */
  static int termOf(int facts) {
    return (facts >>> FLAG_BITS) - 1;
  }

  /** Whether the filters would remove a word that is some term. */
  static boolean isFiltered(int facts) {
    return (facts & IS_FILTERED) != 0;
  }

  private int learn(WordIds spellings, int id) {
    known[id] = findFacts(spellings, id);
    startsNothing[id >>> 6] |= known[id] == IS_KNOWN ? 1L << id : 0;
    return known[id];
  }

  private int findFacts(WordIds spellings, int id) {
    byte[] text = spellings.text().array();
    int start = spellings.start(id);
    int end = start + spellings.length(id);
    listTermsOf(text, start, end, 0);
    int facts = IS_KNOWN | (isGuessedName(spellings, id) ? IS_NAME : 0);
    for (int i = 0; i < walk.size() && gaps != null && end > start; i++) {
      facts |= trie.mayGoOnInNextWord(walk.node(i), text[end - 1]) ? STARTS_LONGER_TERM : 0;
    }
    if (listed.size > 0 && !filter.keeps(text, start, end - start)) {
      facts |= IS_FILTERED;
    }
    if (listed.size == 3) {
      facts |= (listed.items[0] + 1) << FLAG_BITS;
    } else if (listed.size > 3) {
      facts |= HAS_SEVERAL_TERMS | (termLists.size + 1) << FLAG_BITS;
      termLists.add(listed.size / 3);
      for (int i = 0; i < listed.size; i += 3) {
        termLists.add(listed.items[i]);
      }
    }
    return facts;
  }

  /** Fills {@link #listed} with the terms that match all of these bytes. */
  void listTermsOf(byte[] text, int from, int to, int nextWord) {
    listed.size = 0;
    walk.startWith(text, from, to);
    addReached(nextWord, 0);
  }

  /** Fills {@link #listed} with all the terms that start at a word or inside it. */
  void listTerms(Words words, int word, int facts) {
    listed.size = 0;
    if ((facts & HAS_SEVERAL_TERMS) == 0) {
      add(termOf(facts), word + 1, 0);
    } else {
      for (int at = termOf(facts) + 1, left = termLists.items[at - 1]; left > 0; left--) {
        add(termLists.items[at++], word + 1, 0);
      }
    }
    if ((facts & IS_NAME) != 0 || ((facts & STARTS_LONGER_TERM) != 0 && mayJoin(words, word))) {
      walk.start();
      follow(words, word, 0, 0);
      joinNextWords(words, word, 0);
    }
    // A start in the middle of a character leads nowhere in the trie.
    int offsets = (facts & IS_NAME) == 0 ? 0 : words.spellings.length(words.ids[word]);
    for (int offset = 1; offset < offsets; offset++) {
      walk.start();
      walk.leaveWildcards();
      follow(words, word, offset, STARTS_IN_NAME);
      addReached(word + 1, STARTS_IN_NAME);
      joinNextWords(words, word, STARTS_IN_NAME);
    }
  }

  /** A space before the next word spares most words a closer look. */
  private static boolean mayJoin(Words words, int word) {
    return word + 1 < words.size() && words.text()[Math.max(1, words.start(word + 1)) - 1] != ' ';
  }

  private static boolean isGuessedName(WordIds spellings, int id) {
    return (spellings.marks(id) & WordSink.GUESSED_NAME) != 0;
  }

  /** Adds the terms that go on from the end of a word through the words after it. */
  private void joinNextWords(Words words, int first, int startEdge) {
    for (int word = first + 1; word < words.size() && walk.size() > 0 && gaps != null; word++) {
      byte[] gap = gaps.between(words.text(), words.end(word - 1), words.start(word));
      if (gap == null) {
        return;
      }
      walk.cross(gap);
      follow(words, word, 0, startEdge);
      addReached(word + 1, startEdge);
    }
  }

  /** Follows a word from an offset on. In a guessed name it adds each term that ends on the way. */
  private void follow(Words words, int word, int offset, int startEdge) {
    WordIds spellings = words.spellings;
    int id = words.ids[word];
    byte[] text = spellings.text().array();
    int at = spellings.start(id) + offset;
    int end = spellings.start(id) + spellings.length(id);
    for (; isGuessedName(spellings, id) && at < end - 1; at++) {
      walk.follow(text, at, at + 1);
      addReached(word + 1, startEdge | ENDS_IN_NAME);
    }
    walk.follow(text, at, end);
  }

  private void addReached(int nextWord, int edges) {
    for (int i = 0; i < walk.size(); i++) {
      int term = walk.key(i);
      // A wildcard runs to the end of its word, or it would match a name at every character.
      if (term != Trie.NONE && ((edges & ENDS_IN_NAME) == 0 || !trie.hasWildcard(term))) {
        add(term, nextWord, edges);
      }
    }
  }

  private void add(int term, int nextWord, int edges) {
    if (term != Trie.NONE) {
      int[] items = listed.reserve(3);
      items[listed.size++] = term;
      items[listed.size++] = nextWord;
      items[listed.size++] = edges;
    }
  }

  /** See {@link Tokenizer.Sink#forgetIds}. */
  void forgetIds() {
    Arrays.fill(known, 0);
    Arrays.fill(startsNothing, 0);
    termLists.size = 0;
  }
}
