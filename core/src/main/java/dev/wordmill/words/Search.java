package dev.wordmill.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.words.lists.PhraseMatcher;
import dev.wordmill.words.lists.Phrases;
import dev.wordmill.words.lists.WordFilter;
import dev.wordmill.words.lists.WordLists;
import java.util.Collections;
import java.util.List;

/**
 * One phrase to find in context. It matches as a listed one does, whatever the filters. Immutable.
 */
public final class Search {
  private final WordRules rules;
  private final String phrase;
  private final int longestForm;
  private final boolean takesAnyEnding;
  private final Phrases phrases;
  private final WordFilter filter;

  /**
   * A final {@code *} stands for any ending.
   *
   * @throws IllegalArgumentException if the phrase has no word or too many, or a star that cannot
   *     be honoured
   */
  public Search(WordRules given, String asked) {
    String entry = WordLists.strip(asked);
    takesAnyEnding = entry.endsWith("*");
    List<String> whole = toKeepWhole(given, entry, takesAnyEnding);
    rules = whole.isEmpty() ? given : given.toBuilder().dictionary(whole).build();
    List<String> forms = takesAnyEnding ? prefixOf(rules, entry) : rules.compiled().formsOf(entry);
    if (forms.isEmpty() || forms.get(0).isEmpty()) {
      throw new IllegalArgumentException("'" + asked + "' holds no word");
    }
    phrase = forms.get(0);
    longestForm =
        forms.stream().mapToInt(form -> form.codePointCount(0, form.length())).max().orElse(0);
    filter = rules.compiled().filter();
    phrases =
        new Phrases(
            Collections.singletonList(
                takesAnyEnding ? Collections.singletonList(phrase + Phrases.ANY_ENDING) : forms));
  }

  /** What stands before the star. It is spelled like the text, but has no lemma and no stem. */
  private static List<String> prefixOf(WordRules rules, String entry) {
    String prefix = entry.substring(0, entry.length() - 1);
    // With a letter for the star, what stands before it is spelled as inside a text.
    List<String> forms = rules.compiled().formsOf(prefix + "x");
    String spelled = forms.isEmpty() ? "" : forms.get(0);
    return Collections.singletonList(
        spelled.endsWith("x") ? spelled.substring(0, spelled.length() - 1) : prefix);
  }

  /** Refuses what would else be dropped as punctuation, so that other words were found unawares. */
  private static List<String> toKeepWhole(WordRules rules, String entry, boolean takesAnyEnding) {
    String stem = takesAnyEnding ? entry.substring(0, entry.length() - 1) : entry;
    if (rules.split() == WordRules.Split.WORDS && stem.contains("*")) {
      throw new IllegalArgumentException("a * can stand only at the end, for any ending");
    }
    int wholeEnd = takesAnyEnding ? stem.lastIndexOf(' ') + 1 : stem.length();
    if (!rules.compiled().toKeepWhole(stem.substring(wholeEnd)).isEmpty()) {
      throw new IllegalArgumentException(
          "a word with a symbol is found only whole, unless the text is cut at white space or by a pattern");
    }
    return rules.compiled().toKeepWhole(stem.substring(0, wholeEnd));
  }

  /** The given rules, with what it takes to keep a word such as C++ whole. */
  public WordRules rules() {
    return rules;
  }

  /** No match has more words than this. */
  public int mostWords() {
    return longestForm + 1;
  }

  /** Whether the filters keep a word. */
  public boolean keeps(byte[] word, int offset, int length) {
    return filter.keeps(word, offset, length);
  }

  /** An analyzer that leaves no word out. */
  public Analyzer newAnalyzer() {
    return rules.compiled().newAnalyzer(false);
  }

  public PhraseMatcher newMatcher() {
    return rules.compiled().newMatcher(phrases);
  }

  /**
   * What an ASCII token must hold, in any case, for a match to start in it. Empty if a match may
   * start in any token.
   */
  public byte[] requiredLiteral() {
    String firstToken = phrase.split(" ", 2)[0].replace('ı', 'i');
    boolean keepsWords = rules.merged().isEmpty() && !rules.morphology().changesWords();
    return keepsWords ? firstToken.getBytes(UTF_8) : new byte[0];
  }

  /** As it is spelled. */
  @Override
  public String toString() {
    return phrase + (takesAnyEnding ? "*" : "");
  }
}
