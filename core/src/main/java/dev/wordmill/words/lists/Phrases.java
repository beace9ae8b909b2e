package dev.wordmill.words.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wordmill.tokenize.WordIds;
import dev.wordmill.work.IntList;
import dev.wordmill.work.UnsignedBytes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The words and phrases that are looked for, spelled like the text and numbered from 0 in the order
 * of their bytes. Immutable. {@link PhraseMatcher} says what matches one. If they are in
 * categories, it is the categories that are numbered and spelled.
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
  private static final long ENDS_PHRASE = 1L << 62;
  private static final long FLAGS = GOES_ON | ENDS_PHRASE;

  final Trie terms;

  /** The terms that are in a phrase with others. */
  final BitSet termsOfLongerPhrases = new BitSet();

  private final WordIds spellings = new WordIds();
  private final List<String> entries = new ArrayList<>();
  private final BitSet withWildcard = new BitSet();
  private final BitSet ofSeveralCharacters = new BitSet();

  /** The names of the categories, or null if there are none. */
  private final @Nullable Trie names;

  /** For each phrase's id, the ids of its categories. */
  private final int[][] categoriesOf;

  private final int mostWords;
  private final boolean spanTokens;

  /**
   * A hash table of the steps from a node by a term. Each is one long: the node, the term and two
   * flags. The node that it leads to is its own place plus one.
   */
  private final long[] steps;

  /** The slots that keys can be in. One more follows them. */
  private final int slotCount;

  /**
   * Four bits for each slot of {@link #steps}, of which each key sets one. This is small enough for
   * the processor's cache, and settles most tries that lead nowhere.
   */
  private final long[] mayBeStep;

  /** For each step that ends a phrase, the phrase's id. */
  private final int[] ids;

  /** For each term the step from the root, which nearly every word asks for. */
  private final long[] firstSteps;

  /** The entries that have two forms: the number of the typed one, and of the finished one. */
  private final List<int[]> twoForms = new ArrayList<>();

  /** The numbers of the entries that have one form. */
  private final BitSet oneForm = new BitSet();

  /** Takes each entry's {@linkplain EntryForms forms}. Every form becomes a phrase. */
  public Phrases(List<List<String>> listed) {
    this(listed, Collections.emptyMap());
  }

  /** Takes the spelled phrases of each category, by its name. */
  public static Phrases inCategories(Map<String, List<String>> categories) {
    return new Phrases(Collections.emptyList(), categories);
  }

  private Phrases(List<List<String>> listed, Map<String, List<String>> categories) {
    Set<String> spelled = new HashSet<>();
    listed.forEach(spelled::addAll);
    categories.values().forEach(spelled::addAll);
    Set<String> distinctTerms = new HashSet<>();
    List<byte[]> sorted = new ArrayList<>();

    int longest = 1;
    for (String phrase : spelled) {
      List<String> ofPhrase = Arrays.asList(phrase.split(" ", -1));
      distinctTerms.addAll(ofPhrase);

      sorted.add(phrase.getBytes(UTF_8));
      longest = Math.max(longest, mostWordsOf(phrase));
    }
    mostWords = longest;
    spanTokens = spelled.stream().anyMatch(phrase -> phrase.indexOf(' ') >= 0);
    terms = new Trie(distinctTerms);
    sorted.sort(UnsignedBytes::compare);
    slotCount = 2 * stepsIn(sorted) + 1;
    steps = new long[slotCount + 1];
    mayBeStep = new long[steps.length / 16 + 1];
    ids = new int[steps.length];
    firstSteps = new long[terms.size()];
    for (byte[] phrase : sorted) {
      String entry = new String(phrase, UTF_8);
      entries.add(entry);
      int id = entries.size();
      add(phrase, id);
      withWildcard.set(id, Wildcards.areIn(entry));
      String literal = withWildcard.get(id) ? Wildcards.fill(entry, "") : entry;
      ofSeveralCharacters.set(id, literal.codePointCount(0, literal.length()) > 1);
      if (categories.isEmpty()) {
        byte[] shown = entry.replace(Wildcards.ANY, '*').getBytes(UTF_8);
        spellings.add(shown, 0, shown.length);
      }
    }
    names = categories.isEmpty() ? null : new Trie(categories.keySet());
    categoriesOf = new int[names == null ? 0 : entries.size() + 1][0];
    for (int number = 0; names != null && number < names.size(); number++) {
      byte[] name = names.key(number);
      int category = spellings.add(name, 0, name.length);
      oneForm.set(number);
      for (String phrase : new HashSet<>(requireNonNull(categories.get(new String(name, UTF_8))))) {
        int id = idOfEntry(phrase);
        categoriesOf[id] = Arrays.copyOf(categoriesOf[id], categoriesOf[id].length + 1);
        categoriesOf[id][categoriesOf[id].length - 1] = category;
      }
    }
    listed.forEach(this::addForms);
  }

  /** Each character may be a word, as in Chinese, but no word ends between two letters of ASCII. */
  private static int mostWordsOf(String phrase) {
    int words = 0;
    for (int at = 0; at < phrase.length(); at++) {
      boolean goesOn =
          at > 0
              && Trie.isAsciiLetter(phrase.charAt(at - 1))
              && Trie.isAsciiLetter(phrase.charAt(at));
      words += goesOn || phrase.charAt(at) == ' ' ? 0 : 1;
    }
    return words;
  }

  private void addForms(List<String> forms) {
    int[] numbers = forms.stream().mapToInt(form -> idOfEntry(form) - 1).toArray();
    // An entry with a wildcard is never a row, not even one with a zero.
    if (!hasWildcard(numbers[0] + 1)) {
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
        int bit = bitOf(keyOf(node, term));
        mayBeStep[bit >>> 6] |= 1L << bit;
        int at = find(keyOf(node, term));
        steps[at] |= keyOf(node, term) | (end == phrase.length ? ENDS_PHRASE : GOES_ON);
        ids[at] = end == phrase.length ? id : ids[at];
        if (end - start < phrase.length) {
          termsOfLongerPhrases.set(term);
        }
        firstSteps[term] = node == ROOT ? stepAt(at) : firstSteps[term];
        node = at + 1;
        start = end + 1;
      }
    }
  }

  /** Names the step from a node by a term. From the root, that is the term itself. */
  static long keyOf(int node, int term) {
    return (long) node << 31 | term;
  }

  /** The key's bit in {@link #mayBeStep}. A quarter of that is its first slot. */
  private int bitOf(long key) {
    long mixed = key * 0x9E3779B97F4A7C15L;
    return (int) (((((mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L) >>> 32) * slotCount) >>> 30);
  }

  private int find(long key) {
    return find(key, bitOf(key) >>> 2);
  }

  private int find(long key, int home) {
    int at = home;
    while (holdsAnother(steps[at], key) < 0) {
      at = at + 1 == slotCount ? 0 : at + 1;
    }
    return at;
  }

  /** Negative if the slot is neither empty nor the key's own. */
  private static long holdsAnother(long slot, long key) {
    return -((slot & ~FLAGS) ^ key) & -(slot >>> 62);
  }

  private long stepAt(int at) {
    return stepOf(steps[at], at);
  }

  private static long stepOf(long slot, int at) {
    // The mask makes NO_STEP of an empty slot, without a branch.
    return ((slot & FLAGS) | (at + 1L)) & (-(slot >>> 62) >> 63);
  }

  /** Where a term leads from a node: {@link #NO_STEP}, or a long to ask the methods below about. */
  long step(int node, int term) {
    if (term == Trie.NONE) {
      return NO_STEP;
    }
    return node == ROOT ? firstSteps[term] : stepAt(find(keyOf(node, term)));
  }

  /** Replaces the keys of steps from the root by the steps. Those need no hash table. */
  void takeFirstSteps(Tries tries) {
    long[] keys = tries.steps;
    for (int i = 0; i < tries.size; i++) {
      keys[i] = firstSteps[(int) keys[i]];
    }
  }

  /**
   * The same for any keys. Each loop but the last is short and has no branch, so that the waits for
   * memory overlap.
   */
  void takeSteps(Tries tries) {
    long[] keys = tries.steps;
    int[] homes = tries.homes;
    long[] held = tries.held;
    int count = tries.size;
    for (int i = 0; i < count; i++) {
      homes[i] = bitOf(keys[i]);
    }
    for (int i = 0; i < count; i++) {
      int bit = homes[i];
      int isHopeless = (int) ((mayBeStep[bit >>> 6] >>> bit) & 1) - 1;
      // A hopeless key is sent to the slot that is always empty.
      homes[i] = (bit >>> 2 & ~isHopeless) | (slotCount & isHopeless);
    }
    for (int i = 0; i < count; i++) {
      held[i] = steps[homes[i]];
    }
    for (int i = 0, left = settle(tries); i < left; i++) {
      int at = tries.unsettled[i];
      keys[at] = stepAt(find(held[at], homes[at]));
    }
  }

  /**
   * Takes the steps that their first slot settles. Lists the others, which keep their keys in place
   * of what that slot held, and returns how many they are.
   */
  private static int settle(Tries tries) {
    long[] keys = tries.steps;
    long[] held = tries.held;
    int left = 0;
    for (int i = 0; i < tries.size; i++) {
      long slot = held[i];
      long key = keys[i];
      held[i] = key;
      keys[i] = stepOf(slot, tries.homes[i]);
      tries.unsettled[left] = i;
      left += (int) (holdsAnother(slot, key) >>> 63);
    }
    return left;
  }

  /** Replaces the nodes at which phrases have ended by the ids of those. */
  void toPhraseIds(int[] nodes, int count) {
    for (int i = 0; i < count; i++) {
      nodes[i] = ids[nodes[i] - 1];
    }
  }

  /** The ids of a phrase's categories. */
  int[] categoriesOf(int id) {
    return categoriesOf[id];
  }

  /** Makes of each match of a phrase one for each of its categories. */
  void toCategories(Matches ofPhrases, Matches ofCategories) {
    ofCategories.size = 0;
    for (int i = 0; i < ofPhrases.size; i++) {
      for (int category : categoriesOf[ofPhrases.ids[i]]) {
        ofCategories.add(category, ofPhrases.firsts[i], ofPhrases.lasts[i]);
      }
    }
  }

  static boolean endsPhrase(long step) {
    return (step & ENDS_PHRASE) != 0;
  }

  /** The same as 1 or 0, for loops without branches. */
  static int endsPhraseBit(long step) {
    return (int) (step >>> 62) & 1;
  }

  static int goesOnBit(long step) {
    return (int) (step >>> 63);
  }

  static long stepTo(int node, boolean endsPhrase, boolean goesOn) {
    return node | (endsPhrase ? ENDS_PHRASE : 0) | (goesOn ? GOES_ON : 0);
  }

  static int nodeOf(long step) {
    return (int) step;
  }

  /** The id of the phrase that ends with this step, or 0. */
  int idOf(long step) {
    return endsPhrase(step) ? ids[nodeOf(step) - 1] : 0;
  }

  boolean hasSeveralCharacters(int id) {
    return ofSeveralCharacters.get(id);
  }

  boolean hasWildcard(int id) {
    return withWildcard.get(id);
  }

  public boolean hasWildcards() {
    return !withWildcard.isEmpty();
  }

  public boolean hasCategories() {
    return names != null;
  }

  /**
   * Whether a count may have rows that {@link #spellings} lacks: the words that wildcards match.
   */
  public boolean hasOpenRows() {
    return hasWildcards() && !hasCategories();
  }

  /** The phrases themselves, even if they are in categories, with {@link Wildcards#ANY}. */
  public List<String> entries() {
    return Collections.unmodifiableList(entries);
  }

  static boolean goesOn(long step) {
    return step < 0;
  }

  /**
   * The phrases or categories, each with an id that is one more than its number. Nobody may add to
   * them.
   */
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

  /** The number of the category or of the phrase without a wildcard that is so spelled, or -1. */
  public int numberOf(byte[] row, int length) {
    return names != null ? names.find(row, 0, length) : idOfEntry(row, length) - 1;
  }

  private int idOfEntry(String phrase) {
    byte[] utf8 = phrase.getBytes(UTF_8);
    return idOfEntry(utf8, utf8.length);
  }

  private int idOfEntry(byte[] phrase, int length) {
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
    return idOf(step);
  }

  /**
   * The numbers of the phrases or categories that match all of a saved word or n-gram, each of
   * whose words is taken for one term.
   */
  public BitSet matching(byte[] entry, int from, int to) {
    BitSet numbers = new BitSet();
    addMatching(ROOT, entry, from, to, numbers);
    return numbers;
  }

  private void addMatching(int node, byte[] entry, int from, int to, BitSet numbers) {
    int end = from;
    while (end < to && entry[end] != ' ') {
      end++;
    }
    IntList found = terms.findAll(entry, from, end - from);
    for (int i = 0; i < found.size; i++) {
      long step = step(node, found.items[i]);
      if (end < to && goesOn(step)) {
        addMatching(nodeOf(step), entry, end + 1, to, numbers);
      } else if (end == to && endsPhrase(step)) {
        for (int id : names != null ? categoriesOf[idOf(step)] : new int[] {idOf(step)}) {
          numbers.set(id - 1);
        }
      }
    }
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
