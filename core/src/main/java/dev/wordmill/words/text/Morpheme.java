package dev.wordmill.words.text;

import org.jspecify.annotations.Nullable;

/** What a segmenter knows of a word beside its place. Immutable. */
public interface Morpheme {
  WordClass wordClass();

  /** The dictionary form, if the word is of this language and is not written in that form. */
  default @Nullable String lemmaIn(String language) {
    return null;
  }

  /** A Chinese word that no careful dictionary lists, and whose edges may well be wrong. */
  enum Guess implements Morpheme {
    NAME,
    NUMBER;

    @Override
    public WordClass wordClass() {
      return this == NAME ? WordClass.NAME : WordClass.OTHER;
    }
  }

  /** A word with a dictionary form of its own, or the class alone if {@code lemma} is null. */
  static Morpheme of(WordClass wordClass, String language, @Nullable String lemma) {
    if (lemma == null) {
      return wordClass;
    }
    return new Morpheme() {
      @Override
      public WordClass wordClass() {
        return wordClass;
      }

      @Override
      public @Nullable String lemmaIn(String wanted) {
        return wanted.equals(language) ? lemma : null;
      }
    };
  }
}
