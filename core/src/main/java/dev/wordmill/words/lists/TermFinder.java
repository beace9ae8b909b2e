package dev.wordmill.words.lists;

import dev.wordmill.input.ChunkReader;
import dev.wordmill.tokenize.Tokenizer;
import dev.wordmill.tokenize.WordIds;
import dev.wordmill.tokenize.WordSink;
import dev.wordmill.tokenize.Words;
import dev.wordmill.work.IntList;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@linkplain Phrases terms} of a list among words. One per thread.
 *
 * <p>Which terms a word is, wildcards included, is settled once for each distinct word, and is
 * remembered by its number as its <em>facts</em>. Most words are one term or none, and their facts
 * are <em>plain</em>.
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

  /** Facts are plain if the first of these flags is set, and no other. */
  private static final int TELLING_FLAGS =
      IS_KNOWN | STARTS_LONGER_TERM | IS_NAME | HAS_SEVERAL_TERMS;

  /** In place of a term: ask {@link #listTerms} about this word. It also marks the batch's end. */
  static final int NEEDS_CARE = -2;

  /** For each word that has been {@linkplain #read read}, its one term or {@link Trie#NONE}. */
  int[] termAt = {};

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

  /** Room to list the words of a batch whose facts are not plain. */
  private int[] unusual = {};

  private @Nullable BitSet onlyTerms;

  /** {@code gaps} is null if words are never joined, as the matches of a pattern are not. */
  TermFinder(Trie trie, @Nullable Gaps gaps, WordFilter filter) {
    this.trie = trie;
    this.walk = new TrieWalk(trie);
    this.gaps = gaps;
    this.filter = filter;
  }

  /** Has all other terms ignored, except in guessed names. Call it before any word is read. */
  void findOnly(BitSet terms) {
    onlyTerms = terms;
  }

  /**
   * Fills {@link #termAt} from a word of the batch on, and lists the words at which a term may
   * start. Those are looked at in loops so short that their cache misses overlap.
   */
  void read(Words words, int from, IntList candidates) {
    if (known.length < words.spellings.size()) {
      known = Arrays.copyOf(known, words.spellings.size() * 3 / 2);
      startsNothing = Arrays.copyOf(startsNothing, known.length / Long.SIZE + 1);
    }
    if (termAt.length <= words.size()) {
      termAt = new int[words.ids.length + 1];
      unusual = new int[termAt.length];
    }
    Arrays.fill(termAt, from, words.size(), Trie.NONE);
    termAt[words.size()] = NEEDS_CARE;
    candidates.size = 0;
    int[] places = candidates.reserve(words.size() - from + 1);
    int count = listCandidates(words.ids, from, words.size(), places);
    candidates.size = count;
    for (int i = 0, left = notePlainTerms(words.ids, places, count); i < left; i++) {
      termAt[unusual[i]] = judge(words, unusual[i]);
    }
  }

  /** Lists the words whose facts are not plain, or not known yet, and returns how many they are. */
  private int notePlainTerms(int[] ids, int[] places, int count) {
    int[] unusual = this.unusual;
    int[] known = this.known;
    int[] termAt = this.termAt;
    for (int i = 0; i < count; i++) {
      termAt[places[i]] = known[ids[places[i]]];
    }
    int left = 0;
    for (int i = 0; i < count; i++) {
      int word = places[i];
      int facts = termAt[word];
      termAt[word] = termOf(facts);
      unusual[left] = word;
      left += -((facts & TELLING_FLAGS) ^ IS_KNOWN) >>> 31;
    }
    return left;
  }

  /** 1 for {@link #NEEDS_CARE} and 0 for any term or none, for loops without branches. */
  static int needsCareBit(int term) {
    return (term - Trie.NONE) >>> 31;
  }

  /** This is the only loop that sees every word of the text, and it has no branch. */
  private int listCandidates(int[] ids, int from, int to, int[] places) {
    long[] bits = startsNothing;
    int count = 0;
    for (int word = from; word < to; word++) {
      places[count] = word;
      count += (int) (~bits[ids[word] >>> 6] >>> ids[word]) & 1;
    }
    return count;
  }

  /** What {@link #termAt} holds for a word that is new, or whose facts are not plain. */
  private int judge(Words words, int word) {
    int id = words.ids[word];
    int facts = known[id] != 0 ? known[id] : learn(words.spellings, id);
    boolean needsCare =
        (facts & (IS_NAME | HAS_SEVERAL_TERMS)) != 0
            || ((facts & STARTS_LONGER_TERM) != 0 && mayJoin(words, word));
    return needsCare ? NEEDS_CARE : termOf(facts);
  }

  /** Whether a term may start at a word of any vocabulary, or inside it. */
  boolean mayStartAt(WordIds vocabulary, int id) {
    return findFacts(vocabulary, id) != IS_KNOWN;
  }

  /** It may be {@link Trie#NONE}. */
  private static int termOf(int facts) {
    return (facts >>> FLAG_BITS) - 1;
  }

  /** Whether the filters would remove a word that is some term. */
  boolean isFiltered(Words words, int word) {
    return (known[words.ids[word]] & IS_FILTERED) != 0;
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
    if (onlyTerms != null && (facts & IS_NAME) == 0) {
      keepListed(onlyTerms);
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

  private void keepListed(BitSet terms) {
    int all = listed.size;
    listed.size = 0;
    for (int i = 0; i < all; i += 3) {
      add(terms.get(listed.items[i]) ? listed.items[i] : Trie.NONE, 0, 0);
    }
  }

  /** Fills {@link #listed} with the terms that match all of these bytes. */
  void listTermsOf(byte[] text, int from, int to, int nextWord) {
    listed.size = 0;
    walk.startWith(text, from, to);
    addReached(nextWord, 0);
  }

  /** Fills {@link #listed} with all the terms that start at a word or inside it. */
  void listTerms(Words words, int word) {
    int facts = known[words.ids[word]];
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

  /** A look at the ends of the gap after it spares most words a closer one. */
  private boolean mayJoin(Words words, int word) {
    if (word + 1 == words.size()) {
      return false;
    }
    int from = words.end(word);
    int to = words.start(word + 1);
    byte[] text = words.text();
    // Normalising never changes an ASCII character at the end of a gap.
    return from >= to
        || ((text[to - 1] < 0 || trie.holds(text[to - 1])) && !ChunkReader.isSeparator(text[from]));
  }

  static boolean isGuessedName(WordIds spellings, int id) {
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
