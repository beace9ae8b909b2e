package dev.wordmill.words.steps;

import dev.wordmill.tokenize.WordSink;
import dev.wordmill.words.lists.Variants;
import dev.wordmill.words.lists.WordFilter;
import dev.wordmill.words.morphology.Memo;
import dev.wordmill.words.morphology.Tagger;
import dev.wordmill.words.text.Morpheme;
import dev.wordmill.words.text.Utf8;
import dev.wordmill.words.text.WordClass;
import dev.wordmill.words.text.WordNormalizer;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The steps that a word may go through, in their order. Each is made for one thread. */
public final class Steps {
  private Steps() {}

  /** Gives a word its normal form, and lower-cases it if the normalizer does. */
  public static WordStep spell(WordNormalizer normalizer) {
    return word -> {
      normalizer.normalize(word.bytes, word.offset, word.offset + word.length);
      normalizer.trimEdges();
      word.set(normalizer.bytes(), normalizer.offset(), normalizer.length());
      normalizer.release();
    };
  }

  /** Finds the class and lemma of a word of which its segmenter knew nothing. */
  public static WordStep tag(Tagger tagger) {
    return word -> {
      if (word.morpheme == WordClass.UNKNOWN && isShort(word)) {
        word.morpheme = tagger.analyse(word.text());
      }
    };
  }

  /** Replaces a word of this language by the lemma that its segmenter or tagger found. */
  public static WordStep lemma(String language) {
    return word -> {
      String lemma = word.morpheme.lemmaIn(language);
      if (lemma != null) {
        word.set(lemma);
      }
    };
  }

  /** Replaces a word by its stem, or by its root in a dictionary. */
  public static WordStep replace(UnaryOperator<String> replacement) {
    return word -> {
      if (isShort(word)) {
        word.set(replacement.apply(word.text()));
      }
    };
  }

  /** Replaces a variant by the word that it counts as. */
  public static WordStep merge(Variants variants) {
    return word -> {
      byte[] shown = variants.shownFor(word.bytes, word.offset, word.length);
      if (shown != null) {
        word.set(shown, 0, shown.length);
        // What the user has listed is no guess.
        word.morpheme = word.morpheme.wordClass();
      }
    };
  }

  public static WordStep keepClasses(Set<WordClass> classes) {
    return word -> {
      word.isLeftOut = !classes.contains(word.morpheme.wordClass());
      word.lacksClass = word.morpheme.wordClass() == WordClass.UNKNOWN;
    };
  }

  public static WordStep filter(WordFilter filter) {
    return word -> word.isLeftOut = !filter.keeps(word.bytes, word.offset, word.length);
  }

  /** In place of the filters, notes what a search must know of a word and cannot read off it. */
  public static WordStep markForMatcher(Set<WordClass> classes) {
    return word -> {
      boolean isKept = classes.isEmpty() || classes.contains(word.morpheme.wordClass());
      word.marks =
          (word.morpheme == Morpheme.Guess.NAME ? WordSink.GUESSED_NAME : 0)
              | (isKept ? 0 : WordSink.UNWANTED_CLASS)
              | (isKept || word.morpheme.wordClass() != WordClass.UNKNOWN
                  ? 0
                  : WordSink.UNKNOWN_CLASS);
    };
  }

  /** A longer string of letters is no word of any language, and may be megabytes long. */
  private static boolean isShort(Word word) {
    return word.length <= Utf8.WIDEST * Memo.LONGEST_WORD;
  }
}
