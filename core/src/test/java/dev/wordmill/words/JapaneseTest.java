package dev.wordmill.words;

import static dev.wordmill.words.Words.rules;
import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JapaneseTest {
  @ParameterizedTest
  @CsvSource({
    "寿司を食べました。, 寿司 を 食べ まし た",
    "私は東京の大学に行く, 私 は 東京 の 大学 に 行く",
    "ﾃﾞｰﾀをPython3で2.5倍に, データ を python3 で 2.5 倍 に",
    "「ジョン・スミス」のcaféです, ジョン スミス の café です",
    "食\u00ADべる⼤学, 食べる 大学"
  })
  void cutsAsMecabDoesAndLeavesOtherScriptsToTheirOwnRules(String text, String words) {
    assertThat(Words.of(text)).containsExactly(words.split(" "));
    assertThat(Words.of(Normalizer.normalize(text, Normalizer.Form.NFD)))
        .containsExactly(words.split(" "));
  }

  @ParameterizedTest
  @CsvSource({
    "｜緑茶《りょくちゃ》を飲《の》む。［＃「飲む」に傍点］, 緑茶を飲む",
    "お｜茶《ちゃ》です, お茶です",
    "｜Paris《パリ》へ行く, Parisへ行く",
    "※［＃「てへん＋劣」、第3水準1-84-77］《むし》る, る",
    "［＃「※［＃「木＋世」］」は太字］猫だ, 猫だ",
    "吾輩《わがはい》, 吾輩"
  })
  void dropsTheReadingsAndNotesOfAozora(String marked, String plain) {
    assertThat(Words.of(marked)).isEqualTo(Words.of(plain));
  }

  @ParameterizedTest
  @ValueSource(strings = {"我读《红楼梦》", "これは《ねこ》だ", "本《猫の本》だ", "ニュース｜テスト", "猫［＃だ", "猫《ねこ"})
  void keepsWhatOnlyLooksLikeThem(String text) {
    assertThat(String.join("", Words.of(text))).isEqualTo(text.replaceAll("[《》｜［＃]", ""));
  }

  @Test
  void noMarkupReachesAcrossAPlaceWhereAReaderMayCut() {
    assertThat(Words.of("猫［＃「だ。」に傍点］")).isEqualTo(Words.of("猫［＃「だ。 」に傍点］"));
  }

  @Test
  void aPhraseIsFoundAcrossAReading() {
    WordRules rules = rules().only(List.of("緑茶を飲む")).build();
    assertThat(rules.words("｜緑茶《りょくちゃ》を飲《の》む。")).containsExactly("緑茶を飲む");
  }

  @Test
  void noLetterIsLostOrRepeatedInRunsOfAnyLength() {
    Random random = new Random(3);
    int[] alphabet = "のはですっカタナー東京食𠮷々〆aZ7한글".codePoints().toArray();
    for (int i = 0; i < 300; i++) {
      int[] text =
          random.ints(i == 0 ? 25_000 : 1 + i, 0, alphabet.length).map(n -> alphabet[n]).toArray();
      String run = new String(text, 0, text.length);
      assertThat(String.join("", Words.of(run))).isEqualTo(run.replace('Z', 'z'));
    }
  }
}
