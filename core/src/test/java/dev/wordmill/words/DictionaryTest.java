package dev.wordmill.words;

import static dev.wordmill.words.Words.LEFT_OUT;
import static dev.wordmill.words.Words.rules;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.words.lists.ListRoom;
import dev.wordmill.words.lists.WordLists;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DictionaryTest {
  @ParameterizedTest(name = "{0}: {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          C++ C#          | C++, c++ (C#) C/C++ _C++_ C | c++ c++ c# c c++ c++ c
          C++             | ABC++ my_c++                | abc my_c
          C++             | 用C++写 Ｃ++ “C++”             | 用 c++ 写 c++ c++
          cat e-mail      | category e-mails E-Mail.    | category e mails e-mail
          .NET            | ASP.NET (.NET)              | asp.net .net
          a-b a-b-c b-c-d | a-b-c-d a-b-d               | a-b-c d a-b d
          CAFÉ-bar        | cafe\u0301-B\u00ADar        | café-bar
          :-)             | fine:-)                     | fine :-)
          区块链             | 区块链技术 区块链接口                 | 区块链 技术 区块链 接口
          区块链 区块链技术       | 研究区块链技术                     | 研究 区块链技术
          数据 计算           | 数据库 计算机 数据                  | 数据库 计算机 数据
          科斯塔             | 科斯塔诺夫                       | 科斯塔 诺夫
          入住              | 纳入住房公积金 入住                  | 纳入 住房 公积金 入住
          青禾岭             | 我们去青禾岭村                     | 我们 去 青禾岭 村
          我们喜欢            | 我们喜欢音乐                      | 我们喜欢 音乐
          京都              | 東京都の京都                      | 東京 都 の 京都
          d'Artagnan      | d’Artagnan d'eau            | d'artagnan d eau
          a.org           | http://a.org/b a.org        | http://a.org/b a.org
          奈雪の茶            | 奈雪の茶                        | 奈雪の茶
          卡拉OK            | 唱卡拉ok 卡拉okay                | 唱 卡拉ok 卡拉 okay
          ภาษาไทย         | ฉันรักภาษาไทย               | ฉัน รัก ภาษาไทย
          """)
  void keepsEntriesWhole(String entries, String text, String words) {
    assertThat(Words.of(text, rules().dictionary(List.of(entries.split(" ")))))
        .containsExactly(words.split(" "));
  }

  @Test
  void aWholeLexiconAsTheDictionaryForcesNoCut() throws IOException, URISyntaxException {
    URI jar = DictionaryTest.class.getResource("/dict.txt").toURI();
    try (FileSystem jieba = FileSystems.newFileSystem(jar, Map.of())) {
      List<String> entries = WordLists.readDictionary(jieba.getPath("dict.txt"), ListRoom.usual());
      assertThat(entries).hasSizeGreaterThan(300_000).contains("和尚", "未结");
      assertThat(Words.of("结婚的和尚未结婚的", rules().dictionary(entries)))
          .containsExactly("结婚", "的", "和", "尚未", "结婚", "的");
    }
  }

  @Test
  void entriesFollowTheCaseRuleAndTheFilters() {
    WordRules.Builder rules = rules().dictionary(List.of("C++", "F#")).stopWords(List.of("F#"));
    assertThat(Words.of("C++ c++ F#", rules.letterCase(WordRules.Case.KEEP)))
        .containsExactly("C++", "c", LEFT_OUT);
  }

  @Test
  void analyzersWithDifferentDictionariesDoNotAffectEachOther() {
    List<WordRules> rules = List.of(rules().dictionary(List.of("区块链")).build(), WordRules.WORDS);
    List<List<String>> expected = List.of(List.of("区块链"), List.of("区块", "链"));
    IntStream.range(0, 200)
        .parallel()
        .forEach(
            i ->
                assertThat(Words.of("区块链", rules.get(i % 2).newAnalyzer()))
                    .isEqualTo(expected.get(i % 2)));
  }
}
