package dev.wordmill.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.words.lists.DeadEntry;
import dev.wordmill.words.lists.EntryForms;
import dev.wordmill.words.lists.PhraseMatcher;
import dev.wordmill.words.lists.Phrases;
import dev.wordmill.words.lists.Wildcards;
import dev.wordmill.words.lists.WordFilter;
import dev.wordmill.words.lists.WordLists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;

/**
 * A phrase, or several alternatives, to find in context. Each matches as a listed one does,
 * whatever the filters. Immutable.
 */
public final class Search {
  private final WordRules rules;
  private final Phrases phrases;
  private final WordFilter filter;
  private final String spelled;

  /**
   * Among real words, the query may have {@link Wildcards}, and {@code |} parts alternatives. With
   * other rules, only a final {@code *} is special, and stands for any ending.
   *
   * @throws IllegalArgumentException if an alternative has no word or too many, or a wildcard that
   *     cannot be honoured
   */
  public Search(WordRules given, String asked) {
    boolean hasSyntax = given.split() == WordRules.Split.WORDS;
    String[] alternatives = hasSyntax ? asked.split("\\|", -1) : new String[] {asked};
    List<String> whole = new ArrayList<>();
    for (String alternative : alternatives) {
      whole.addAll(given.compiled().toKeepWhole(alternative));
    }
    rules = whole.isEmpty() ? given : given.toBuilder().dictionary(whole).build();
    EntryForms speller = rules.compiled().newForms();
    List<List<String>> entries = new ArrayList<>();
    StringJoiner shown = new StringJoiner("|");
    for (String alternative : alternatives) {
      String entry = WordLists.strip(alternative);
      if (speller.hasSymbolWithWildcard(entry)) {
        throw new IllegalArgumentException(DeadEntry.SYMBOL_WITH_WILDCARD);
      }
      List<String> forms =
          !hasSyntax && entry.endsWith("*")
              ? withAnyEnding(entry, speller)
              : CompiledRules.formsOf(entry, speller);
      if (forms.isEmpty()) {
        throw new IllegalArgumentException(
            "'"
                + asked
                + "' holds no word"
                + (alternatives.length > 1 ? " on one side of a |" : ""));
      }
      entries.add(forms);
      shown.add(Wildcards.fill(forms.get(0), "*"));
    }
    phrases = new Phrases(entries);
    spelled = shown.toString();
    filter = rules.compiled().filter();
  }

  private static List<String> withAnyEnding(String entry, EntryForms speller) {
    String prefix = entry.substring(0, entry.length() - 1);
    // With a letter for the star, what stands before it is spelled as inside a text.
    String form = CompiledRules.formsOf(prefix + "x", speller).get(0);
    String start = form.endsWith("x") ? form.substring(0, form.length() - 1) : prefix;
    return start.isEmpty()
        ? Collections.emptyList()
        : Collections.singletonList(start + Wildcards.ANY);
  }

  /** The given rules, with what it takes to keep a word such as C++ whole. */
  public WordRules rules() {
    return rules;
  }

  /** No match has more words than this. */
  public int mostWords() {
    return phrases.lookBehind() + 2;
  }

  /** Whether the filters keep a word. */
  public boolean keeps(byte[] word, int offset, int length) {
    return filter.keeps(word, offset, length);
  }

  /** An analyzer that leaves no word out. */
  public Analyzer newAnalyzer() {
    return rules.compiled().newAnalyzer(false);
  }

  /** A stretch that several alternatives match is found once. */
  public PhraseMatcher newMatcher() {
    return rules.compiled().newMatcher(phrases, WordFilter.NONE).findingStretchesOnce();
  }

  /**
   * For a match to start in an ASCII token, that must hold one of these, in any case. The list is
   * empty if a match may start in any token.
   */
  public List<byte[]> requiredLiterals() {
    // A merged word, a lemma or a stem need not be spelled like any part of its token.
    if (!rules.merged().isEmpty() || rules.morphology().changesWords()) {
      return new ArrayList<>();
    }

    List<byte[]> literals = new ArrayList<>();
    for (String phrase : phrases.entries()) {
      String[] ofFirstToken = Wildcards.literalsOf(phrase.split(" ", 2)[0].replace('ı', 'i'));
      String longest =
          Collections.max(Arrays.asList(ofFirstToken), Comparator.comparingInt(String::length));
      if (longest.isEmpty()) {
        return new ArrayList<>();
      }
      literals.add(longest.getBytes(UTF_8));
    }
    return literals;
  }

  /** As it is spelled. */
  @Override
  public String toString() {
    return spelled;
  }
}
