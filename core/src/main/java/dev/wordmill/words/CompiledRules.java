package dev.wordmill.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.tokenize.Analyzer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The word lists of one {@link WordRules}, spelled like the text and shared by its analyzers. */
final class CompiledRules {
  private final WordRules rules;
  private final @Nullable Pattern pattern;
  private final UserDictionary dictionary;
  private final Variants variants;
  private final WordFilter filter;
  private final Phrases only;
  private final List<DeadEntry> dead = new ArrayList<>();

  CompiledRules(WordRules rules) {
    this.rules = rules;
    pattern = rules.pattern().isEmpty() ? null : Pattern.compile(rules.pattern());
    List<String> stopWords = new ArrayList<>(rules.stopWords());
    for (String name : rules.builtInStopWords()) {
      stopWords.addAll(BuiltInStopWords.of(name));
    }
    filter = new WordFilter(new WordSet(spellAll(stopWords)), rules.minLength(), rules.noNumbers());
    dictionary = withWholeWords(new UserDictionary(spellAll(rules.dictionary())));
    variants = Variants.of(rules.merged(), newSpeller(dictionary, Variants.NONE), dead);
    only = keptPhrases();
  }

  private List<String> spellAll(List<String> entries) {
    WordNormalizer normalizer = new WordNormalizer(rules);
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
    EntrySpeller speller = newSpeller(given, Variants.NONE);
    for (String line : rules.merged()) {
      for (String word : VariantLine.wordsOf(line)) {
        speller.keepWhole(word, true, entries);
      }
    }
    for (String phrase : rules.only()) {
      speller.keepWhole(phrase, false, entries);
    }
    if (entries.isEmpty()) {
      return given;
    }
    entries.addAll(rules.dictionary());
    return new UserDictionary(spellAll(entries));
  }

  /** The dictionary entries without which a phrase would lose a symbol. */
  List<String> toKeepWhole(String phrase) {
    List<String> entries = new ArrayList<>();
    if (rules.split() == WordRules.Split.WORDS) {
      newSpeller(dictionary, Variants.NONE).keepWhole(phrase, false, entries);
    }
    return entries;
  }

  private Phrases keptPhrases() {
    EntrySpeller speller = newSpeller(dictionary, variants);
    Set<String> kept = new HashSet<>();
    for (String entry : rules.only()) {
      String phrase = spellPhrase(entry, speller);
      byte[] bytes = phrase.getBytes(UTF_8);
      if (phrase.isEmpty()) {
        DeadEntry.note(dead, DeadEntry.Kind.PHRASE, entry, "it holds no word");
      } else if (rules.split() == WordRules.Split.WORDS && entry.endsWith("*")) {
        DeadEntry.note(dead, DeadEntry.Kind.PHRASE, entry, "a list has no wildcards");
      } else if (!filter.keeps(bytes, 0, bytes.length)) {
        DeadEntry.note(dead, DeadEntry.Kind.PHRASE, entry, "a filter leaves it out");
      } else {
        kept.add(phrase);
      }
    }
    return new Phrases(kept);
  }

  String spellPhrase(String entry) {
    return spellPhrase(entry, newSpeller(dictionary, variants));
  }

  private static String spellPhrase(String entry, EntrySpeller speller) {
    String phrase = speller.spell(entry);
    if (speller.words() > Phrases.MOST_WORDS) {
      throw WordLists.tooLong(entry, Phrases.MOST_WORDS + " words");
    }
    return phrase;
  }

  /** Entries are never cut by the pattern: they are written as its words are. */
  private EntrySpeller newSpeller(UserDictionary whole, Variants merged) {
    return new EntrySpeller(filtered(newCutter(whole), merged, WordFilter.NONE), new Gaps(rules));
  }

  private Analyzer newCutter(UserDictionary whole) {
    return rules.split() == WordRules.Split.WORDS
        ? new WordAnalyzer(rules, whole, rules.isJapanese())
        : new WhitespaceAnalyzer(new WordNormalizer(rules));
  }

  private static Analyzer filtered(Analyzer analyzer, Variants merged, WordFilter kept) {
    return merged.isEmpty() && kept.keepsAll()
        ? analyzer
        : new FilteringAnalyzer(analyzer, merged, kept);
  }

  Analyzer newAnalyzer(boolean filters) {
    if (rules.hanWindows()) {
      return new HanWindowAnalyzer(new WordAnalyzer(rules, dictionary, rules.isJapanese()));
    }
    Analyzer cutter;
    if (pattern != null) {
      cutter = new PatternAnalyzer(pattern, new WordNormalizer(rules));
    } else {
      cutter = newCutter(dictionary);
    }
    return filtered(cutter, variants, filters ? filter : WordFilter.NONE);
  }

  Variants variants() {
    return variants;
  }

  WordFilter filter() {
    return filter;
  }

  Phrases only() {
    return only;
  }

  List<DeadEntry> deadEntries() {
    List<DeadEntry> all = new ArrayList<>(dead);
    all.addAll(new DeadEntries(rules, dictionary).find());
    return all;
  }
}
