package dev.wordmill.words;

import dev.wordmill.words.lists.Variants;
import dev.wordmill.words.lists.WordFilter;
import dev.wordmill.words.morphology.HunspellDictionary;
import dev.wordmill.words.morphology.Stemmers;
import dev.wordmill.words.morphology.Tagger;
import dev.wordmill.words.steps.Steps;
import dev.wordmill.words.steps.WordStep;
import dev.wordmill.words.text.WordNormalizer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the lists of steps that one {@link WordRules} asks for, and holds the data they share. */
final class StepRecipe {
  private final WordRules rules;
  private final Morphology morphology;
  private final @Nullable Tagger tagger;
  private final @Nullable HunspellDictionary dictionary;

  /** Throws {@link UncheckedIOException} if the rules name a dictionary that cannot be read. */
  StepRecipe(WordRules rules) {
    this.rules = rules;
    morphology = rules.morphology();
    String tagged = morphology.taggedLanguage(rules.language());
    Path roots = morphology.dictionary();
    try {
      tagger = tagged.isEmpty() ? null : Tagger.of(tagged);
      dictionary = roots == null ? null : new HunspellDictionary(roots);
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  WordNormalizer newNormalizer() {
    return newNormalizer(rules.letterCase());
  }

  private WordNormalizer newNormalizer(WordRules.Case letterCase) {
    return new WordNormalizer(
        letterCase == WordRules.Case.LOWER,
        rules.split() == WordRules.Split.WORDS,
        rules.language());
  }

  /** The steps that leave a word in the form in which it was typed. */
  List<WordStep> spelling(Variants variants) {
    List<WordStep> steps = new ArrayList<>();
    steps.add(Steps.spell(newNormalizer()));
    if (!variants.isEmpty()) {
      steps.add(Steps.merge(variants));
    }
    return steps;
  }

  /** All the steps before the filters. */
  List<WordStep> finishing(Variants variants) {
    List<WordStep> steps = new ArrayList<>();
    if (rules.readsCapitals()) {
      // A tagger or a dictionary reads the word, and must see it in its normal form but with its
      // capitals.
      steps.add(Steps.spell(newNormalizer(WordRules.Case.KEEP)));
    }
    if (tagger != null) {
      steps.add(Steps.tag(tagger));
    }
    if (dictionary != null) {
      steps.add(Steps.replace(dictionary.newLemmatizer()));
    } else if (!morphology.lemmas.isEmpty()) {
      steps.add(Steps.lemma(morphology.lemmas));
    }
    steps.add(Steps.spell(newNormalizer()));
    if (!morphology.stems.isEmpty()) {
      steps.add(Steps.replace(Stemmers.newStemmer(morphology.stems)));
    }
    if (!variants.isEmpty()) {
      steps.add(Steps.merge(variants));
    }
    return steps;
  }

  /** All the steps of a count. */
  List<WordStep> counting(Variants variants, WordFilter filter) {
    List<WordStep> steps = finishing(variants);
    if (!morphology.classes.isEmpty()) {
      steps.add(Steps.keepClasses(morphology.keptClasses()));
    }
    if (!filter.keepsAll()) {
      steps.add(Steps.filter(filter));
    }
    return steps;
  }

  /** The steps for finding phrases, which leave no word out. */
  List<WordStep> matching(Variants variants) {
    List<WordStep> steps = finishing(variants);
    steps.add(Steps.markForMatcher(morphology.keptClasses()));
    return steps;
  }
}
