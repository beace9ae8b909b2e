package dev.wordmill.words;

import static java.util.Objects.requireNonNull;

import dev.wordmill.input.ChunkReader;
import dev.wordmill.tokenize.Tokenizer;
import dev.wordmill.tokenize.WordIds;
import dev.wordmill.tokenize.Words;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds {@link Phrases} in a stream of words, overlaps included. One per thread.
 *
 * <p>A match is whole words that spell the phrase. Between two of them the phrase has either a
 * space, which stands for anything, or the very {@linkplain Gaps gap} of the text. So it does not
 * matter how 改革开放 is cut, {@code covid-19} needs its hyphen, and {@code into} is not {@code in to}.
 *
 * <p>A match that has begun is a <em>state</em>: the node that its whole terms have led to, and the
 * place that it has reached within the next term.
 */
public final class PhraseMatcher {
  // What is remembered of a word, in place of the node to which it leads in the trie of terms.
  private static final int NOT_SEEN = 0;
  private static final int NEEDS_WALK = -2;

  private final Phrases phrases;
  private final Trie terms;
  private final boolean takesAnyEnding;
  private final @Nullable Gaps gaps;
  private int[] termNodes = {};

  private States open = new States();
  private States next = new States();
  private int previousEnd;

  // The state that walk has arrived at.
  private int node;
  private int inTerm;

  /** {@code gaps} is null if words are never joined, as the matches of a pattern are not. */
  PhraseMatcher(Phrases phrases, boolean takesAnyEnding, @Nullable Gaps gaps) {
    this.phrases = phrases;
    this.terms = phrases.terms;
    this.takesAnyEnding = takesAnyEnding;
    this.gaps = gaps;
  }

  /** Goes through the new words of a batch, and gives the sink each match that ends among them. */
  public void find(Words words, boolean mayStartMatch, Sink sink) throws IOException {
    if (termNodes.length < words.spellings.size()) {
      termNodes = Arrays.copyOf(termNodes, words.spellings.size() * 3 / 2);
    }
    int[] ids = words.ids;
    int[] known = termNodes;
    for (int word = words.from(); word < words.size() && (mayStartMatch || isOpen()); word++) {
      if (known[ids[word]] != Trie.NONE || open.size > 0) {
        advance(words, word, mayStartMatch, sink);
      }
    }
  }

  private void advance(Words words, int word, boolean mayStartMatch, Sink sink) throws IOException {
    int id = words.ids[word];
    if (termNodes[id] == NOT_SEEN) {
      termNodes[id] = termNodeOf(words.spellings, id);
    }
    next.size = 0;
    for (int i = 0; i < open.size; i++) {
      int length = open.lengths[i] + 1;
      if (open.inTerms[i] == Trie.ROOT) {
        startTerm(open.nodes[i], length, words, word, sink);
      } else {
        byte[] gap = requireNonNull(gaps).between(words.text(), previousEnd, words.start(word));
        node = open.nodes[i];
        inTerm = open.inTerms[i];
        if (gap != null && walk(gap, 0, gap.length) && walk(words.spellings, id)) {
          arrive(length, words, word, sink);
        }
      }
    }
    if (mayStartMatch) {
      startTerm(Phrases.ROOT, 1, words, word, sink);
    }
    States before = open;
    open = next;
    next = before;
    previousEnd = words.end(word);
  }

  private int termNodeOf(WordIds spellings, int id) {
    byte[] text = spellings.text().array();
    int reached = Trie.ROOT;
    for (int at = spellings.start(id), end = at + spellings.length(id); at < end; at++) {
      // Where any ending will do, a word may match before its end, which only a walk can tell.
      if (text[at] == ' ' || (takesAnyEnding && terms.keyAt(reached) != Trie.NONE)) {
        return NEEDS_WALK;
      }
      reached = terms.child(reached, text[at]);
      if (reached == Trie.NONE) {
        break;
      }
    }
    return reached;
  }

  private void startTerm(int from, int length, Words words, int word, Sink sink)
      throws IOException {
    node = from;
    inTerm = termNodes[words.ids[word]];
    if (inTerm == NEEDS_WALK) {
      inTerm = Trie.ROOT;
      walk(words.spellings, words.ids[word]);
    }
    if (inTerm != Trie.NONE) {
      arrive(length, words, word, sink);
    }
  }

  private boolean walk(WordIds spellings, int id) {
    return walk(spellings.text().array(), spellings.start(id), spellings.length(id));
  }

  /** Moves the state on byte by byte, and returns whether any phrase goes that way. */
  private boolean walk(byte[] bytes, int offset, int length) {
    for (int at = offset; at < offset + length && inTerm != Trie.NONE; at++) {
      if (takesAnyEnding && Phrases.idOf(phrases.step(node, terms.keyAt(inTerm))) != 0) {
        break;
      }
      if (bytes[at] == ' ') {
        long step = phrases.step(node, terms.keyAt(inTerm));
        node = Phrases.nodeOf(step);
        inTerm = Phrases.goesOn(step) ? Trie.ROOT : Trie.NONE;
      } else {
        inTerm = terms.child(inTerm, bytes[at]);
      }
    }
    return inTerm != Trie.NONE;
  }

  /** A word has ended in the present state. The term may end there too, or go on in its token. */
  private void arrive(int length, Words words, int word, Sink sink) throws IOException {
    long step = phrases.step(node, terms.keyAt(inTerm));
    if (Phrases.goesOn(step)) {
      next.add(Phrases.nodeOf(step), Trie.ROOT, length);
    }
    boolean endsSearch = takesAnyEnding && Phrases.idOf(step) != 0;
    if (gaps != null
        && !ChunkReader.isSeparator(words.text()[words.end(word)])
        && terms.hasChildren(inTerm)
        && !endsSearch) {
      next.add(node, inTerm, length);
    }
    if (Phrases.idOf(step) != 0) {
      sink.match(Phrases.idOf(step), word + 1 - length, word);
    }
  }

  /** Whether a match has begun that later words may finish. */
  public boolean isOpen() {
    return open.size > 0;
  }

  /** Forgets the matches that have begun. */
  public void reset() {
    open.size = 0;
  }

  /** See {@link Tokenizer.Sink#forgetIds}. */
  public void forgetIds() {
    Arrays.fill(termNodes, NOT_SEEN);
  }

  /** Takes matches, in the order of their ends. */
  @FunctionalInterface
  public interface Sink {
    /**
     * @param id the phrase in {@link Phrases#spellings}
     * @param first the index of its first word in the batch, which may have dropped it by now
     */
    void match(int id, int first, int last) throws IOException;
  }

  /** The states of matches that have begun, each with its number of words so far. */
  private static final class States {
    int[] nodes = new int[4];
    int[] inTerms = new int[4];
    int[] lengths = new int[4];
    int size;

    void add(int node, int inTerm, int length) {
      if (size == nodes.length) {
        nodes = Arrays.copyOf(nodes, 2 * size);
        inTerms = Arrays.copyOf(inTerms, 2 * size);
        lengths = Arrays.copyOf(lengths, 2 * size);
      }
      nodes[size] = node;
      inTerms[size] = inTerm;
      lengths[size++] = length;
    }
  }
}
