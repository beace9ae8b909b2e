package dev.wordmill.words;

import static java.util.stream.Collectors.joining;

import dev.wordmill.words.morphology.HunspellDictionary;
import dev.wordmill.words.morphology.Memo;
import dev.wordmill.words.morphology.Stemmers;
import dev.wordmill.words.morphology.Tagger;
import dev.wordmill.words.text.WordClass;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The part of {@link WordRules} that asks for lemmas, stems and word classes. Immutable. */
final class Morphology {
  static final Morphology NONE = new Morphology("", "", Collections.emptyList());

  private static final List<String> TAGGED_LANGUAGES = Arrays.asList("de", "en");
  private static final List<String> LEMMA_LANGUAGES = Arrays.asList("de", "en", "ja", "ko");
  private static final List<String> CLASS_NAMES =
      Arrays.asList("noun", "name", "verb", "adj", "adv");

  /** A language, or the absolute path of a Hunspell dictionary, or empty. */
  final String lemmas;

  /** A language, or empty. */
  final String stems;

  /** The names of the classes to keep, in order. Empty if all words are kept. */
  final List<String> classes;

  private Morphology(String lemmas, String stems, List<String> classes) {
    this.lemmas = lemmas;
    this.stems = stems;
    this.classes = classes;
  }

  Morphology withLemmas(String tagOrFile) {
    if (isDictionary(tagOrFile)) {
      return new Morphology(
          Paths.get(tagOrFile).toAbsolutePath().normalize().toString(), stems, classes);
    }
    String language =
        tagOrFile.matches("[A-Za-z]{2,3}([-_]\\w+)*") ? Languages.languageOf(tagOrFile) : "";
    if (LEMMA_LANGUAGES.contains(language)) {
      return new Morphology(language, stems, classes);
    }
    List<Path> installed = HunspellDictionary.installed();
    throw new IllegalArgumentException(
        "there are no built-in lemmas for '"
            + tagOrFile
            + "'; use one of "
            + String.join(", ", LEMMA_LANGUAGES)
            + ", or the .dic file of a Hunspell dictionary. "
            + (installed.isEmpty()
                ? "None is installed; Debian has them in packages such as hunspell-ru"
                : "Installed: " + installed.stream().map(Path::toString).collect(joining(", "))));
  }

  Morphology withStems(String tag) {
    String language = Languages.languageOf(tag);
    if (!Stemmers.languages().contains(language)) {
      throw new IllegalArgumentException(
          "there is no stemmer for '"
              + tag
              + "'; use one of "
              + String.join(", ", Stemmers.languages()));
    }
    return new Morphology(lemmas, language, classes);
  }

  Morphology withClasses(Collection<String> names) {
    for (String name : names) {
      if (!CLASS_NAMES.contains(name)) {
        throw new IllegalArgumentException(
            "there is no word class '" + name + "'; use " + String.join(", ", CLASS_NAMES));
      }
    }
    return new Morphology(
        lemmas, stems, Collections.unmodifiableList(new ArrayList<>(new TreeSet<>(names))));
  }

  private static boolean isDictionary(String lemmas) {
    return lemmas.endsWith(".dic");
  }

  /** The Hunspell dictionary that gives the lemmas, if one does. */
  @Nullable Path dictionary() {
    return isDictionary(lemmas) ? Paths.get(lemmas) : null;
  }

  /** Whether words are counted under other forms than they were written in. */
  boolean changesWords() {
    return !lemmas.isEmpty() || !stems.isEmpty();
  }

  boolean isUsed() {
    return changesWords() || !classes.isEmpty();
  }

  /** The language whose tagger these settings need, or the empty string. */
  String taggedLanguage(String languageOfText) {
    if (TAGGED_LANGUAGES.contains(lemmas)) {
      return lemmas;
    }
    return !classes.isEmpty() && TAGGED_LANGUAGES.contains(languageOfText) ? languageOfText : "";
  }

  boolean readsCapitals(String languageOfText) {
    return isDictionary(lemmas) || !taggedLanguage(languageOfText).isEmpty();
  }

  /** Names count as nouns. */
  @SuppressWarnings("EnumOrdinal") // The order is never stored.
  Set<WordClass> keptClasses() {
    Set<WordClass> kept = EnumSet.noneOf(WordClass.class);
    for (String name : classes) {
      // The names are in the order of the classes.
      kept.add(WordClass.values()[CLASS_NAMES.indexOf(name)]);
    }
    if (kept.contains(WordClass.NOUN)) {
      kept.add(WordClass.NAME);
    }
    return kept;
  }

  /** The heap for the models, the dictionary and what is remembered of their answers. */
  long heapBytes(String languageOfText) {
    Path dictionary = dictionary();
    return (taggedLanguage(languageOfText).isEmpty() ? 0 : Tagger.BYTES + Memo.BYTES)
        + (dictionary == null ? 0 : HunspellDictionary.heapBytes(dictionary) + Memo.BYTES);
  }
}
