package dev.wordmill.words.lists;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.tokenize.WordIds;
import dev.wordmill.words.text.Utf8;
import dev.wordmill.work.UnsignedBytes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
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

  /** Ends a term that takes any ending. No word holds it. */
  public static final char ANY_ENDING = '\n';

  /** No phrase goes on in this way. */
  static final long NO_STEP = 0;

  private static final long GOES_ON = Long.MIN_VALUE;
  private static final long ENDS_PHRASE = 1L << 62;
  private static final long FLAGS = GOES_ON | ENDS_PHRASE;

  final Trie terms;
  private final WordIds spellings = new WordIds();
  private final int mostWords;
  private final boolean spanTokens;

  /**
   * A hash table of the steps from a node by a term. Each is one long: the node, the term and two
   * flags. The node that it leads to is its own place plus one.
   */
  private final long[] steps;

  /** For each step that ends a phrase, the phrase's id. */
  private final int[] ids;

  /** For each term, the step from the root, which nearly every word asks for. */
  private final long[] firstSteps;

  /** The entries that have two forms: the number of the typed one, and of the finished one. */
  private final List<int[]> twoForms = new ArrayList<>();

  /** The numbers of the entries that have one form. */
  private final BitSet oneForm = new BitSet();

  /** Takes each entry's {@linkplain EntryForms forms}. Every form becomes a phrase. */
  public Phrases(List<List<String>> entries) {
    Set<String> spelled = new HashSet<>();
    entries.forEach(spelled::addAll);
    Set<String> distinctTerms = new HashSet<>();
    List<byte[]> sorted = new ArrayList<>();

    int longest = 1;
    for (String phrase : spelled) {
      List<String> ofPhrase = Arrays.asList(phrase.split(" ", -1));
      distinctTerms.addAll(ofPhrase);

      sorted.add(phrase.getBytes(UTF_8));
      // At worst each character is a word, as in Chinese.
      longest = Math.max(longest, phrase.codePointCount(0, phrase.length()));
    }
    mostWords = longest;
    spanTokens = spelled.stream().anyMatch(phrase -> phrase.indexOf(' ') >= 0);
    terms = new Trie(distinctTerms);
    sorted.sort(UnsignedBytes::compare);
    steps = new long[2 * stepsIn(sorted) + 1];
    ids = new int[steps.length];
    firstSteps = new long[terms.size()];
    for (byte[] phrase : sorted) {
      add(phrase, spellings.add(phrase, 0, phrase.length));
    }
    for (List<String> forms : entries) {
      int[] numbers =
          forms.stream()
              .map(form -> form.getBytes(UTF_8))
              .mapToInt(form -> numberOf(form, form.length))
              .toArray();
      if (numbers.length == 1) {
        oneForm.set(numbers[0]);
      } else {
        twoForms.add(numbers);
      }
    }
  }

  /** Whether some entry has two forms, so that not every phrase stands for an entry of its own. */
  public boolean hasTwoForms() {
    return !twoForms.isEmpty();
  }

  /**
   * Given the phrases that were found, the typed forms of the entries that were found in no form.
   */
  public BitSet absentEntries(BitSet found) {
    BitSet absent = (BitSet) oneForm.clone();
    for (int[] forms : twoForms) {
      if (!found.get(forms[1])) {
        absent.set(forms[0]);
      }
    }
    absent.andNot(found);
    return absent;
  }

  /** Sorted phrases that start alike are neighbours, so there are at most this many steps. */
  private static int stepsIn(List<byte[]> sorted) {
    int steps = 0;
    byte[] previous = {};
    for (byte[] phrase : sorted) {
      steps++;
      for (int at = UnsignedBytes.commonPrefix(previous, phrase, 0, phrase.length);
          at < phrase.length;
          at++) {
        steps += phrase[at] == ' ' ? 1 : 0;
      }
      previous = phrase;
    }
    return steps;
  }

  private void add(byte[] phrase, int id) {
    int node = ROOT;
    for (int start = 0, end = 0; end <= phrase.length; end++) {
      if (end == phrase.length || phrase[end] == ' ') {
        int term = terms.find(phrase, start, end - start);
        int at = find(keyOf(node, term));
        steps[at] |= keyOf(node, term) | (end == phrase.length ? ENDS_PHRASE : GOES_ON);
        ids[at] = end == phrase.length ? id : ids[at];
        firstSteps[term] = node == ROOT ? stepAt(at) : firstSteps[term];
        node = at + 1;
        start = end + 1;
      }
    }
  }

  private static long keyOf(int node, int term) {
    return (long) node << 31 | term;
  }

  private int homeOf(long key) {
    long mixed = key * 0x9E3779B97F4A7C15L;
    return (int)
        (((((mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L) >>> 32) * steps.length) >>> 32);
  }

  private int find(long key) {
    int at = homeOf(key);
    while (steps[at] != 0 && (steps[at] & ~FLAGS) != key) {
      at = at + 1 == steps.length ? 0 : at + 1;
    }
    return at;
  }

  private long stepAt(int at) {
    return steps[at] == 0 ? NO_STEP : (steps[at] & FLAGS) | (at + 1L);
  }

  /** Where a term leads from a node: {@link #NO_STEP}, or a long to ask the methods below about. */
  long step(int node, int term) {
    if (term == Trie.NONE) {
      return NO_STEP;
    }
    return node == ROOT ? firstSteps[term] : stepAt(find(keyOf(node, term)));
  }

  /**
   * Takes many steps at once. Each try is four ints, of which the first is a node and the last a
   * term. All slots are fetched before any is used, so that the waits for memory overlap.
   */
  void stepAll(int[] tries, int count, long[] taken) {
    for (int i = 0; i < count; i++) {
      taken[i] = tries[4 * i] == ROOT ? 0 : homeOf(keyOf(tries[4 * i], tries[4 * i + 3]));
    }
    for (int i = 0; i < count; i++) {
      taken[i] = steps[(int) taken[i]];
    }
    for (int i = 0; i < count; i++) {
      boolean isAbsent = taken[i] == 0 && tries[4 * i] != ROOT;
      taken[i] = isAbsent ? NO_STEP : step(tries[4 * i], tries[4 * i + 3]);
    }
  }

  /** The shortest term with an open ending that this stretch starts with, or {@link Trie#NONE}. */
  int openEndedTermAt(byte[] text, int from, int to) {
    for (int node = Trie.ROOT, at = from; node != Trie.NONE; at++) {
      int open = terms.child(node, (byte) ANY_ENDING);
      if (open != Trie.NONE) {
        return terms.keyAt(open);
      }
      node = at < to ? terms.child(node, text[at]) : Trie.NONE;
    }
    return Trie.NONE;
  }

  static boolean endsPhrase(long step) {
    return (step & ENDS_PHRASE) != 0;
  }

  static int nodeOf(long step) {
    return (int) step;
  }

  /** The id in {@link #spellings} of the phrase that ends with this step, or 0. */
  int idOf(long step) {
    return endsPhrase(step) ? ids[nodeOf(step) - 1] : 0;
  }

  boolean hasSeveralCharacters(int id) {
    int second = spellings.start(id) + Utf8.width(spellings.text().get(spellings.start(id)));
    return second < spellings.start(id) + spellings.length(id)
        && spellings.text().get(second) != ANY_ENDING;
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
    return spanTokens;
  }

  /** A match that starts in one token ends within so many words of the following tokens. */
  public int overlap() {
    return spanTokens ? lookBehind() : 0;
  }

  /** A match starts at most so many words before its last. */
  public int lookBehind() {
    return mostWords - 1;
  }
}
