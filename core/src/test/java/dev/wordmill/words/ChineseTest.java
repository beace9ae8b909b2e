package dev.wordmill.words;

import static dev.wordmill.words.Words.rules;
import static org.assertj.core.api.Assertions.assertThat;

import com.hankcs.hanlp.HanLP;
import dev.wordmill.tokenize.Analyzer;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChineseTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "我们 喜欢 音乐 。 我们 喜欢 电影 。",
        "我們 喜歡 音樂 。 我們 喜歡 電影 。",
        "安装 软件包 和 数据库",
        "計算機 與 數據庫",
        "商品 和 服务",
        "研究 生命 的 起源",
        "隨著 著名 的 乾隆 皇帝",
        "其餘 的 問題",
        "委託 和 濫用",
        "在 café 用 linux 写 3.14",
        "一千二百三十四 个 苹果",
        "科斯塔诺夫 访问 北京",
        "记者 陈志远 和 王小燕 报道",
        "記者 陳志遠 和 王小燕 報道",
        "钱钟书 和 陈寅恪",
        "欧阳明远 会见 了 田中一郎",
        "办理 入住 很快",
        "积极 应对 挑战",
        "加强 疫情 防控",
        "网友 纷纷 点赞",
        "很 难吃",
        "太 难吃 了",
        "奶茶 很 好喝",
        "送餐 太 慢",
        "马上 给 我 换 了 房间",
        "白色 的 比 黄色 的 高",
        "𠮷 喜欢 音乐"
      })
  void cutsIntoDictionaryWords(String words) {
    assertThat(Words.of(words.replace(" ", "")))
        .containsExactly(words.replace(" 。", "").split(" "));
  }

  @Test
  void invisibleMarksAndCompatibilityFormsDoNotBreakAWord() {
    assertThat(Words.of("计\u200E算\u00AD机 \uF967同 葛\uDB40\uDD00")).containsExactly("计算机", "不同", "葛");
  }

  @ParameterizedTest
  @ValueSource(strings = {"贾政 笑 道", "玄德 問 曰", "玄德 乃 止", "劉 玄德"})
  void anEntryOfTheDictionaryBeatsAGuessedName(String words) {
    assertThat(Words.of(words.replace(" ", ""), rules().dictionary(List.of("贾政", "玄德"))))
        .containsExactly(words.split(" "));
  }

  @Test
  void kanaMakesOnlyItsOwnRunJapanese() {
    assertThat(Words.of("计算机数据库，奈雪の茶")).startsWith("计算机", "数据库").contains("の");
  }

  @Test
  void languageJaMakesAllHanJapanese() {
    String text = "计算机数据库 東京都知事選挙";
    WordRules japanese = rules().language("ja").build();
    assertThat(Words.of(text, japanese.newAnalyzer()))
        .endsWith("東京", "都知事", "選挙")
        .isNotEqualTo(Words.of(text));
  }

  @Test
  void unbrokenHanIsCutEveryTenThousandCharactersFromItsStart() {
    String text = "abc的" + "音乐".repeat(10_001);
    for (WordRules.Builder rules : List.of(rules(), rules().dictionary(List.of("音乐")))) {
      List<String> words = Words.of(text, rules);
      assertThat(Words.counts(words))
          .isEqualTo(Map.of("abc", 1, "的", 1, "音乐", 9_999, "音", 2, "乐", 2));
      assertThat(words.indexOf("音")).isEqualTo(2 + 4_999);
    }
    assertThat(Words.counts(Words.of("の犬" + "東京".repeat(5_001))))
        .isEqualTo(Map.of("の", 1, "犬", 1, "東京", 5_000, "東", 1, "京", 1));
  }

  @Test
  void aCombiningMarkOfTheHanScriptDoesNotStartAStretch() {
    assertThat(Words.counts(Words.of(Character.toString(0x16FF0) + "音乐".repeat(5_000))))
        .isEqualTo(Map.of("音乐", 5_000));
  }

  @Test
  void noCharacterIsLostOrRepeated() {
    Random random = new Random(7);
    int[] alphabet = "一二万的人中国學習斯特拉克尔著乾𠮷龘々〇".codePoints().toArray();
    Analyzer analyzer = rules().dictionary(List.of("的人", "斯特")).build().newAnalyzer();
    for (int i = 0; i < 500; i++) {
      int[] text =
          random.ints(1 + random.nextInt(400), 0, alphabet.length).map(n -> alphabet[n]).toArray();
      String han = new String(text, 0, text.length);
      assertThat(String.join("", Words.of(han, analyzer))).isEqualTo(han);
    }
  }

  @Test
  void findsTheNamesOfNewsWholeInBothScripts() throws IOException {
    List<String> gold = Words.goldLines("zh-names-dev.tsv");
    assertThat(namesFound(gold)).isGreaterThanOrEqualTo(85);
    assertThat(namesFound(gold.stream().map(HanLP::convertToTraditionalChinese).toList()))
        .isGreaterThanOrEqualTo(85);
  }

  /** Takes lines of a sentence, a tab and its names, and returns a percentage of the names. */
  private static double namesFound(List<String> lines) {
    Analyzer analyzer = WordRules.WORDS.newAnalyzer();
    int found = 0;
    int all = 0;
    for (String line : lines) {
      String[] columns = line.split("\t", -1);
      List<String> words = Words.of(columns[0], analyzer);
      for (String name : Words.of(columns[1], WordRules.builder())) {
        found += words.remove(name) ? 1 : 0;
        all++;
      }
    }
    return 100.0 * found / all;
  }

  @Test
  void countsAgreeWithATreebankInBothScripts() throws IOException {
    String gold = String.join("\n", Words.goldLines("zh-gsdsimp-dev.txt"));
    assertThat(f1(gold)).isGreaterThanOrEqualTo(81);
    assertThat(f1(HanLP.convertToTraditionalChinese(gold))).isGreaterThanOrEqualTo(81);
  }

  /** Twice the overlap of the two multisets of words over the sum of their sizes, in percent. */
  private static double f1(String segmented) {
    List<String> expected =
        Words.of(segmented, WordRules.builder().letterCase(WordRules.Case.LOWER)).stream()
            .filter(word -> word.codePoints().anyMatch(Character::isLetterOrDigit))
            .toList();
    List<String> actual = Words.of(segmented.replace(" ", ""));
    Map<String, Integer> actualCounts = Words.counts(actual);
    int overlap =
        Words.counts(expected).entrySet().stream()
            .mapToInt(
                word -> Math.min(word.getValue(), actualCounts.getOrDefault(word.getKey(), 0)))
            .sum();
    return 200.0 * overlap / (expected.size() + actual.size());
  }
}
