package dev.wordmill.words.lists;

import dev.wordmill.tokenize.Tokenizer;
import dev.wordmill.tokenize.WordIds;
import dev.wordmill.tokenize.WordSink;
import dev.wordmill.tokenize.Words;
import dev.wordmill.work.IntList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@linkplain Phrases terms} of a list in a batch of words. One per thread.
 *
 * <p>Most terms are one word, and what each distinct word spells is remembered by its number. A
 * term may also be several words of one token, if it has the very {@linkplain Gaps gaps} of the
 * text: so it does not matter how 改革开放 is cut, {@code covid-19} needs its hyphen, and {@code into}
 * is not {@code in to}. Those, the terms that take any ending, and those that start or end inside a
 * guessed name, are a word's <em>further</em> terms.
 */
final class TermFinder {
  // The edges of a further term that lie inside a guessed name.
  static final int STARTS_IN_NAME = 1;
  static final int ENDS_IN_NAME = 2;

  // What is remembered of a word: these flags, and below them the term that it is, plus one.
  private static final int IS_KNOWN = 1 << 30;
  private static final int STARTS_LONGER_TERM = 1 << 29;
  private static final int HAS_FURTHER_TERMS = 1 << 28;
  private static final int TERM_BITS = HAS_FURTHER_TERMS - 1;

  /** The term that each word is by itself, or {@link Trie#NONE}. */
  int[] terms = {};

  /**
   * The further terms that start at word i are those from {@code firstFurther[i]} up to the next.
   */
  int[] firstFurther = {};

  final IntList furtherTerms = new IntList();

  /** For each further term, the word that follows it. */
  final IntList furtherEnds = new IntList();

  /** For each further term, those of its edges that lie inside a name. */
  final IntList furtherEdges = new IntList();

  /** {@link #STARTS_IN_NAME} while terms are followed from inside a name, and otherwise 0. */
  private int startEdge;

  private final Trie trie;
  private final @Nullable Gaps gaps;
  private int[] known = {};

  /** {@code gaps} is null if words are never joined, as the matches of a pattern are not. */
  TermFinder(Trie trie, @Nullable Gaps gaps) {
    this.trie = trie;
    this.gaps = gaps;
  }

  /** Looks at the words of the batch from {@code from} on. */
  void find(Words words, int from) {
    if (known.length < words.spellings.size()) {
      known = Arrays.copyOf(known, words.spellings.size() * 3 / 2);
    }
    if (terms.length <= words.size()) {
      terms = new int[words.ids.length + 1];
      firstFurther = new int[terms.length + 1];
    }
    furtherTerms.size = 0;
    furtherEnds.size = 0;
    furtherEdges.size = 0;
    int[] ids = words.ids;
    byte[] text = words.text();
    int size = words.size();
    for (int word = from; word < size; word++) {
      int facts = known[ids[word]];
      if (facts == 0) {
        facts = learn(words.spellings, ids[word]);
      }
      terms[word] = (facts & TERM_BITS) - 1;
      firstFurther[word] = furtherTerms.size;
      // All ones unless a space stands just before the next word. It spares most words a closer
      // look.
      int mayBeJoined =
          word + 1 < size ? (text[Math.max(1, words.start(word + 1)) - 1] == ' ' ? 0 : -1) : 0;
      if ((facts & (HAS_FURTHER_TERMS | (STARTS_LONGER_TERM & mayBeJoined))) != 0) {
        addFurtherTerms(words, word);
      }
    }
    terms[size] = Trie.NONE;
    firstFurther[size] = furtherTerms.size;
    firstFurther[size + 1] = furtherTerms.size;
  }

  private int learn(WordIds spellings, int id) {
    int before = furtherTerms.size;
    int node = walk(Trie.ROOT, spellings, id, 0, 0);
    int facts =
        IS_KNOWN
            | (furtherTerms.size > before || isGuessedName(spellings, id) ? HAS_FURTHER_TERMS : 0);
    furtherTerms.size = before;
    furtherEnds.size = before;
    furtherEdges.size = before;
    if (node != Trie.NONE) {
      facts |=
          (trie.keyAt(node) + 1)
              | (gaps != null && trie.hasChildren(node) ? STARTS_LONGER_TERM : 0);
    }
    known[id] = facts;
    return facts;
  }

  private void addFurtherTerms(Words words, int first) {
    WordIds spellings = words.spellings;
    int id = words.ids[first];
    joinNextWords(walk(Trie.ROOT, spellings, id, 0, first + 1), words, first);
    if (isGuessedName(spellings, id)) {
      startEdge = STARTS_IN_NAME;
      // A start in the middle of a character leads nowhere in the trie.
      for (int offset = 1; offset < spellings.length(id); offset++) {
        int node = walk(Trie.ROOT, spellings, id, offset, first + 1);
        if (node != Trie.NONE) {
          add(trie.keyAt(node), first + 1, startEdge);
          joinNextWords(node, words, first);
        }
      }
      startEdge = 0;
    }
  }

  private static boolean isGuessedName(WordIds spellings, int id) {
    return (spellings.marks(id) & WordSink.GUESSED_NAME) != 0;
  }

  /** Adds the terms that go on from a node, at the end of a word, through the words after it. */
  private void joinNextWords(int from, Words words, int first) {
    int node = from;
    for (int word = first + 1; word < words.size() && node != Trie.NONE && gaps != null; word++) {
      byte[] gap = gaps.between(words.text(), words.end(word - 1), words.start(word));
      if (gap == null) {
        return;
      }
      node = walk(node, gap, 0, gap.length, word + 1);
      node = walk(node, words.spellings, words.ids[word], 0, word + 1);
      if (node != Trie.NONE) {
        add(trie.keyAt(node), word + 1, startEdge);
      }
    }
  }

  /** Follows a word from an offset on. In a guessed name it adds each term that ends on the way. */
  private int walk(int from, WordIds spellings, int id, int offset, int nextWord) {
    byte[] text = spellings.text().array();
    int start = spellings.start(id) + offset;
    int end = spellings.start(id) + spellings.length(id);
    if (isGuessedName(spellings, id)) {
      for (int at = start, node = from; at < end - 1 && node != Trie.NONE; at++) {
        node = trie.child(node, text[at]);
        if (node != Trie.NONE) {
          add(trie.keyAt(node), nextWord, startEdge | ENDS_IN_NAME);
        }
      }
    }
    return walk(from, text, start, end, nextWord);
  }

  /** Follows bytes through the trie, and adds each term with an open ending that it arrives at. */
  private int walk(int from, byte[] bytes, int start, int end, int nextWord) {
    int node = from;
    if (node == Trie.ROOT) {
      addIfOpenEnded(node, nextWord);
    }
    for (int at = start; at < end && node != Trie.NONE; at++) {
      node = trie.child(node, bytes[at]);
      if (node != Trie.NONE) {
        addIfOpenEnded(node, nextWord);
      }
    }
    return node;
  }

  private void addIfOpenEnded(int node, int nextWord) {
    int open = trie.child(node, (byte) Phrases.ANY_ENDING);
    if (open != Trie.NONE) {
      add(trie.keyAt(open), nextWord, startEdge);
    }
  }

  private void add(int term, int nextWord, int edges) {
    if (term != Trie.NONE) {
      furtherTerms.add(term);
      furtherEnds.add(nextWord);
      furtherEdges.add(edges);
    }
  }

  /** See {@link Tokenizer.Sink#forgetIds}. */
  void forgetIds() {
    Arrays.fill(known, 0);
  }
}
