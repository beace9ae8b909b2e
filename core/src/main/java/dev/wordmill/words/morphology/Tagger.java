package dev.wordmill.words.morphology;

import dev.wordmill.words.text.Morpheme;
import dev.wordmill.words.text.WordClass;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/**
 * The usual class and lemma of an English or German word, by OpenNLP's models. It gives them the
 * features that OpenNLP would give them for a sentence of that one word. Capitals matter: they tell
 * a name from a noun, and a German noun from a verb. Any number of threads may share a tagger.
 */
public final class Tagger {
  /** The heap that the models of one language take. */
  public static final long BYTES = 8 << 20;

  private static final Map<String, Tagger> LOADED = new HashMap<>();

  // The longest prefixes and suffixes that the two models were trained on.
  private static final int TAG_AFFIX = 4;
  private static final int LEMMA_PREFIX = 5;
  private static final int LEMMA_SUFFIX = 7;

  /** Scores are logarithms, so this difference is a tenth of the chance. */
  private static final float NEARLY_AS_LIKELY = 2.3f;

  private final String language;
  private final MaxentModel tags;
  private final MaxentModel scripts;
  private final Memo<Morpheme> memo = new Memo<>();

  private Tagger(String language) throws IOException {
    this.language = language;
    tags = new MaxentModel("classes-" + language + ".model");
    scripts = new MaxentModel("lemmas-" + language + ".model");
  }

  /** The tagger of {@code de} or {@code en}, which is loaded once for the JVM. */
  public static synchronized Tagger of(String language) throws IOException {
    Tagger tagger = LOADED.get(language);
    if (tagger == null) {
      tagger = new Tagger(language);
      LOADED.put(language, tagger);
    }
    return tagger;
  }

  /** A word that is not all Latin letters and apostrophes has no known class, and no lemma. */
  public Morpheme analyse(String word) {
    return word.length() <= Memo.LONGEST_WORD && word.chars().allMatch(Tagger::isInWord)
        ? memo.get(word, this::analyseAnew)
        : WordClass.UNKNOWN;
  }

  /**
   * The letters are those of Latin-1 and Latin Extended-A, which no Java version reads otherwise.
   */
  private static boolean isInWord(int c) {
    return c == '\'' || (c < 0x180 && c != 'İ' && Character.isLetter(c));
  }

  private Morpheme analyseAnew(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    if (lower.endsWith("'s") && word.length() > 2) {
      // A possessive or a clitic, which the treebanks count as a word of its own.
      String host = word.substring(0, word.length() - 2);
      Morpheme ofHost = analyseAnew(host);
      String lemma = ofHost.lemmaIn(language);
      return Morpheme.of(ofHost.wordClass(), language, lemma == null ? host : lemma);
    }
    String tag = tag(word, lower);
    if (tag.contains("+") || word.contains("'")) {
      // Two words in one, as in "don't" and "zum", have no one lemma.
      return word.contains("'") && tag.equals("PROPN") ? WordClass.NAME : WordClass.OTHER;
    }
    String lemma = lemma(word, lower, tag);
    return Morpheme.of(classOf(tag), language, lemma.equals(lower) ? null : recased(lemma, word));
  }

  /** The word's tag in Universal Dependencies. */
  private String tag(String word, String lower) {
    float[] scores = new float[tags.outcomes()];
    String shape = shape(word);
    for (String feature :
        Arrays.asList(
            "def", "S=begin", "w=" + lower, "wc=" + shape, "w&c=" + lower + "," + shape)) {
      tags.add(feature, scores);
    }
    for (int size = 1; size <= Math.min(TAG_AFFIX, word.length()); size++) {
      tags.add("pre=" + word.substring(0, size), scores);
      tags.add("suf=" + word.substring(word.length() - size), scores);
    }
    return tags.outcome(MaxentModel.best(scores));
  }

  /** OpenNLP's names: lower case, a single capital, all capitals and an initial capital. */
  private static String shape(String word) {
    if (word.chars().allMatch(Character::isLowerCase)) {
      return "lc";
    } else if (word.chars().allMatch(Character::isUpperCase)) {
      return word.length() == 1 ? "sc" : "ac";
    }
    return Character.isUpperCase(word.charAt(0)) ? "ic" : "other";
  }

  private String lemma(String word, String lower, String tag) {
    float[] scores = new float[scripts.outcomes()];
    for (String feature :
        Arrays.asList(
            "w0=" + word,
            "t0=" + tag,
            "p_1=bos",
            "p_1=bost0=" + tag,
            "p_1=bosw0=" + word,
            "pre=null",
            "suf=null")) {
      scripts.add(feature, scores);
    }
    // Affixes start at two letters, and a short word repeats its longest, as in the training.
    for (int size = 2; size <= LEMMA_PREFIX; size++) {
      scripts.add("pre=" + word.substring(0, Math.min(size, word.length())), scores);
    }
    for (int size = 2; size <= LEMMA_SUFFIX; size++) {
      scripts.add("suf=" + word.substring(Math.max(0, word.length() - size)), scores);
    }
    if (!word.equals(lower)) {
      scripts.add("c", scores);
    }
    String lemma = likeliestLemma(lower, tag, scores);
    // The German treebank's lemmas have the spelling of before 1996, as in Prozeß for Prozesse.
    return tag.equals("NOUN") && !lower.contains("ß") ? lemma.replace("ß", "ss") : lemma;
  }

  /**
   * The result of the best script that fits the word. If the tagger has never seen that, but knows
   * the result of a script that is nearly as likely, a real word is the better bet.
   */
  private String likeliestLemma(String word, String tag, float[] scores) {
    String first = null;
    float least = Float.NEGATIVE_INFINITY;
    for (int best = MaxentModel.best(scores);
        scores[best] > least;
        best = MaxentModel.best(scores)) {
      String lemma = EditScript.apply(scripts.outcome(best), word);
      if (lemma != null && !spellsOut(word, lemma)) {
        if (tags.knows("w=" + lemma)) {
          return lemma;
        } else if (first == null) {
          first = lemma;
          least = tag.equals("PROPN") ? scores[best] : scores[best] - NEARLY_AS_LIKELY;
        }
      }
      scores[best] = Float.NEGATIVE_INFINITY;
    }
    return first == null ? word : first;
  }

  /**
   * The English treebank spells out what its writers cut short, such as u for you and pre for
   * preorder. In other text these are parts of words like U-turn. No true lemma is so much longer.
   */
  private boolean spellsOut(String word, String lemma) {
    return language.equals("en")
        && (word.length() == 1 ? !lemma.equals(word) : lemma.length() > word.length() + 2);
  }

  /** Gives a lemma the capitals of its word, for rules that keep them. */
  private static String recased(String lemma, String word) {
    boolean allCapitals = shape(word).equals("ac");
    char[] letters = lemma.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      if (allCapitals || (i < word.length() && Character.isUpperCase(word.charAt(i)))) {
        letters[i] = Character.toUpperCase(letters[i]);
      }
    }
    return new String(letters);
  }

  private static WordClass classOf(String tag) {
    switch (tag) {
      case "NOUN":
        return WordClass.NOUN;
      case "PROPN":
        return WordClass.NAME;
      case "VERB":
        return WordClass.VERB;
      case "ADJ":
        return WordClass.ADJECTIVE;
      case "ADV":
        return WordClass.ADVERB;
      default:
        return WordClass.OTHER;
    }
  }
}
