package dev.wordmill.words;

import java.util.ArrayList;
import java.util.List;

/** The word lists of one {@link WordRules}, spelled like the text and shared by its analyzers. */
final class CompiledRules {
  private final WordRules rules;
  private final WordFilter filter;

  CompiledRules(WordRules rules) {
    this.rules = rules;
    List<String> stopWords = new ArrayList<>(rules.stopWords());
    for (String name : rules.builtInStopWords()) {
      stopWords.addAll(WordLists.builtInStopWords(name));
    }
    filter = new WordFilter(spellAll(stopWords), rules.minLength(), rules.noNumbers());
  }

  Analyzer newAnalyzer() {
    if (rules.split() == WordRules.Split.WORDS) {
      throw new UnsupportedOperationException("--split words is not built yet");
    }
    return new WhitespaceAnalyzer(new Speller(rules), filter);
  }

  List<String> warnings() {
    return new ArrayList<>();
  }

  private WordSet spellAll(List<String> entries) {
    Speller speller = new Speller(rules);
    List<String> words = new ArrayList<>(entries.size());
    for (String entry : entries) {
      String word = speller.spell(entry);
      if (!word.isEmpty()) {
        words.add(word);
      }
    }
    return new WordSet(words);
  }
}
