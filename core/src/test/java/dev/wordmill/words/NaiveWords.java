package dev.wordmill.words;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;
import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.List;

/** The word rules read naively, with plain ICU. Right for any text that holds no Chinese. */
final class NaiveWords {
  private static final UnicodeSet RUN_ENDS = new UnicodeSet("[[:White_Space:]。，、；：！？]").freeze();
  private static final UnicodeSet WORD_MAKERS = new UnicodeSet("[[:L:][:Nd:][:Nl:]]").freeze();
  private static final UnicodeSet INVISIBLE = new UnicodeSet("[[:Cf:]-[\\u200C\\u200D]]").freeze();
  private static final UnicodeSet FULL_WIDTH = new UnicodeSet("[０-９Ａ-Ｚａ-ｚ]").freeze();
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
      boundaries.setText(run);
      int start = 0;
      for (int end = boundaries.next(); end != BreakIterator.DONE; end = boundaries.next()) {
        String piece = run.substring(start, end);
        if (WORD_MAKERS.containsSome(piece)) {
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
      if (FULL_WIDTH.contains(c)) {
        plain.append(Normalizer2.getNFKCInstance().normalize(Character.toString(c)));
      } else if (!INVISIBLE.contains(c)) {
        plain.appendCodePoint(c);
      }
    }
    String word = NFC.normalize(plain);
    if (rules.letterCase() == WordRules.Case.LOWER) {
      word = UCharacter.toLowerCase(new ULocale(rules.language()), word.replace("İ", "i"));
    }
    return NFC.normalize(word).replaceAll("\\A_+|_+\\z", "");
  }
}
