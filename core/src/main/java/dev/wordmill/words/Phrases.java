package dev.wordmill.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.tokenize.WordIds;
import dev.wordmill.work.UnsignedBytes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/**
 * The words and phrases that are looked for, spelled like the text and numbered from 0 in the order
 * of their bytes. Immutable. {@link PhraseMatcher} says what matches one.
 *
 * <p>A phrase is a row of <em>terms</em>, which are what stands between its spaces. The distinct
 * terms are in a trie of bytes, and the phrases in a trie of terms. So once a word is known to be a
 * term, following it costs one lookup, however long the word and the list are.
 */
public final class Phrases {
  /** The most words of one phrase. */
  public static final int MOST_WORDS = 100;

  /** The node of the trie of terms at which every phrase starts. */
  static final int ROOT = 0;

  /** No phrase goes on in this way. */
  static final long NO_STEP = 0;

  private static final long GOES_ON = Long.MIN_VALUE;

  final Trie terms;
  private final WordIds spellings = new WordIds();
  private final int mostWords;

  /** A hash table of the steps: a node and a term, and then what {@link #step} returns. */
  private final long[] steps;

  private final int shift;

  Phrases(Set<String> spelled) {
    Set<String> distinctTerms = new HashSet<>();
    List<byte[]> sorted = new ArrayList<>();
    int allTerms = 0;
    int longest = 1;
    for (String phrase : spelled) {
      List<String> ofPhrase = Arrays.asList(phrase.split(" ", -1));
      distinctTerms.addAll(ofPhrase);
      allTerms += ofPhrase.size();
      sorted.add(phrase.getBytes(UTF_8));
      // At worst each character is a word, as in Chinese. One term always lies in one token.
      longest =
          Math.max(longest, ofPhrase.size() > 1 ? phrase.codePointCount(0, phrase.length()) : 1);
    }
    mostWords = longest;
    terms = new Trie(distinctTerms);
    steps = new long[2 * Integer.highestOneBit(3 * allTerms + 2)];
    shift = Long.numberOfLeadingZeros(steps.length / 2) + 1;
    sorted.sort(UnsignedBytes::compare);
    int nodes = ROOT + 1;
    for (byte[] phrase : sorted) {
      nodes = add(phrase, spellings.add(phrase, 0, phrase.length), nodes);
    }
  }

  /** Returns how many nodes there are afterwards. */
  private int add(byte[] phrase, int id, int nodesBefore) {
    int nodes = nodesBefore;
    int node = ROOT;
    for (int start = 0, end = 0; end <= phrase.length; end++) {
      if (end == phrase.length || phrase[end] == ' ') {
        long key = keyOf(node, terms.find(phrase, start, end - start));
        int at = find(key);
        steps[at] = key;
        steps[at + 1] |= steps[at + 1] == NO_STEP ? nodes++ : 0;
        steps[at + 1] |= end == phrase.length ? (long) id << 32 : GOES_ON;
        node = nodeOf(steps[at + 1]);
        start = end + 1;
      }
    }
    return nodes;
  }

  private static long keyOf(int node, int term) {
    return (long) node << 32 | (term + 1L);
  }

  private int find(long key) {
    long mixed = key * 0x9E3779B97F4A7C15L;
    int at = 2 * (int) (((mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L) >>> shift);
    while (steps[at] != key && steps[at] != 0) {
      at = (at + 2) & (steps.length - 1);
    }
    return at;
  }

  /** Where a term leads from a node: {@link #NO_STEP}, or a long for the next three methods. */
  long step(int node, int term) {
    return term == Trie.NONE ? NO_STEP : steps[find(keyOf(node, term)) + 1];
  }

  static int nodeOf(long step) {
    return (int) step;
  }

  /** The id in {@link #spellings} of the phrase that ends with this step, or 0. */
  static int idOf(long step) {
    return (int) (step >>> 32) & Integer.MAX_VALUE;
  }

  static boolean goesOn(long step) {
    return step < 0;
  }

  /** The phrases, each with an id that is one more than its number. Nobody may add to them. */
  public WordIds spellings() {
    return spellings;
  }

  public int size() {
    return spellings.size() - 1;
  }

  /** As UTF-8. */
  public byte[] get(int number) {
    return spellings.bytes(number + 1);
  }

  public String text(int number) {
    return new String(get(number), UTF_8);
  }

  /** The number of the phrase with this spelling, or -1. */
  public int numberOf(byte[] phrase, int length) {
    long step = NO_STEP;
    for (int start = 0, end = 0; end <= length; end++) {
      if (end == length || phrase[end] == ' ') {
        step = step(nodeOf(step), terms.find(phrase, start, end - start));
        if (step == NO_STEP) {
          break;
        }
        start = end + 1;
      }
    }
    return idOf(step) - 1;
  }

  /** All of them in order, apart by line feeds. */
  public String lines() {
    StringJoiner lines = new StringJoiner("\n");
    for (int number = 0; number < size(); number++) {
      lines.add(text(number));
    }
    return lines.toString();
  }

  /** Whether one has a space, so that finding it takes the tokens in their order. */
  public boolean spanTokens() {
    return mostWords > 1;
  }

  /** A match that starts in one token ends within so many words of the following tokens. */
  public int overlap() {
    return mostWords - 1;
  }
}
