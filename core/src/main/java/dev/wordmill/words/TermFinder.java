package dev.wordmill.words;

import dev.wordmill.tokenize.Tokenizer;
import dev.wordmill.tokenize.WordIds;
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
 * is not {@code in to}. Those, and the terms that take any ending, are a word's <em>further</em>
 * terms.
 */
final class TermFinder {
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
    int node = walk(Trie.ROOT, spellings, id, 0);
    int facts = IS_KNOWN | (furtherTerms.size > before ? HAS_FURTHER_TERMS : 0);
    furtherTerms.size = before;
    furtherEnds.size = before;
    if (node != Trie.NONE) {
      facts |=
          (trie.keyAt(node) + 1)
              | (gaps != null && trie.hasChildren(node) ? STARTS_LONGER_TERM : 0);
    }
    known[id] = facts;
    return facts;
  }

  private void addFurtherTerms(Words words, int first) {
    int node = walk(Trie.ROOT, words.spellings, words.ids[first], first + 1);
    for (int word = first + 1; word < words.size() && node != Trie.NONE && gaps != null; word++) {
      byte[] gap = gaps.between(words.text(), words.end(word - 1), words.start(word));
      if (gap == null) {
        return;
      }
      node = walk(node, gap, 0, gap.length, word + 1);
      node = walk(node, words.spellings, words.ids[word], word + 1);
      if (node != Trie.NONE) {
        add(trie.keyAt(node), word + 1);
      }
    }
  }

  private int walk(int from, WordIds spellings, int id, int nextWord) {
    int start = spellings.start(id);
    return walk(from, spellings.text().array(), start, start + spellings.length(id), nextWord);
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
      add(trie.keyAt(open), nextWord);
    }
  }

  private void add(int term, int nextWord) {
    if (term != Trie.NONE) {
      furtherTerms.add(term);
      furtherEnds.add(nextWord);
    }
  }

  /** See {@link Tokenizer.Sink#forgetIds}. */
  void forgetIds() {
    Arrays.fill(known, 0);
  }
}
