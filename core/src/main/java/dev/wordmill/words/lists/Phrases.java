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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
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

  final Trie terms;
  final StepTable steps;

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
    // The entries come nearly sorted, and to keep their order makes the sorting quick.
    Set<String> spelled = new LinkedHashSet<>();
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
    steps = new StepTable(stepsIn(sorted), terms.size());
    addSteps(sorted);
    for (byte[] phrase : sorted) {
      String entry = new String(phrase, UTF_8);
      entries.add(entry);
      int id = entries.size();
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
    int typed = idOfEntry(forms.get(0)) - 1;
    // An entry with a wildcard is never a row, not even one with a zero.
    if (!hasWildcard(typed + 1)) {
      if (forms.size() == 1) {
        oneForm.set(typed);
      } else {
        twoForms.add(new int[] {typed, idOfEntry(forms.get(1)) - 1});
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

  /**
   * Adds the first terms of all phrases, then their second ones, and so on. A text takes the early
   * steps most often, and what comes first into the table is found at the first probe.
   */
  private void addSteps(List<byte[]> phrases) {
    int[] nodes = new int[phrases.size()];
    int[] starts = new int[phrases.size()];
    int[] open = IntStream.range(0, phrases.size()).toArray();
    for (int count = open.length, left; count > 0; count = left) {
      left = 0;
      for (int i = 0; i < count; i++) {
        int number = open[i];
        byte[] phrase = phrases.get(number);
        int end = starts[number];
        while (end < phrase.length && phrase[end] != ' ') {
          end++;
        }
        int term = terms.find(phrase, starts[number], end - starts[number]);
        nodes[number] = steps.add(nodes[number], term, end == phrase.length ? number + 1 : 0);
        if (end - starts[number] < phrase.length) {
          termsOfLongerPhrases.set(term);
        }
        starts[number] = end + 1;
        if (end < phrase.length) {
          open[left++] = number;
        }
      }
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
    long step = StepTable.NO_STEP;
    for (int start = 0, end = 0; end <= length; end++) {
      if (end == length || phrase[end] == ' ') {
        step = steps.take(StepTable.nodeOf(step), terms.find(phrase, start, end - start));
        if (step == StepTable.NO_STEP) {
          break;
        }
        start = end + 1;
      }
    }
    return steps.idOf(step);
  }

  /**
   * The numbers of the phrases or categories that match all of a saved word or n-gram, each of
   * whose words is taken for one term.
   */
  public BitSet matching(byte[] entry, int from, int to) {
    BitSet numbers = new BitSet();
    addMatching(StepTable.ROOT, entry, from, to, numbers);
    return numbers;
  }

  private void addMatching(int node, byte[] entry, int from, int to, BitSet numbers) {
    int end = from;
    while (end < to && entry[end] != ' ') {
      end++;
    }
    IntList found = terms.findAll(entry, from, end - from);
    for (int i = 0; i < found.size; i++) {
      long step = steps.take(node, found.items[i]);
      if (end < to && StepTable.goesOn(step)) {
        addMatching(StepTable.nodeOf(step), entry, end + 1, to, numbers);
      } else if (end == to && StepTable.endsPhrase(step)) {
        for (int id :
            names != null ? categoriesOf[steps.idOf(step)] : new int[] {steps.idOf(step)}) {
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
