package dev.wordmill.words;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UScript;
import dev.wordmill.tokenize.Analyzer;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The fast paths, the cache and the window change nothing: words equal those of plain ICU. */
class PlainIcuTest {
  private static final Set<Integer> NOT_BY_ICU =
      Set.of(UScript.UNKNOWN, UScript.HAN, UScript.HIRAGANA, UScript.KATAKANA, UScript.HANGUL);

  private static final List<int[]> ALPHABETS =
      Stream.of(
              "abzAIZ",
              "0189",
              "ldLe'’",
              "ﬁĳﻛﺎﻻ\u0640\uFE71",
              "_.,;:'\"-@#+/(\0\u001F\u007F",
              " \t\n\u000B\u0085\u00A0\u2003\u2028\u202F\u3000。，、；：！？",
              "éÉßİıÌĮǅȺΣσΟДжאבبيकि𐐀Ⅷ٣ＩＡｚ７ªʰ",
              "\u0301\u0307\u0323\u00AD\u200B\u200C\u200D\u200E\u2060\uFEFF\uFE0F\u0600",
              "’‘“”—…·‿＿．²½€\uFFFD😀👍🏽🇩🇪ⓐ",
              "ภาษาไทยง่ๆ๑ລາວខ្មែရမြ",
              "ーﾞｰ・")
          .map(alphabet -> alphabet.codePoints().toArray())
          .toList();

  static Stream<WordRules> rules() {
    return Stream.of(
        WordRules.WORDS,
        Words.rules().letterCase(WordRules.Case.KEEP).build(),
        Words.rules().language("tr").build(),
        Words.rules().language("lt").dictionary(List.of("never+there", "a-b-z-a-b-z")).build());
  }

  @ParameterizedTest
  @MethodSource("rules")
  void randomTextInMixedScripts(WordRules rules) {
    Random random = new Random(29);
    Comparison comparison = new Comparison(rules);
    for (int i = 0; i < 30_000; i++) {
      comparison.check(randomText(random, 1 + random.nextInt(random.nextBoolean() ? 6 : 40)));
    }
  }

  @Test
  void everyShortArrangementOfAsciiKinds() {
    String kinds = "aI7_.,;:'\"-";
    Comparison comparison = new Comparison(WordRules.WORDS);
    for (int number = 0; number < Math.pow(kinds.length(), 5); number++) {
      StringBuilder text = new StringBuilder();
      for (int rest = number; text.length() < 5; rest /= kinds.length()) {
        text.append(kinds.charAt(rest % kinds.length()));
      }
      comparison.check(text.toString());
    }
  }

  @Test
  void everyAssignedCharacterBetweenLettersAndDigits() {
    Comparison comparison = new Comparison(WordRules.WORDS);
    for (int c = 0; c <= Character.MAX_CODE_POINT; c++) {
      if (!NOT_BY_ICU.contains(UScript.getScript(c))) {
        comparison.check("a?B-1?2-?_".replace("?", UCharacter.toString(c)));
      }
    }
  }

  @Test
  void theStringsOfUnicodesWordBreakTest() throws IOException {
    Comparison comparison = new Comparison(WordRules.WORDS);
    List<String> cases =
        Words.goldLines("WordBreakTest.txt").stream().filter(line -> line.startsWith("÷")).toList();
    assertThat(cases).hasSize(1826);
    for (String line : cases) {
      StringBuilder text = new StringBuilder();
      for (String hex : line.substring(1, line.indexOf('#')).strip().split("[ ÷×]+")) {
        text.appendCodePoint(Integer.parseInt(hex, 16));
      }
      comparison.check(text.toString());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"été,l’eau/3.14-𐐀", "ภาษาไทยง่ายนิดเดียว", "é"})
  void runsLongerThanTheWindow(String unit) {
    new Comparison(WordRules.WORDS).check(unit.repeat(100_000 / unit.length()) + "-end");
  }

  @ParameterizedTest
  @MethodSource("rules")
  void aWordLongEnoughToBeSpelledInParts(WordRules rules) {
    String[] units = {
      "Σ", "Α", "I", "e", "7", "ʰ", "\u0301", "\u0307", "\u00AD", "\u0B47", "\u0B3E"
    };
    StringBuilder word = new StringBuilder("A");
    new Random(5).ints(200_000, 0, units.length).forEach(unit -> word.append(units[unit]));
    new Comparison(rules).check(word.toString());
  }

  @Test
  void aBoundaryThatDependsOnTextBeyondTheWindow() {
    new Comparison(WordRules.WORDS).check("é-".repeat(500) + "a." + "\u200E".repeat(50_000) + "b");
  }

  private static String randomText(Random random, int length) {
    // Few alphabets at a time, so that their characters often meet.
    int[] chosen = random.ints(1 + random.nextInt(4), 0, ALPHABETS.size()).toArray();
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) {
      int[] alphabet = ALPHABETS.get(chosen[random.nextInt(chosen.length)]);
      text.appendCodePoint(alphabet[random.nextInt(alphabet.length)]);
    }
    return text.toString();
  }

  private record Comparison(Analyzer analyzer, NaiveWords naive) {
    Comparison(WordRules rules) {
      this(rules.newAnalyzer(), new NaiveWords(rules));
    }

    void check(String text) {
      List<String> actual = Words.of(text, analyzer);
      List<String> expected = naive.of(text);
      if (!actual.equals(expected)) {
        assertThat(actual)
            .as(text.codePoints().limit(50).mapToObj(Integer::toHexString).toList().toString())
            .isEqualTo(expected);
      }
    }
  }
}
