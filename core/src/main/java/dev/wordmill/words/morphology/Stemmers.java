package dev.wordmill.words.morphology;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.tartarus.snowball.SnowballProgram;
import org.tartarus.snowball.ext.ArabicStemmer;
import org.tartarus.snowball.ext.ArmenianStemmer;
import org.tartarus.snowball.ext.BasqueStemmer;
import org.tartarus.snowball.ext.CatalanStemmer;
import org.tartarus.snowball.ext.DanishStemmer;
import org.tartarus.snowball.ext.DutchStemmer;
import org.tartarus.snowball.ext.EnglishStemmer;
import org.tartarus.snowball.ext.EstonianStemmer;
import org.tartarus.snowball.ext.FinnishStemmer;
import org.tartarus.snowball.ext.FrenchStemmer;
import org.tartarus.snowball.ext.GermanStemmer;
import org.tartarus.snowball.ext.HungarianStemmer;
import org.tartarus.snowball.ext.IrishStemmer;
import org.tartarus.snowball.ext.ItalianStemmer;
import org.tartarus.snowball.ext.LithuanianStemmer;
import org.tartarus.snowball.ext.NorwegianStemmer;
import org.tartarus.snowball.ext.PortugueseStemmer;
import org.tartarus.snowball.ext.RomanianStemmer;
import org.tartarus.snowball.ext.RussianStemmer;
import org.tartarus.snowball.ext.SpanishStemmer;
import org.tartarus.snowball.ext.SwedishStemmer;
import org.tartarus.snowball.ext.TurkishStemmer;

/** Snowball's stemmers, which take endings off by rule. A stem need not be a word. */
public final class Stemmers {
  private static final Map<String, Supplier<SnowballProgram>> BY_LANGUAGE = new TreeMap<>();

  static {
    BY_LANGUAGE.put("ar", ArabicStemmer::new);
    BY_LANGUAGE.put("ca", CatalanStemmer::new);
    BY_LANGUAGE.put("da", DanishStemmer::new);
    BY_LANGUAGE.put("de", GermanStemmer::new);
    BY_LANGUAGE.put("en", EnglishStemmer::new);
    BY_LANGUAGE.put("es", SpanishStemmer::new);
    BY_LANGUAGE.put("et", EstonianStemmer::new);
    BY_LANGUAGE.put("eu", BasqueStemmer::new);
    BY_LANGUAGE.put("fi", FinnishStemmer::new);
    BY_LANGUAGE.put("fr", FrenchStemmer::new);
    BY_LANGUAGE.put("ga", IrishStemmer::new);
    BY_LANGUAGE.put("hu", HungarianStemmer::new);
    BY_LANGUAGE.put("hy", ArmenianStemmer::new);
    BY_LANGUAGE.put("it", ItalianStemmer::new);
    BY_LANGUAGE.put("lt", LithuanianStemmer::new);
    BY_LANGUAGE.put("nb", NorwegianStemmer::new);
    BY_LANGUAGE.put("nl", DutchStemmer::new);
    BY_LANGUAGE.put("nn", NorwegianStemmer::new);
    BY_LANGUAGE.put("no", NorwegianStemmer::new);
    BY_LANGUAGE.put("pt", PortugueseStemmer::new);
    BY_LANGUAGE.put("ro", RomanianStemmer::new);
    BY_LANGUAGE.put("ru", RussianStemmer::new);
    BY_LANGUAGE.put("sv", SwedishStemmer::new);
    BY_LANGUAGE.put("tr", TurkishStemmer::new);
  }

  private Stemmers() {}

  /** The languages that have a stemmer, in order. */
  public static Set<String> languages() {
    return Collections.unmodifiableSet(BY_LANGUAGE.keySet());
  }

  /** A stemmer of lower-case words in one of {@link #languages}, for one thread. */
  public static UnaryOperator<String> newStemmer(String language) {
    SnowballProgram stemmer = requireNonNull(BY_LANGUAGE.get(language)).get();
    boolean isRussian = language.equals("ru");
    return word -> {
      // Most Russian text writes е for ё, and these rules know only that spelling.
      stemmer.setCurrent(isRussian ? word.replace('ё', 'е') : word);
      stemmer.stem();
      String stem = stemmer.getCurrent();
      return stem.isEmpty() ? word : stem;
    };
  }
}
