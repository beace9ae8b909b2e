package dev.wordmill.cli.page;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/**
 * Each view of {@code explore} against the command that it shows, and the ways between the views.
 */
final class ExploreViewsIT extends OnExplorePage {
  private static final String WORDS = "#words-card td.text";
  private static final String[] WORD_KEYS = {"word", "count", "per_million"};
  private static final String[] CONTEXT_KEYS = {"left", "match", "right"};
  private static final String[] KEYWORD_KEYS = {
    "word", "target", "reference", "log_likelihood", "log_ratio"
  };
  private static final String[] PAIR_KEYS = {
    "first", "second", "both", "with_first", "with_second", "jaccard"
  };

  @AfterEach
  void theConsoleIsSilentAndNothingCameFromElsewhere() {
    assertSilentAndSelfContained(letters);
  }

  @Test
  void theListOfWordsIsSwitchedPagedSearchedAndSorted() {
    open(letters, "");
    assertShowsItsCommand("words", 0, WORD_KEYS);
    assertThat(browser.texts(WORDS)).contains("wheel").doesNotContain("the");
    assertThat(linkedWords("cloud"))
        .hasSizeGreaterThan(50)
        .startsWith(browser.texts(WORDS).toArray(String[]::new));

    click("#common");
    assertThat(browser.texts(WORDS)).startsWith("the");
    click("#words-card .next");
    assertShowsItsCommand("words", 12, WORD_KEYS);
    choose("ngram", "2");
    assertThat(browser.texts(WORDS)).contains("the wheel");
    assertShowsItsCommand("words", 0, WORD_KEYS);

    open(letters, "words.page=100");
    assertShowsItsCommand("words", 99 * 12, WORD_KEYS);
    navigate(() -> browser.find("[name='words.find']").sendKeys("E23"));
    await("location.hash.includes('E23') && " + IS_SETTLED);
    assertThat(browser.texts(WORDS)).hasSize(11).startsWith("e23", "e230");
    click("#words-card th.text button");
    click("#words-card th.text button");
    assertThat(browser.texts(WORDS)).hasSize(11).startsWith("e239", "e238");
  }

  @Test
  void aWordHasItsContextsPassagesAndCollocates() {
    open(letters, "");
    click("#cloud a[href$='q=wheel'] rect");
    assertThat(text("h1")).isEqualTo("wheel");
    assertShowsItsCommand("contexts", 0, CONTEXT_KEYS);
    assertShowsItsCommand("collocates", 0, "word", "left", "right", "count", "log_dice");
    choose("collocates.rank", "t-score");
    choose("collocates.window", "2,2");
    assertThat(command("collocates")).contains("t-score", "2,2");
    assertShowsItsCommand("collocates", 0, "word", "left", "right", "count", "t_score");

    choose("contexts.sort", "right");
    choose("contexts.sample", "100");
    click("#contexts-card .controls button");
    click("#contexts-card .next");
    assertThat(command("contexts")).contains("--sort right", "--seed 1");
    assertShowsItsCommand("contexts", 10, CONTEXT_KEYS);

    List<String> line = browser.texts("#contexts-card tbody tr:first-child td");
    click("#contexts-card td.right");
    assertThat(text("#passage mark")).isEqualTo(line.get(2));
    assertThat(text("#passage blockquote"))
        .containsIgnoringWhitespaces(line.get(1) + line.get(2) + line.get(3));
    assertThat(text("#passage dl")).contains("letters.csv", "trade", "mill");
    navigate(browser::back);
    await("!document.querySelector('dialog')");
    assertThat(browser.texts("#contexts-card tbody tr:first-child td")).isEqualTo(line);
  }

  @Test
  void stripsHaveATickForEachMatch() {
    open(letters, "view=word&q=wheel&strips.order=text");
    List<Map<String, Object>> matches = rowsOfCommand(letters, "strips");
    Map<Long, Long> byLetter =
        matches.stream()
            .collect(
                groupingBy(row -> (Long) row.get("line"), TreeMap::new, summingLong(row -> 1)));
    List<Long> ticks =
        browser.evaluate(
            "[...document.querySelectorAll('.strip path')].map(path => path.getAttribute('d').split('M').length - 1)");
    assertThat(ticks).isEqualTo(List.copyOf(byLetter.values()).subList(0, 14));
    assertThat(text("#summary"))
        .isEqualTo("%d matches in %d of 240 documents", matches.size(), byLetter.size());
    click(".strip rect");
    assertThat(text("#passage mark")).isEqualToIgnoringCase("wheel");
  }

  @Test
  void aTrendLiesOnATrueScaleAndSumsAPattern() {
    open(letters, "view=word&q=water");
    List<Double> rates =
        new ArrayList<>(
            rowsOfCommand(letters, "trend").stream()
                .map(row -> ((Number) row.get("per_million")).doubleValue())
                .toList());
    rates.add(4, null);
    assertThat(heights()).as("2005 is a break").hasSize(12).containsExactlyElementsOf(rates);
    choose("trend.by", "sent");
    choose("trend.smoothing", "3");
    assertThat(browser.texts("#trend text"))
        .contains("Per million words, moving average of 3 years");

    click("#trend");
    assertThat(text("#contexts-card .chip bdi"))
        .as("the year in the middle")
        .matches("sent: 200[67]");
    assertThat(command("contexts")).containsPattern("sent~\\^200[67]");
    assertShowsItsCommand("contexts", 0, CONTEXT_KEYS);

    lookUp("w*");
    choose("trend.by", "trade");
    choose("trend.measure", "count");
    Map<String, Long> sums =
        rowsOfCommand(letters, "trend").stream()
            .collect(
                groupingBy(
                    row -> (String) row.get("group"),
                    TreeMap::new,
                    summingLong(row -> (Long) row.get("count"))));
    assertThat(heights())
        .containsExactly(sums.get("lighthouse").doubleValue(), sums.get("mill").doubleValue());
    choose("trend.shape", "sorted");
    assertThat(heights())
        .containsExactly(sums.get("mill").doubleValue(), sums.get("lighthouse").doubleValue());
    assertThat(browser.texts("#trend text")).containsSubsequence("mill", "lighthouse");
    choose("trend.split", "each");
    assertThat(linkedWords("trend"))
        .hasSize(8)
        .contains("wheel")
        .allMatch(word -> word.startsWith("w"));
  }

  private static List<Double> heights() {
    List<Number> heights =
        browser.evaluate(
            InBrowser.chart("trend") + ".getOption().series[0].data.map(point => point[1])");
    return heights.stream().map(height -> height == null ? null : height.doubleValue()).toList();
  }

  @Test
  void anyTwoSubsetsAreCompared() {
    open(letters, "");
    click("#compare-tab");
    assertThat(browser.texts("#left-title, #right-title"))
        .containsExactly("Typical of trade: lighthouse", "Typical of trade: mill");
    assertShowsItsCommand("left", 0, KEYWORD_KEYS);
    assertShowsItsCommand("right", 0, KEYWORD_KEYS);
    assertThat(linkedWords("keywords")).hasSize(40).containsAll(browser.texts("td.text"));

    choose("compared", "year");
    assertThat(browser.texts(".sides .chip :first-child"))
        .containsExactly("year: up to 2007", "year: from 2008");
    browser.find("#left-subset .chip button").click();
    browser.find("#subset .values input").click();
    browser.find("#subset [name=to]").clear();
    click("#subset .primary");
    click(".others");
    assertThat(command("left")).contains("year=2001", "year!=2001");
    assertShowsItsCommand("left", 0, KEYWORD_KEYS);
  }

  @Test
  void theNetworkLinksTheWordsOfItsTable() {
    open(letters, "view=network");
    assertShowsItsCommand("pairs", 0, PAIR_KEYS);
    assertThat(linkedWords("network")).hasSize(50).containsAll(browser.texts("td.text"));
    choose("unit", "sentence");
    assertThat(command("pairs")).contains("--document sentence");
    assertShowsItsCommand("pairs", 0, PAIR_KEYS);
    long overlaps =
        browser.evaluate(
            """
            (boxes => boxes.flatMap((one, at) => boxes.slice(at + 1).filter(other =>
              one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom)).length
            )([...document.querySelectorAll('#network text')].map(text => text.getBoundingClientRect()))""");
    assertThat(overlaps).isZero();
  }

  @Test
  void aFilterHoldsInEveryViewAndSurvivesBackAndReload() {
    open(letters, "");
    List<String> unfiltered = browser.texts(WORDS);
    browser.find("#filter .add").click();
    browser.find("#subset .values input").click();
    click("#subset .primary");
    assertThat(text("#summary")).endsWith("in 80 of 240 documents");
    assertShowsItsCommand("words", 0, WORD_KEYS);
    List<String> filtered = browser.texts(WORDS);
    assertThat(filtered).doesNotContain("wheel");

    click(WORDS + " a");
    click("#network-tab");
    assertThat(command("pairs")).contains("trade=lighthouse");
    navigate(browser::back);
    assertThat(browser.texts("code"))
        .hasSize(4)
        .allMatch(command -> command.contains("trade=lighthouse"));
    navigate(browser::back);
    browser.reload();
    await(IS_SETTLED);
    assertThat(browser.texts(WORDS)).isEqualTo(filtered);
    navigate(browser::back);
    assertThat(browser.texts(WORDS)).isEqualTo(unfiltered);
    assertThat(browser.texts(".chip")).isEmpty();
  }

  @Test
  void tablesAndChartsAreSavedAndCommandsCopied(@TempDir Path saved)
      throws IOException, InterruptedException {
    open(letters, "");
    assertThat(browser.save("#words-csv", saved.resolve("csv")))
        .hasFileName("letters-csv-words.csv")
        .content()
        .isEqualTo(
            letters.out(
                "wordmill top letters.csv --column text --stop-words en --all --format csv"));
    Path workbook = browser.save("#words-xlsx", saved.resolve("xlsx"));
    assertThat(letters.out("wordmill kwic e239 --column word '" + workbook + "'")).contains("e239");
    browser.find(".command button").click();
    assertThat(browser.clipboard()).isEqualTo(command("words"));

    String[][] viewFigureAndLabel = {
      {"", "cloud", "wheel"},
      {"view=word&q=water", "trend", "Per million words"},
      {"view=word&q=water", "strips", "Start"},
      {"view=compare", "keywords", "trade: mill"},
      {"view=network", "network", "wheel"}
    };
    for (String[] figure : viewFigureAndLabel) {
      browser.visit(letters.address() + "#" + figure[0]);
      await("document.querySelector('#" + figure[1] + " svg') && " + IS_SETTLED);
      String svg =
          Files.readString(browser.save("#" + figure[1] + "-svg", saved.resolve(figure[1])));
      assertThat(svg).contains(">" + figure[2] + "<").doesNotContain("href", "NaN", "var(");
    }
    assertThat(ImageIO.read(browser.save("#network-png", saved.resolve("png")).toFile()).getWidth())
        .isEqualTo(2304);
  }

  @Test
  void theKeyboardAloneLeadsFromAWordToItsPassage() {
    open(letters, "");
    tabTo("#filter .add");
    browser.press(Keys.ENTER);
    tabTo("#subset .values label:last-of-type input");
    navigate(() -> browser.press(Keys.SPACE, Keys.ENTER));
    assertThat(text(".chip button")).isEqualTo("trade: mill");
    tabTo(WORDS + " a");
    String word = browser.focused().getText();
    navigate(() -> browser.press(Keys.ENTER));
    assertThat(browser.focused().getText()).as("the new view's heading").isEqualTo(word);

    navigate(() -> browser.press("/", "the wheel", Keys.ENTER));
    tabTo(".match button");
    navigate(() -> browser.press(Keys.ENTER));
    assertThat(text("#passage mark")).isEqualToIgnoringCase("the wheel");
    navigate(() -> browser.press(Keys.ESCAPE));
    assertThat(isFocused(".match button")).isTrue();
    tabTo("#contexts-card .next");
    navigate(() -> browser.press(Keys.SPACE));
    navigate(() -> browser.press(Keys.SPACE));
    assertThat(text("#contexts-card .pager .note")).startsWith("21–30 of ");
  }

  private static boolean isFocused(String selector) {
    return browser.evaluate("document.activeElement.matches('" + selector + "')");
  }

  private static void tabTo(String selector) {
    for (int presses = 0; presses < 30 && !isFocused(selector); presses++) {
      browser.press(Keys.TAB);
    }
    assertThat(isFocused(selector)).as(selector).isTrue();
  }

  @Test
  void aFilterOnTheUsualFieldMakesCompareTakeAnother() {
    open(letters, "view=compare&where=trade%3Dmill");
    assertThat(text("#left-title")).isEqualTo("Typical of year: up to 2007");
    assertThat(command("left")).contains("trade=mill");
  }

  @Test
  void aChinesePhoneInTheDarkGetsEveryView() {
    browser.prefer("fr,zh-CN,en");
    try {
      browser.open(letters.address(), InBrowser.PHONE, "dark");
      Map<String, String> headings =
          Map.of("words", "词频表", "word&q=wheel", "上下文", "compare", "特征词", "network", "最强的关联");
      headings.forEach(
          (view, heading) -> {
            browser.visit(letters.address() + "#view=" + view);
            await(
                "document.querySelector('h2')?.textContent === '" + heading + "' && " + IS_SETTLED);
            List<Long> excess =
                browser.evaluate(
                    "[...document.querySelectorAll('html, .scroller')].map(e => e.scrollWidth - e.clientWidth)");
            assertThat(excess).as(view).hasSizeGreaterThan(1).allMatch(pixels -> pixels <= 0);
            assertThat(browser.texts("nav a, .card > .note, h2, .pager button"))
                .allMatch(text -> text.matches(".*\\p{IsHan}.*"));
            assertThat(browser.find(".chart svg").isDisplayed()).isTrue();
          });
      assertThat(browser.find("body").getCssValue("background-color")).contains("17, 22, 28");
    } finally {
      browser.prefer("en");
    }
  }
}
