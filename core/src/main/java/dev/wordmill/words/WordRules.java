package dev.wordmill.words;

import dev.wordmill.api.Api;
import dev.wordmill.api.Internal;
import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.tokenize.Tokens;
import dev.wordmill.words.chinese.HanWindow;
import dev.wordmill.words.lists.BuiltInStopWords;
import dev.wordmill.words.lists.DeadEntry;
import dev.wordmill.words.lists.Phrases;
import dev.wordmill.words.lists.WordLists;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How text becomes words, and which of them are left out. An immutable value that threads may
 * share. It is serialised with its word lists, for another process of the same release.
 */
@Api
public final class WordRules implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Where text is cut. */
  @Api
  public enum Split {
    /** At space, tab, CR, LF and form feed, as Hadoop's wordcount does. */
    WHITESPACE,
    /** At word boundaries, in any language. Punctuation is dropped and spelling normalised. */
    WORDS
  }

  /** What happens to capital letters. */
  @Api
  public enum Case {
    KEEP,
    LOWER
  }

  /** The language tags that {@link Builder#builtInStopWords} takes. */
  public static final List<String> BUILT_IN_STOP_WORDS = BuiltInStopWords.TAGS;

  /**
   * Goes up whenever {@link Split#WORDS} comes to cut some text differently. A result records it,
   * so that words which were cut in two ways are never added up.
   */
  private static final int CUT_REVISION = 2;

  /** Hadoop's rule: every token is a word, unchanged. */
  public static final WordRules WHITESPACE = builder().build();

  /** Lower-cased words in any language, none left out. */
  public static final WordRules WORDS = builder().split(Split.WORDS).build();

  private final Split split;
  private final String pattern;
  private final @Nullable Case chosenCase;
  private final String language;
  private final transient List<String> dictionary;
  private final transient List<String> stopWords;
  private final transient List<String> builtInStopWords;
  private final transient List<String> merged;
  private final transient List<String> only;
  private final transient List<String> keptWords;
  private final transient Categories categories;
  private final transient Morphology morphology;
  private final int minLength;
  private final boolean noNumbers;
  private final boolean hanWindows;

  private transient volatile @Nullable CompiledRules compiled;

  private WordRules(Builder builder) {
    split = builder.split;
    chosenCase = builder.letterCase;
    language = builder.language;
    dictionary = Collections.unmodifiableList(new ArrayList<>(builder.dictionary));
    stopWords = Collections.unmodifiableList(new ArrayList<>(builder.stopWords));
    builtInStopWords = Collections.unmodifiableList(new ArrayList<>(builder.builtInStopWords));
    pattern = builder.pattern;
    merged = Collections.unmodifiableList(new ArrayList<>(builder.merged));
    categories = builder.categories;
    only = Collections.unmodifiableList(new ArrayList<>(categories.entriesOr(builder.only)));
    keptWords = Collections.unmodifiableList(new ArrayList<>(builder.keptWords));
    morphology = builder.morphology;
    minLength = builder.minLength;
    noNumbers = builder.noNumbers;
    hanWindows = builder.hanWindows;
  }

  /** Starts from {@link #WHITESPACE}. */
  public static Builder builder() {
    return new Builder();
  }

  /** Starts from these rules. A case that was never chosen goes on following the split. */
  public Builder toBuilder() {
    Builder builder = builder().split(split).minLength(minLength).noNumbers(noNumbers);
    builder.letterCase = chosenCase;
    builder.language = language;
    builder.pattern = pattern;
    builder.morphology = morphology;
    builder.merged.addAll(merged);
    builder.only.addAll(categories.isEmpty() ? only : Collections.emptyList());
    builder.categories = categories;
    builder.hanWindows = hanWindows;
    builder.builtInStopWords.addAll(builtInStopWords);
    return builder.dictionary(dictionary).stopWords(stopWords).keepWords(keptWords);
  }

  /**
   * Reads what {@link #toProperties} wrote, ignoring keys that do not start with {@code words.}.
   *
   * @throws IllegalArgumentException naming the key, if it is unknown or its value is invalid
   */
  @Internal
  public static WordRules fromProperties(Map<String, String> properties) {
    return RuleProperties.read(properties);
  }

  /** These rules as non-empty strings under keys that start with {@code words.}, lists included. */
  @Internal
  public Map<String, String> toProperties() {
    return RuleProperties.write(this);
  }

  public Split split() {
    return split;
  }

  /** The regular expression whose matches are the words, or the empty string for none. */
  public String pattern() {
    return pattern;
  }

  /** Whether an analyzer takes whole lines, and not what stands between white space. */
  @Internal
  public boolean tokensAreLines() {
    return !pattern.isEmpty();
  }

  @Internal
  public Tokens tokens() {
    return tokensAreLines() ? Tokens.LINES : split == Split.WORDS ? Tokens.CLAUSES : Tokens.SPACED;
  }

  /** The revision of the cut that these rules make, or 0 if there has only ever been one. */
  @Internal
  public int revision() {
    return split == Split.WORDS ? CUT_REVISION : 0;
  }

  public Case letterCase() {
    Case usual = split == Split.WORDS ? Case.LOWER : Case.KEEP;
    return chosenCase != null ? chosenCase : usual;
  }

  /** The language code, such as {@code tr}, or the empty string for none. */
  public String language() {
    return language;
  }

  /** The language of the lemmas, or the path of their dictionary, or the empty string for none. */
  public String lemmas() {
    return morphology.lemmas;
  }

  /** The language of the stems, or the empty string for none. */
  public String stems() {
    return morphology.stems;
  }

  /** The classes whose words are kept, sorted. Empty if all words are. */
  public List<String> wordClasses() {
    return morphology.classes;
  }

  /** The dictionary's entries as they were given, sorted and without repeats. */
  public List<String> dictionary() {
    return dictionary;
  }

  /** The user's stop words as they were given, sorted and without repeats. */
  public List<String> stopWords() {
    return stopWords;
  }

  /** The words that are exempt from the stop lists, as they were given, sorted. */
  public List<String> keptWords() {
    return keptWords;
  }

  /** The entries of each category as they were given, sorted. Empty if words are counted. */
  public Map<String, List<String>> categories() {
    return categories.byName;
  }

  /** The names of the built-in lists in use. */
  public List<String> builtInStopWords() {
    return builtInStopWords;
  }

  /** The lines of variants as they were given, in order. */
  public List<String> merged() {
    return merged;
  }

  /** The entries that alone are counted, by themselves or in categories. Empty if all words are. */
  public List<String> only() {
    return only;
  }

  /** Those of {@link #only} that can match, as they are counted. */
  @Internal
  public Phrases phrases() {
    return compiled().only();
  }

  /** Whether the filters keep a finished word, which is UTF-8. */
  @Internal
  public boolean keeps(byte[] word, int offset, int length) {
    return compiled().filter().keeps(word, offset, length);
  }

  @Internal
  public boolean keeps(String word) {
    return compiled().filter().keeps(word);
  }

  public int minLength() {
    return minLength;
  }

  public boolean noNumbers() {
    return noNumbers;
  }

  @Internal
  public boolean hanWindows() {
    return hanWindows;
  }

  /**
   * The words of a text in their order, after the filters: those that a count of it would find.
   * With {@link #only}, its matches, in the order of their ends. Any number of threads may call
   * this. A null, which a table has for a missing text, has no words.
   *
   * @throws UncheckedIOException if a {@link #pattern} cannot cope with a line
   */
  public List<String> words(@Nullable String text) {
    return text == null ? new ArrayList<>() : compiled().words(text);
  }

  /** Whether every token is kept, unchanged, as one word, so that no analyzer is needed. */
  @Internal
  public boolean isIdentity() {
    return split == Split.WHITESPACE
        && letterCase() == Case.KEEP
        && pattern.isEmpty()
        && merged.isEmpty()
        && only.isEmpty()
        && stopWords.isEmpty()
        && builtInStopWords.isEmpty()
        && minLength == 1
        && !noNumbers;
  }

  /**
   * Returns an analyzer for one thread. Language data is loaded when text first needs it. With
   * {@link #only} it leaves no word out: the filters have tested the entries.
   */
  @Internal
  public Analyzer newAnalyzer() {
    return compiled().newAnalyzer(only.isEmpty());
  }

  /** The entries of the user's lists that can never match, but for those that are punctuation. */
  @Internal
  public List<DeadEntry> deadEntries() {
    // Hadoop's rule is spared the compiling of empty lists, which takes milliseconds.
    return isIdentity() && keptWords.isEmpty() ? Collections.emptyList() : compiled().deadEntries();
  }

  /** Whether phrases compete for their words. See {@link dev.wordmill.tokenize.SafeCuts}. */
  @Internal
  public boolean needsSafeCuts() {
    return !isIdentity() && compiled().needsSafeCuts();
  }

  /** The most heap that the data shared by all analyzers of these rules may come to take. */
  @Internal
  public long sharedBytes() {
    return CompiledRules.heapBytes(this);
  }

  /** Whether a word's lemma or class may depend on its capitals. */
  @Internal
  public boolean readsCapitals() {
    return morphology.readsCapitals(language);
  }

  Morphology morphology() {
    return morphology;
  }

  /** The lists as they are matched. */
  @Internal
  public CompiledRules compiled() {
    CompiledRules known = compiled;
    return known != null ? known : compile();
  }

  private synchronized CompiledRules compile() {
    if (compiled == null) {
      compiled = new CompiledRules(this);
    }
    return compiled;
  }

  private Object writeReplace() {
    return new RuleProperties.Serialized(this);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof WordRules && toProperties().equals(((WordRules) other).toProperties());
  }

  @Override
  public int hashCode() {
    return toProperties().hashCode();
  }

  @Override
  public String toString() {
    return toProperties().toString();
  }

  /** Collects settings. An invalid one throws {@link IllegalArgumentException}. */
  @Api
  public static final class Builder {
    private Split split = Split.WHITESPACE;
    private @Nullable Case letterCase;
    private String language = "";
    private final Set<String> dictionary = new TreeSet<>();
    private final Set<String> stopWords = new TreeSet<>();
    private final Set<String> builtInStopWords = new TreeSet<>();
    private final List<String> merged = new ArrayList<>();
    private final Set<String> only = new TreeSet<>();
    private final Set<String> keptWords = new TreeSet<>();
    private Categories categories = Categories.NONE;
    private String pattern = "";
    private Morphology morphology = Morphology.NONE;
    private int minLength = 1;
    private boolean noNumbers;
    private boolean hanWindows;

    private Builder() {}

    public Builder split(Split split) {
      this.split = Objects.requireNonNull(split);
      return this;
    }

    /**
     * Takes for words the non-empty matches within each line, or their first group. Needs {@link
     * Split#WHITESPACE}, whose way of reading and spelling it keeps.
     */
    public Builder pattern(String regex) {
      if (regex.isEmpty()) {
        throw new IllegalArgumentException("the pattern is empty");
      }
      pattern = Pattern.compile(regex).pattern();
      return this;
    }

    /** The default is {@code KEEP} for {@code WHITESPACE} and {@code LOWER} for {@code WORDS}. */
    public Builder letterCase(Case letterCase) {
      this.letterCase = Objects.requireNonNull(letterCase);
      return this;
    }

    /** A BCP 47 tag. {@code tr}, {@code az} and {@code lt} affect case, {@code ja} Han text. */
    public Builder language(String tag) {
      language = Languages.languageOf(tag);
      return this;
    }

    /** Counts dictionary forms: {@code de}, {@code en}, {@code ja}, {@code ko} or a .dic file. */
    public Builder lemmas(String tagOrHunspellFile) {
      morphology = morphology.withLemmas(tagOrHunspellFile);
      return this;
    }

    /** Counts the stems that Snowball finds in this language. */
    public Builder stems(String tag) {
      morphology = morphology.withStems(tag);
      return this;
    }

    /** Keeps only words of these classes: "noun", "name", "verb", "adj" or "adv". */
    public Builder wordClasses(Collection<String> names) {
      morphology = morphology.withClasses(names);
      return this;
    }

    /** Adds words to keep whole, of up to 100 characters. Needs {@link Split#WORDS}. */
    public Builder dictionary(Collection<String> entries) {
      entries.forEach(RuleChecks::checkDictionaryEntry);
      WordLists.addEntries(entries, dictionary);
      return this;
    }

    /**
     * Adds lines of a word and the variants that count as it, apart by tabs, commas, semicolons or
     * else spaces. Phrases and wildcards need {@link Split#WORDS}.
     */
    public Builder merge(List<String> lines) {

      WordLists.addEntries(lines, merged);
      return this;
    }

    /** Adds words and phrases, at least one, to those that alone are counted. */
    public Builder only(Collection<String> entries) {
      WordLists.addEntries(entries, only);
      if (only.isEmpty()) {
        throw new IllegalArgumentException("the list has no entries");
      }
      return this;
    }

    /** Counts categories in place of words. It takes the entries of each, by its name. */
    public Builder categories(Map<String, ? extends Collection<String>> entries) {
      categories = categories.with(entries);
      return this;
    }

    /** Adds words that no list of stop words removes. */
    public Builder keepWords(Collection<String> entries) {
      WordLists.addEntries(entries, keptWords);
      return this;
    }

    /** Adds words to leave out. */
    public Builder stopWords(Collection<String> entries) {
      WordLists.addEntries(entries, stopWords);
      return this;
    }

    /** Adds one of {@link #BUILT_IN_STOP_WORDS} to the words to leave out. */
    public Builder builtInStopWords(String name) {
      BuiltInStopWords.check(name);
      builtInStopWords.add(name);
      return this;
    }

    /** Leaves out words of fewer code points than this. */
    public Builder minLength(int codePoints) {
      if (codePoints < 0) {
        throw new IllegalArgumentException("cannot be negative: " + codePoints);
      }
      minLength = Math.max(1, codePoints);
      return this;
    }

    /** Leaves out words without a letter. */
    public Builder noNumbers(boolean noNumbers) {
      this.noNumbers = noNumbers;
      return this;
    }

    /** Counts {@link HanWindow}s in place of words, to find new words in. No filter applies. */
    @Internal
    public Builder hanWindows(boolean hanWindows) {
      this.hanWindows = hanWindows;
      return this;
    }

    public WordRules build() {
      return RuleChecks.checked(new WordRules(this), !only.isEmpty());
    }
  }
}
