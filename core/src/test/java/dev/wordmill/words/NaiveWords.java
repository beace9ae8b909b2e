package dev.wordmill.words;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;
import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The word rules read naively, with plain ICU. Right for any text that holds no Chinese, Japanese
 * or Korean, and no address.
 */
final class NaiveWords {
  private static final UnicodeSet RUN_ENDS = new UnicodeSet("[[:White_Space:]。，、；：！？]").freeze();
  private static final UnicodeSet WORD_MAKERS =
      new UnicodeSet("[[:L:][:Nd:][:Nl:]-[\\u0640]]").freeze();
  private static final UnicodeSet INVISIBLE =
      new UnicodeSet("[[:Cf:][:Variation_Selector:][\\u0640]-[\\u200C\\u200D]]").freeze();
  private static final UnicodeSet LOOK_ALIKES =
      new UnicodeSet("[０-９Ａ-Ｚａ-ｚĲĳ\\uFB00-\\uFDF9\\uFE70-\\uFEFC\\uFF66-\\uFF9F]").freeze();
  private static final Pattern ELISION =
      Pattern.compile(
          "_*((?i:[cdjlmnstv]|(?:jus|lors|puis|quoi)?qu|un|a?gl|(?:da|de|ne|su)gl|(?:a|co|da|de|ne|pe|su)ll))"
              + "['’]((?:[aeiouyhAEIOUYH]|[àáâäæèéêëìíîïòóôöœùúûüÿÀÁÂÄÆÈÉÊËÌÍÎÏÒÓÔÖŒÙÚÛÜŸ]).*)",
          Pattern.DOTALL);
  private static final Normalizer2 NFC = Normalizer2.getNFCInstance();

  private final BreakIterator boundaries = BreakIterator.getWordInstance(ULocale.ROOT);
  private final WordRules rules;

  NaiveWords(WordRules rules) {
    this.rules = rules;
    // Plain ICU mishandles ー for good unless its Japanese dictionary is loaded first.
    of("日本");
  }

  List<String> of(String text) {
    StringBuilder spaced = new StringBuilder();
    text.codePoints().forEach(c -> spaced.appendCodePoint(RUN_ENDS.contains(c) ? ' ' : c));
    List<String> words = new ArrayList<>();
    for (String run : spaced.toString().split(" ")) {
      boundaries.setText(run.replaceAll("[:\uFE13\uFE55]", "!"));
      int start = 0;
      for (int end = boundaries.next(); end != BreakIterator.DONE; end = boundaries.next()) {
        String piece = run.substring(start, end);
        Matcher elision = ELISION.matcher(piece);
        if (elision.matches()) {
          words.addAll(List.of(spell(elision.group(1)), spell(elision.group(2))));
        } else if (WORD_MAKERS.containsSome(piece)) {
          words.add(spell(piece));
        }
        start = end;
      }
    }
    return words;
  }

  private String spell(String piece) {
    StringBuilder plain = new StringBuilder();
    for (int c : piece.replace('’', '\'').codePoints().toArray()) {
      if (LOOK_ALIKES.contains(c)) {
        plain.append(
            Normalizer2.getNFKCInstance()
                .normalize(Character.toString(c))
                .replaceAll("[ \u0640]", ""));
      } else if (!INVISIBLE.contains(c)) {
        plain.appendCodePoint(c);
      }
    }
    String word = NFC.normalize(plain);
    if (rules.letterCase() == WordRules.Case.LOWER) {
      word = UCharacter.toLowerCase(new ULocale(rules.language()), word.replace("İ", "i"));
    }
    return NFC.normalize(word).replaceAll("\\A[_\u200C]+|[_\u200C]+\\z", "");
  }
}
