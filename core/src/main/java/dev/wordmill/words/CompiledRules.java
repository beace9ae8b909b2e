package dev.wordmill.words;

import static java.util.stream.Collectors.toList;

import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.tokenize.Tokenizer;
import dev.wordmill.words.chinese.HanWindowAnalyzer;
import dev.wordmill.words.cut.PatternAnalyzer;
import dev.wordmill.words.cut.WhitespaceAnalyzer;
import dev.wordmill.words.cut.WordAnalyzer;
import dev.wordmill.words.lists.BuiltInStopWords;
import dev.wordmill.words.lists.DeadEntry;
import dev.wordmill.words.lists.EntryForms;
import dev.wordmill.words.lists.EntrySpeller;
import dev.wordmill.words.lists.Gaps;
import dev.wordmill.words.lists.ListRoom;
import dev.wordmill.words.lists.ListedRows;
import dev.wordmill.words.lists.PhraseMatcher;
import dev.wordmill.words.lists.PhraseMerger;
import dev.wordmill.words.lists.Phrases;
import dev.wordmill.words.lists.UserDictionary;
import dev.wordmill.words.lists.VariantLine;
import dev.wordmill.words.lists.Variants;
import dev.wordmill.words.lists.Wildcards;
import dev.wordmill.words.lists.WordFilter;
import dev.wordmill.words.lists.WordLists;
import dev.wordmill.words.steps.StepChain;
import dev.wordmill.words.steps.Steps;
import dev.wordmill.words.steps.WordStep;
import dev.wordmill.words.text.WordNormalizer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The word lists of one {@link WordRules}, spelled like the text and shared by its analyzers. */
public final class CompiledRules {
  /**
   * The built-in lists that hold dictionary forms already. Their entries are given no lemmas: a
   * particle that stands alone would be taken for a form of a verb, which would become a stop word.
   */
  private static final List<String> TAKEN_AS_TYPED = Arrays.asList("ja", "ko");

  private static final long CASE_DATA_BYTES = 2L << 20;

  /** The dictionaries of ICU, Chinese, Japanese and Korean, as far as they are on the heap. */
  private static final long SEGMENTATION_DATA_BYTES = 36L << 20;

  /** Entries are short, and so a small cache will do to find the phrases in them. */
  private static final int ENTRY_CACHE_BYTES = 256 << 10;

  private final WordRules rules;
  private final StepRecipe steps;
  private final @Nullable Pattern pattern;
  private final UserDictionary dictionary;
  private final Variants variants;
  private final WordFilter filter;
  private final Phrases only;

  /** The entries that the other lists have added to the dictionary. */
  private final Set<String> keptWhole = new HashSet<>();

  private final List<DeadEntry> dead = new ArrayList<>();
  private final Queue<WordsOfString> idle = new ConcurrentLinkedQueue<>();

  CompiledRules(WordRules rules) {
    this.rules = rules;
    steps = new StepRecipe(rules);
    pattern = rules.pattern().isEmpty() ? null : Pattern.compile(rules.pattern());
    dictionary = withWholeWords(new UserDictionary(spellAll(rules.dictionary())));
    variants = Variants.of(rules.merged(), newForms(dictionary, Variants.NONE), dead);
    filter =
        new WordFilter(
            filterEntries(rules.stopWords(), rules.builtInStopWords()),
            filterEntries(rules.keptWords(), Collections.emptyList()),
            rules.minLength(),
            rules.noNumbers());
    only = keptPhrases();
  }

  /** Stop words are not merged: that a variant is one does not make its word one. */
  private List<String> filterEntries(List<String> own, List<String> builtIn) {
    List<String> typed = new ArrayList<>(own);
    typed.removeIf(this::hasWildcards);
    Set<String> toFinish = new LinkedHashSet<>(typed);
    if (capitalsMayMislead()) {
      typed.forEach(entry -> toFinish.add(entry.toLowerCase(Locale.ROOT)));
    }
    for (String name : builtIn) {
      List<String> list = BuiltInStopWords.of(name);
      typed.addAll(list);
      toFinish.addAll(TAKEN_AS_TYPED.contains(name) ? Collections.emptyList() : list);
    }
    List<String> words = spellAll(typed);
    if (rules.morphology().changesWords()) {
      EntrySpeller speller = newSpeller(dictionary, steps.finishing(Variants.NONE));
      for (String entry : toFinish) {
        String finished = speller.spell(entry);
        if (speller.words() == 1) {
          words.add(finished);
        }
      }
    }
    if (own.stream().anyMatch(this::hasWildcards)) {
      EntryForms forms = newForms(dictionary, Variants.NONE);
      for (String entry : own) {
        if (hasWildcards(entry) && !forms.hasSymbolWithWildcard(entry)) {
          words.addAll(forms.of(entry));
        }
      }
    }
    return words;
  }

  private boolean hasWildcards(String entry) {
    return rules.split() == WordRules.Split.WORDS && Wildcards.areTypedIn(entry);
  }

  private List<String> spellAll(List<String> entries) {
    WordNormalizer normalizer = steps.newNormalizer();
    List<String> words = new ArrayList<>(entries.size());
    for (String entry : entries) {
      String word = normalizer.spellEntry(entry);
      if (!word.isEmpty()) {
        words.add(word);
      }
    }
    return words;
  }

  /** Adds what the other lists need: a variant such as e-mail, and a phrase's C++. */
  private UserDictionary withWholeWords(UserDictionary given) {
    if (rules.split() != WordRules.Split.WORDS) {
      return given;
    }
    List<String> entries = new ArrayList<>();
    EntrySpeller speller = newSpeller(given, steps.spelling(Variants.NONE));
    for (String line : rules.merged()) {
      for (String word : VariantLine.wordsOf(line)) {
        speller.keepWhole(word, !VariantLine.isPhrase(word), entries);
      }
    }
    for (String phrase : rules.only()) {
      speller.keepWhole(phrase, false, entries);
    }
    if (entries.isEmpty()) {
      return given;
    }
    keptWhole.addAll(entries);
    entries.addAll(rules.dictionary());
    return new UserDictionary(spellAll(entries));
  }

  /** The dictionary entries without which a phrase would lose a symbol. */
  List<String> toKeepWhole(String phrase) {
    List<String> entries = new ArrayList<>();
    if (rules.split() == WordRules.Split.WORDS) {
      newSpeller(dictionary, steps.spelling(Variants.NONE)).keepWhole(phrase, false, entries);
    }
    return entries;
  }

  private Phrases keptPhrases() {
    EntryForms speller = newForms();
    if (rules.categories().isEmpty()) {
      return new Phrases(keptForms(rules.only(), speller, DeadEntry.Kind.PHRASE));
    }
    Map<String, List<String>> categories = new HashMap<>();
    rules
        .categories()
        .forEach(
            (name, entries) -> {
              List<String> phrases = new ArrayList<>();
              keptForms(entries, speller, DeadEntry.Kind.CATEGORY).forEach(phrases::addAll);
              categories.put(name, phrases);
            });
    return Phrases.inCategories(categories);
  }

  /** The filters test an entry as a whole. Of one with a wildcard, they test what it matches. */
  private List<List<String>> keptForms(
      List<String> entries, EntryForms speller, DeadEntry.Kind kind) {
    List<List<String>> kept = new ArrayList<>();
    for (String entry : entries) {
      List<String> forms = formsOf(entry, speller);
      if (forms.isEmpty()) {
        DeadEntry.note(dead, kind, entry, "it holds no word");
      } else if (speller.hasSymbolWithWildcard(entry)) {
        DeadEntry.note(dead, kind, entry, DeadEntry.SYMBOL_WITH_WILDCARD);
      } else if (filter.keepsAll() || hasWildcards(entry)) {
        kept.add(forms);
      } else if (forms.stream().noneMatch(filter::keeps)) {
        DeadEntry.note(dead, kind, entry, "a filter leaves it out");
      } else {
        kept.add(
            forms.size() == 1 ? forms : forms.stream().filter(filter::keeps).collect(toList()));
      }
    }
    return kept;
  }

  /** Spells the entries of lists and queries, on one thread. */
  EntryForms newForms() {
    return newForms(dictionary, variants);
  }

  /** See {@link EntryForms#of}. */
  static List<String> formsOf(String entry, EntryForms speller) {
    List<String> forms = speller.of(entry);
    if (speller.words() > Phrases.MOST_WORDS) {
      throw WordLists.tooLong(entry, Phrases.MOST_WORDS + " words");
    }
    return forms;
  }

  private EntryForms newForms(UserDictionary whole, Variants merged) {
    return new EntryForms(
        newSpeller(whole, steps.spelling(merged)),
        rules.morphology().changesWords() ? newSpeller(whole, steps.finishing(merged)) : null,
        rules.split() == WordRules.Split.WORDS
            ? newSpeller(whole, steps.spelling(Variants.NONE))
            : null,
        merged.hasPhrases() ? newMerger(WordFilter.NONE, ENTRY_CACHE_BYTES) : null,
        capitalsMayMislead());
  }

  /** In German, the capital of a noun tells it from a verb, as Stand from stand. */
  private boolean capitalsMayMislead() {
    return rules.lemmas().equals("en") && rules.letterCase() == WordRules.Case.LOWER;
  }

  /** Entries are never cut by the pattern: they are written as its words are. */
  private EntrySpeller newSpeller(UserDictionary whole, List<WordStep> wordSteps) {
    return new EntrySpeller(newCutter(whole, wordSteps), new Gaps(steps.newNormalizer()));
  }

  private Analyzer newCutter(UserDictionary whole, List<WordStep> wordSteps) {
    return rules.split() == WordRules.Split.WORDS
        ? newWordAnalyzer(whole, isAllJapanese(), wordSteps)
        : new WhitespaceAnalyzer(new StepChain(wordSteps));
  }

  private WordAnalyzer newWordAnalyzer(
      UserDictionary whole, boolean allJapanese, List<WordStep> wordSteps) {
    return new WordAnalyzer(whole, allJapanese, steps.newNormalizer(), new StepChain(wordSteps));
  }

  /** Whether Han without kana is Japanese too. */
  private boolean isAllJapanese() {
    return (rules.language().isEmpty() ? rules.lemmas() : rules.language()).equals("ja");
  }

  /** Without filters, it is for a {@link PhraseMatcher}. */
  public Analyzer newAnalyzer(boolean filters) {
    if (rules.hanWindows()) {
      return new HanWindowAnalyzer(
          newWordAnalyzer(dictionary, isAllJapanese(), Collections.emptyList())::cut);
    }
    List<WordStep> wordSteps =
        filters ? steps.counting(variants, filter) : steps.matching(variants);
    Analyzer analyzer =
        pattern != null
            ? new PatternAnalyzer(pattern, new StepChain(wordSteps))
            : newCutter(dictionary, wordSteps);
    return new RulesAnalyzer(analyzer, this, rules.tokens(), filters);
  }

  /** Whether rules that differ from these only in their lists find the same words in any text. */
  public boolean cutsLike(CompiledRules other) {
    return keptWhole.equals(other.keptWhole) && rules.dictionary().equals(other.rules.dictionary());
  }

  boolean needsSafeCuts() {
    return variants.hasPhrases() || hasCategoriesAcrossTokens();
  }

  boolean hasCategoriesAcrossTokens() {
    return only.hasCategories() && only.spanTokens();
  }

  /** Gives the words as they are just before they are merged. */
  Analyzer newUnmergedAnalyzer() {
    return newCutter(dictionary, steps.finishing(Variants.NONE));
  }

  /** Null if no phrase is merged. */
  @Nullable PhraseMerger newMerger(WordFilter ofMerged, long memoryBytes) {
    if (!variants.hasPhrases()) {
      return null;
    }
    Phrases phrases = variants.phrases();
    return new PhraseMerger(
        variants,
        new Tokenizer(rules.tokens(), newUnmergedAnalyzer(), phrases.lookBehind(), memoryBytes),
        newMatcher(phrases, WordFilter.NONE),
        ofMerged);
  }

  /** For saved words, which are cut already: it only merges them, after lower-casing if asked. */
  public Analyzer newRespeller(boolean lowers) {
    WordNormalizer normalizer = new WordNormalizer(lowers, false, rules.language());
    return new WhitespaceAnalyzer(
        new StepChain(Arrays.asList(Steps.spell(normalizer), Steps.merge(variants))));
  }

  PhraseMatcher newMatcher(Phrases phrases, WordFilter ofWildcards) {
    return new PhraseMatcher(phrases, newGaps(), rules.tokensAreLines(), ofWildcards);
  }

  /** Finds the entries of the list or of the categories. */
  public PhraseMatcher newListMatcher() {
    return newMatcher(only, filter);
  }

  /** Finds what the list or the categories count, on one thread. */
  public ListedRows newRows() {
    return new ListedRows(only, newGaps(), rules.tokensAreLines(), filter);
  }

  private @Nullable Gaps newGaps() {
    return rules.split() == WordRules.Split.WORDS ? new Gaps(steps.newNormalizer()) : null;
  }

  /** See {@link WordRules#words}. Each calling thread borrows a finder, with its warm cache. */
  List<String> words(String text) {
    WordsOfString polled = idle.poll();
    WordsOfString finder = polled != null ? polled : new WordsOfString(rules);
    try {
      List<String> words = finder.of(text);
      idle.add(finder);
      return words;
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  public Variants variants() {
    return variants;
  }

  public WordFilter filter() {
    return filter;
  }

  Phrases only() {
    return only;
  }

  List<DeadEntry> deadEntries() {
    List<DeadEntry> all = new ArrayList<>(dead);
    DeadEntries finder =
        new DeadEntries(
            rules,
            steps.newNormalizer(),
            variants,
            newForms(dictionary, Variants.NONE),
            newWordAnalyzer(dictionary, isAllJapanese(), steps.spelling(Variants.NONE)),
            newWordAnalyzer(dictionary, true, steps.spelling(Variants.NONE)));
    all.addAll(finder.find());
    return all;
  }

  /** The heap for the lists of some rules, and for the language data that they may load. */
  static long heapBytes(WordRules rules) {
    long languageData =
        rules.split() == WordRules.Split.WORDS
            ? SEGMENTATION_DATA_BYTES + rules.morphology().heapBytes(rules.language())
            : rules.isIdentity() ? 0 : CASE_DATA_BYTES;
    // With lemmas or stems, an entry may be kept in two forms.
    return languageData
        + ListRoom.bytesOf(rules.dictionary(), ListRoom.BYTES_PER_CHAR)
        + (rules.morphology().changesWords() ? 2 : 1)
            * (ListRoom.bytesOf(rules.stopWords(), ListRoom.BYTES_PER_CHAR)
                + ListRoom.bytesOf(rules.keptWords(), ListRoom.BYTES_PER_CHAR)
                + ListRoom.bytesOf(rules.only(), ListRoom.BYTES_PER_CHAR_IN_TRIE)
                + ListRoom.bytesOf(rules.merged(), ListRoom.BYTES_PER_CHAR_OF_VARIANTS));
  }
}
