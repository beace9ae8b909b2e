package dev.wordmill.words;

import dev.wordmill.words.lists.UserDictionary;
import dev.wordmill.words.lists.VariantLine;
import dev.wordmill.words.lists.WordLists;

/** Refuses word rules whose settings do not go together. */
final class RuleChecks {
  private RuleChecks() {}

  /** Returns the rules, or throws {@link IllegalArgumentException}. */
  static WordRules checked(WordRules rules, boolean hasPlainList) {
    if (hasPlainList && !rules.categories().isEmpty()) {
      throw new IllegalArgumentException("categories are counted in place of a list of words");
    }
    boolean hasRealWords = rules.split() == WordRules.Split.WORDS;
    if (!hasRealWords && !rules.dictionary().isEmpty()) {
      throw new IllegalArgumentException(
          "a dictionary needs Split.WORDS: a token is never cut otherwise");
    }
    if (!hasRealWords && rules.morphology().isUsed()) {
      throw new IllegalArgumentException("lemmas, stems and word classes need Split.WORDS");
    }
    if (hasRealWords && !rules.pattern().isEmpty()) {
      throw new IllegalArgumentException(
          "a pattern cuts the text itself, and needs Split.WHITESPACE");
    }
    rules.merged().forEach(line -> VariantLine.check(line, hasRealWords));
    return rules;
  }

  static void checkDictionaryEntry(String entry) {
    if (!UserDictionary.fits(entry)) {
      throw WordLists.tooLong(entry, UserDictionary.LONGEST_ENTRY + " characters");
    }
  }
}
