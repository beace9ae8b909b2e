package dev.wordmill.words;

import static dev.wordmill.words.Words.LEFT_OUT;
import static dev.wordmill.words.Words.rules;
import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.Normalizer2;
import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.words.WordRules.Case;
import dev.wordmill.words.text.LookAlikes;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnalyzerTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          contractions     | They'll say 'go' and they'll go          | they'll say go and they'll go
          curly apostrophe | isn't isn\u2019t fig                     | isn't isn't fig
          composed or not  | th\u00E9 the\u0301 the                   | thé thé the
          other spaces     | fig\u3000fig\u00A0yam                    | fig fig yam
          invisible marks  | fig fig\u200E fig\u202F! fi\u00ADg       | fig fig fig fig
          joiners stay     | می\u200Cروم                              | می\u200Cروم
          Chinese comma    | 2023，2024                                | 2023 2024
          numbers          | 3.14, 1,000 v2.0 ½ Ⅷ                     | 3.14 1,000 v2.0 ⅷ
          punctuation      | e-mail and/or C++ example.com            | e mail and or c example.com
          full width       | ＡＢＣ１２３                                   | abc123
          underscores      | __init__ _very_ snake_case ___ _é_\u200E | init very snake_case é
          dotted capital I | İstanbul I\u0307stanbul IRMAK            | istanbul istanbul irmak
          final sigma      | ΟΔΟΣ                                     | οδος
          radicals         | \u2F42件 文件 \u2ED3江 长江 \u2F47本の\u2F08  | 文件 文件 长江 长江 日本 の 人
          ligatures        | \uFB01rst first o\uFB03ce                | first first office
          Arabic forms     | \uFEDB\uFE98\uFE8E\uFE8F كت\u0640\u0640اب كتاب \u0640\u0640 | كتاب كتاب كتاب
          half-width kana  | ﾃﾞｰﾀ データ                                  | データ データ
          invisible edges  | fig fig\u200C fig\uFE0F                  | fig fig fig
          elision          | L'eau, d’eau, une eau, aujourd'hui, o'clock | l eau d eau une eau aujourd'hui o'clock
          more elisions    | jusqu'à l'Été dell'Italia n'y l'homme    | jusqu à l été dell italia n y l homme
          no elision       | d'Day t's all's I'am                     | d'day t's all's i'am
          colon            | price:low é:é 12:30                      | price low é é 12 30
          address          | price:low https://example.com/aB3.       | price low https://example.com/ab3
          in brackets      | (HTTP://a.org/b_(c)), [x](http://a.org/?q=1&r)y | http://a.org/b_(c) x http://a.org/?q=1&r y
          in Chinese       | 访问https://a.cn/b获取，http://a.cn/wiki/音乐。 | 访问 https://a.cn/b 获取 http://a.cn/wiki/音乐
          no address       | http:// xhttp://a ftp://a http:/a        | http xhttp a ftp a http a
          Japanese         | 私は東京の大学に行く。                              | 私 は 東京 の 大学 に 行く
          Thai             | ฉันรักภาษาไทย                            | ฉัน รัก ภาษา ไทย
          Korean           | 한국어를 배웁니다.                               | 한국어 를 배웁니다
          """)
  void findsWords(String kind, String text, String words) {
    assertThat(Words.of(text)).containsExactly(words.split(" "));
  }

  @Test
  void turkishHasTwoKindsOfI() {
    for (WordRules.Builder rules : List.of(rules(), WordRules.builder().letterCase(Case.LOWER))) {
      assertThat(Words.of("IRMAK ırmak İNCİ inci", rules.language("tr-TR")))
          .containsExactly("ırmak", "ırmak", "inci", "inci");
    }
    assertThat(Words.of("I".repeat(200), rules().language("az"))).containsExactly("ı".repeat(200));
  }

  @Test
  void keepingCaseStillNormalises() {
    assertThat(Words.of("Isn’t The\u0301 Ｆig", rules().letterCase(Case.KEEP)))
        .containsExactly("Isn't", "Thé", "Fig");
  }

  @Test
  void whitespaceSplittingChangesNothingButCase() {
    String text = "云计算 Fig,\u3000_Ｙam’_ E\u0301İ\0\uFFFD";
    assertThat(Words.of(text, WordRules.builder())).containsExactly(text.split(" "));
    assertThat(Words.of(text, WordRules.builder().letterCase(Case.LOWER)))
        .containsExactly("云计算", "fig,\u3000_ｙam’_", "e\u0301i\0\uFFFD");
  }

  @Test
  void stopWordsAreWholeWordsSpelledLikeTheText() {
    for (String entry : List.of("isn't", "ISN’T")) {
      assertThat(Words.of("isn't isn’t fig figure", rules().stopWords(List.of(entry, "Fig"))))
          .containsExactly(LEFT_OUT, LEFT_OUT, LEFT_OUT, "figure");
    }
    assertThat(Words.of("the The the,", WordRules.builder().stopWords(List.of("the"))))
        .containsExactly(LEFT_OUT, "The", "the,");
  }

  @Test
  void builtInListsRemoveFunctionWordsInPlace() {
    WordRules.Builder rules = rules().builtInStopWords("en").builtInStopWords("zh");
    assertThat(Words.of("Salt-and-pepper isn’t 我们的音乐 我們的音樂", rules))
        .containsExactly(
            "salt", LEFT_OUT, "pepper", LEFT_OUT, LEFT_OUT, LEFT_OUT, "音乐", LEFT_OUT, LEFT_OUT,
            "音樂");
  }

  @ParameterizedTest
  @CsvSource({
    "fr, L’eau et le vin, eau vin",
    "de, Der Wein und das Wasser, wein wasser",
    "el, Το νερό είναι της θάλασσας, νερό θάλασσας",
    "fa, این یک کتاب است, کتاب",
    "ja, 東京の大学です, 東京 大学",
    "uk, вода і вино, вода вино"
  })
  void otherLanguagesHaveListsToo(String tag, String text, String kept) {
    assertThat(Words.of(text, rules().builtInStopWords(tag)))
        .filteredOn(word -> !word.equals(LEFT_OUT))
        .containsExactly(kept.split(" "));
  }

  @Test
  void lengthIsCountedInCodePointsAfterSpelling() {
    assertThat(Words.of("a ab e\u0301 𐐨 𐐨𐐨 _a_", rules().minLength(2)))
        .containsExactly(LEFT_OUT, "ab", LEFT_OUT, LEFT_OUT, "𐐨𐐨", LEFT_OUT);
  }

  @Test
  void aNumberIsAWordWithoutALetter() {
    assertThat(Words.of("3.14 ٣ Ⅷ mp3 三", rules().noNumbers(true)))
        .containsExactly(LEFT_OUT, LEFT_OUT, LEFT_OUT, "mp3", "三");
    assertThat(Words.of("-- 1st", WordRules.builder().noNumbers(true)))
        .containsExactly(LEFT_OUT, "1st");
  }

  @Test
  void theCacheHoldsWordsThatGrowWhenSpelled() {
    String token = "a" + Character.toString(0x1D160).repeat(19) + " " + "Ì".repeat(40);
    WordRules rules = rules().language("lt").build();
    assertThat(Words.of(token + " " + token, rules.newAnalyzer()))
        .isEqualTo(new NaiveWords(rules).of(token + " " + token));
  }

  @Test
  void noLetterIsLostInAnyMixOfEastAsianText() {
    int[] blocks = {
      0x21, 0x300, 0xE00, 0x1000, 0x1780, 0x2E80, 0x3000, 0x3080, 0x3280, 0x3300, 0x4E00, 0xAC00,
      0xF900, 0xFF60, 0x16FE0, 0x1B000, 0x1F200, 0x20000, 0x2F800
    };
    Random random = new Random(11);
    Analyzer analyzer =
        rules().letterCase(Case.KEEP).dictionary(List.of("一", "あ", "ก")).build().newAnalyzer();
    for (int i = 0; i < 50_000; i++) {
      int[] chosen = random.ints(3, 0, blocks.length).map(block -> blocks[block]).toArray();
      StringBuilder text = new StringBuilder();
      random
          .ints(1 + random.nextInt(12), 0, chosen.length)
          .forEach(block -> text.appendCodePoint(chosen[block] + random.nextInt(128)));
      List<String> words = Words.of(text.toString(), analyzer);
      assertThat(words).doesNotContain("");
      assertThat(letters(String.join("", words))).isEqualTo(letters(text.toString()));
    }
  }

  private static String letters(String text) {
    StringBuilder ordinary = new StringBuilder();
    text.codePoints().forEach(c -> LookAlikes.appendOrdinary(c, ordinary));
    return Normalizer2.getNFDInstance().normalize(ordinary).replaceAll("\\P{L}", "");
  }

  @Test
  void aLetterWithEndlessMarksIsOneWord() {
    assertThat(Words.of("X" + "\u0301\u0323".repeat(200_000)))
        .singleElement()
        .satisfies(word -> assertThat(word.length()).isEqualTo(400_001));
  }
}
