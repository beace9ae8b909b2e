package dev.wordmill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wordmill.count.CountSettings;
import dev.wordmill.rank.NewWords;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class NewWordsTest {
  private static final List<String> FIGURES =
      List.of("曹操 孔明 玄德 張飛 呂布 孫權 周瑜 趙雲 司馬懿 姜維 魏延 袁紹 雲長 馬超 黃忠 魯肅 鄧艾 孟獲 董卓 夏侯惇".split(" "));

  private static final List<String> ORDINARY =
      List.of("我们 喜欢 音乐 今天 朋友 城市 工作 发现 需要 学校 天气 问题 历史 电影 孩子 商店 的 了 在 ， 。".split(" "));

  @TempDir Path folder;

  @Test
  void findsStringsThatHoldTogetherInVariedCompany() throws IOException {
    String text = textWith(List.of("醉虾岭", "醉虾岭", "鳕𠮷鲀豉", "学校图书馆", "的鲈"));
    Map<String, Long> found = newWords(write(text), Counting.plain(), 5);
    assertThat(found)
        .containsExactly(
            Map.entry("醉虾岭", occurrences("醉虾岭", text)),
            Map.entry("鳕𠮷鲀豉", occurrences("鳕𠮷鲀豉", text)));
  }

  @Test
  void keepsToTheLeastCount() throws IOException {
    String text = textWith(List.of("醉虾岭"));
    long count = occurrences("醉虾岭", text);
    assertThat(newWords(write(text), Counting.plain(), count)).containsOnlyKeys("醉虾岭");
    assertThat(newWords(write(text), Counting.plain(), count + 1)).isEmpty();
  }

  @Test
  void threadsAndMemoryChangeNothing() throws IOException {
    String file = write(textWith(List.of("醉虾岭", "鳕鲀", "豉鲈鲷")));
    Map<String, Long> expected = newWords(file, Counting.plain(), 5);
    assertThat(expected).hasSize(3);
    Random random = new Random(3);
    for (int i = 0; i < 3; i++) {
      assertThat(newWords(file, Counting.plain().sizes(TestSizes.tinyMemory(random)), 5))
          .containsExactlyEntriesOf(expected);
    }
  }

  @Test
  void countsTheFiguresOfANovel() throws IOException {
    Path novel = Path.of("../../shared/samples/three-kingdoms.txt.gz");
    assumeTrue(Files.exists(novel), novel + " is absent; it is not part of this repository");
    Map<String, Long> found = newWords(novel.toString(), Counting.plain(), 5);
    assertThat(shareOfFigures(novel, WordRules.WORDS).getAverage()).isGreaterThanOrEqualTo(0.7);
    assertThat(
            shareOfFigures(novel, WordRules.WORDS.toBuilder().dictionary(found.keySet()).build())
                .getAverage())
        .isGreaterThanOrEqualTo(0.9);
    DoubleSummaryStatistics listed =
        shareOfFigures(novel, WordRules.WORDS.toBuilder().only(FIGURES).build());
    assertThat(listed.getAverage()).isGreaterThanOrEqualTo(0.98);
    assertThat(listed.getMin()).isGreaterThanOrEqualTo(0.94);
    assertThat(listed.getMax()).isLessThanOrEqualTo(1);
  }

  private static DoubleSummaryStatistics shareOfFigures(Path novel, WordRules rules)
      throws IOException {
    Map<String, Long> counted = new HashMap<>();
    Wordmill wordmill =
        Counting.plain().settings(CountSettings.WHITESPACE.withWords(rules)).build();
    try (Counts counts = wordmill.count(List.of(novel.toString()));
        InputStream in = new GZIPInputStream(Files.newInputStream(novel))) {
      counts.forEach(counted::put);
      String text = new String(in.readAllBytes(), UTF_8).replaceAll("[\r\n]", "");
      return FIGURES.stream()
          .mapToDouble(name -> counted.getOrDefault(name, 0L) / (double) occurrences(name, text))
          .summaryStatistics();
    }
  }

  /** Ordinary words in any order, and now and then one of these. */
  private static String textWith(List<String> strings) {
    Random random = new Random(1);
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 4000; i++) {
      List<String> from = random.nextInt(30) == 0 ? strings : ORDINARY;
      text.append(from.get(random.nextInt(from.size()))).append(i % 40 == 0 ? "。\n" : "");
    }
    return text.toString();
  }

  private String write(String text) throws IOException {
    return Files.writeString(folder.resolve("text.txt"), text).toString();
  }

  private static long occurrences(String word, String text) {
    return text.split(word, -1).length - 1L;
  }

  private static Map<String, Long> newWords(String file, Wordmill.Builder engine, long leastCount)
      throws IOException {
    WordRules windows = WordRules.WORDS.toBuilder().hanWindows(true).build();
    Map<String, Long> found = new LinkedHashMap<>();
    try (Counts counts =
        engine.settings(CountSettings.WHITESPACE.withWords(windows)).build().count(List.of(file))) {
      NewWords.of(counts, leastCount).words().forEach(word -> found.put(word.text(), word.count()));
    }
    return found;
  }
}
