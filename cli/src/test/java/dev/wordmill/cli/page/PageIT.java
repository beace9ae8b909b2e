package dev.wordmill.cli.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** The page of the real command, in a real browser. */
final class PageIT extends InBrowser {
  private static final String WORDS = "#words td:nth-child(2)";

  @ParameterizedTest
  @ValueSource(strings = {"mill.txt", "tea.zh.txt"})
  void theNumbersAreThoseOfTop(String name) {
    String arguments = "--stop-words en --stop-words zh " + sample(name);
    show("report " + arguments, DESKTOP, "light");
    List<List<String>> top =
        desk.out("wordmill top --all " + arguments)
            .lines()
            .filter(line -> line.matches(" *\\d+ .*"))
            .map(line -> List.of(line.strip().split(" +")).subList(0, 4))
            .toList();
    assertThat(top).hasSizeGreaterThan(100);
    assertThat(browser.texts("#words td")).isEqualTo(top.stream().flatMap(List::stream).toList());
    assertThat(desk.out("wordmill top --format json " + arguments))
        .startsWith("{\"total\":%s,\"distinct\":%s,".formatted(text("#total"), text("#distinct")));
    assertThat(text("#once"))
        .isEqualTo("%d", top.stream().filter(row -> row.get(2).equals("1")).count());
    assertThat(series("frequent").get(0).stream().map(Object::toString))
        .containsExactlyElementsOf(top.stream().limit(20).map(row -> row.get(2)).toList());
    assertThat(browser.texts("#settings dd")).contains("en, zh", "words", "lower");
    assertThat(labels("cloud"))
        .hasSizeGreaterThan(50)
        .isEqualTo(browser.texts(WORDS).subList(0, labels("cloud").size()));
    assertChartsAreDrawn();

    type("#words input", "quince");
    assertThat(text("#words [role=status]"))
        .isEqualTo(
            "No word in this table matches “quince”. Either it does not occur, or a filter removed it."
                + " The filters leave out stop words (en, zh).");
  }

  @Test
  void theStatisticsCoverWordsThatTheTableLeavesOut() throws IOException {
    show("a a a a fig fig figure 茶", "-n 2");
    assertThat(browser.texts(WORDS)).containsExactly("a", "fig");
    assertThat(browser.texts("#total, #distinct, #once, #files"))
        .containsExactly("8", "4", "2", "1");
    assertThat(browser.texts("#mean, #median, #deviation")).containsExactly("2.13", "1", "1.69");
    assertThat(series("ranks").get(0)).hasToString("[[1, 4], [2, 2], [3, 1], [4, 1]]");
    assertThat(browser.find("#lengths").getDomAttribute("aria-label"))
        .isEqualTo("length 1: 5; length 2: 0; length 3: 2; length 4: 0; length 5: 0; length 6: 1");
  }

  @Test
  void searchAndSortWorkByKeyboard() throws IOException {
    show("yam ".repeat(10) + "fig ".repeat(9) + "figure figure éclair", "");
    browser.find("#words input").sendKeys("FIG");
    assertThat(browser.texts(WORDS)).containsExactly("fig", "figure");
    assertThat(text("#words [role=status]")).isEqualTo("Showing 2 of 4 words.");
    browser.focused().sendKeys(".*");
    assertThat(browser.texts(WORDS)).isEmpty();
    assertThat(text("#words [role=status]"))
        .isEqualTo("No word in this table matches “FIG.*”. It does not occur in what was counted.");
    type("#words input", "eclair");
    assertThat(browser.texts(WORDS)).containsExactly("éclair");
    browser.focused().sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.BACK_SPACE);

    tabTo("Word").sendKeys(Keys.ENTER);
    assertThat(browser.texts(WORDS)).containsExactly("éclair", "fig", "figure", "yam");
    tabTo("Count").sendKeys(Keys.SPACE);
    assertThat(browser.texts(WORDS)).containsExactly("yam", "fig", "figure", "éclair");
    browser.focused().sendKeys(Keys.SPACE);
    assertThat(browser.texts(WORDS)).containsExactly("éclair", "figure", "fig", "yam");
    assertThat(browser.texts("[aria-sort=ascending] button")).containsExactly("Count");
  }

  @Test
  void aSearchSaysWhyAWordMayBeMissing() throws IOException {
    show("the the the fig fig yam 7", "-n 1 --stop-words en --no-numbers");
    type("#words input", "yam");
    assertThat(text("#words [role=status]"))
        .isEqualTo(
            "No word in this table matches “yam”. The table has only the first 1 of 2 words; -n lists more."
                + " The filters leave out stop words (en), words without a letter.");
    assertThat(text("#ranks-note")).startsWith("The 2 words that the filters left");
  }

  @Test
  void wordsLookAndSortAsAReaderExpects() throws IOException {
    show("שלום! ab a\u200Bb \u202Eevil 10 2 1 中 啊 波", "--split whitespace");
    List<String> inTop =
        desk.out("wordmill top in.txt --split whitespace")
            .lines()
            .filter(line -> line.matches(" *\\d+ .*"))
            .map(line -> line.strip().split(" +", -1)[1])
            .toList();
    assertThat(inTop).contains("a\\u200bb", "\\u202eevil");
    assertThat(browser.texts(WORDS)).isEqualTo(inTop);
    for (String figure : List.of("frequent", "cloud")) {
      assertThat(labels(figure)).containsAll(inTop);
      boolean endsOnTheLeft =
          browser.evaluate(
              """
          (text => {
            const x = character => text.getExtentOfChar(text.firstChild.data.indexOf(character)).x;
            return x("!") < x("ש");
          })([...document.querySelectorAll("#%s text")].find(text => text.textContent.includes("!")))
          """
                  .formatted(figure));
      assertThat(endsOnTheLeft).as(figure).isTrue();
    }
    browser.find("#words th:nth-child(2) button").click();
    assertThat(browser.texts(WORDS))
        .containsSequence("1", "2", "10")
        .containsSequence("啊", "波", "中");
  }

  @Test
  void sizeInTheCloudFollowsCountAndSavedNgramsAreNotCalledWords() throws IOException {
    show(
        "internationalization notwithstanding\t9\nof a\t8\nto be\t4\nin it\t1\n",
        "--counts --ngram 2");
    for (int width : new int[] {DESKTOP, PHONE}) {
      browser.resize(width);
      List<Number> sizes =
          browser.evaluate(
              "[...document.querySelectorAll('#cloud text')].map(text => Number(text.getAttribute('font-size')))");
      assertThat(sizes.stream().map(Number::doubleValue).toList())
          .hasSize(4)
          .doesNotHaveDuplicates()
          .isSortedAccordingTo(Comparator.reverseOrder());
    }
    assertThat(text("main")).contains("2-gram lengths", "All 2-grams").doesNotContain("Word");
  }

  @Test
  void aLongTableIsSearchedWholeAndShownInSteps() {
    show("report <(seq 1000 2499) -n 5000", DESKTOP, "light");
    assertThat(browser.texts(WORDS)).hasSize(1000);
    browser.find("#words input").sendKeys("2499");
    assertThat(browser.texts(WORDS)).containsExactly("2499");
    browser.focused().sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.BACK_SPACE);
    browser.find("#words .more").click();
    assertThat(browser.texts(WORDS)).hasSize(1500);
    assertThat(browser.find("#words .more").isDisplayed()).isFalse();
  }

  @Test
  void wordsAndFileNamesStayText() throws IOException {
    List<String> words =
        List.of(
            "</script>",
            "<!--<script>",
            "<img/src=x/onerror=alert(1)>",
            "__proto__",
            "constructor",
            "{{script}}",
            "{a|b}",
            "&amp;\"'\\",
            "$&`");
    String name = "<img src=x onerror=alert(1)>";
    desk.write(name, String.join(" ", words));
    show("report --split whitespace '" + name + "'", DESKTOP, "light");
    assertThat(browser.texts(WORDS)).containsExactlyInAnyOrderElementsOf(words);
    assertThat(labels("cloud")).containsExactlyInAnyOrderElementsOf(words);
    assertThat(text("h1")).isEqualTo(name);
    for (int i = 0; i < words.size(); i++) {
      for (String chart : List.of("frequent", "ranks")) {
        browser.evaluate(
            chart(chart)
                + ".dispatchAction({type: 'showTip', seriesIndex: 0, dataIndex: "
                + i
                + "})");
      }
      assertThat(browser.texts("#frequent span"))
          .containsExactly(browser.texts(WORDS).get(i) + ": 1");
    }
    assertThat(browser.texts("img, script")).hasSize(3);
    assertThat(browser.<String>evaluate("Object.keys(Object.prototype).join()")).isEmpty();
    browser.find("#words input").sendKeys("__proto__");
    assertThat(browser.texts(WORDS)).containsExactly("__proto__");
    assertChartsAreDrawn();
  }

  @Test
  void hugeCountsKeepEveryDigitAndHugeWordsAreShortened() throws IOException {
    show("fig\t9007199254740993\n" + "x".repeat(3_000_000) + "\t2\n", "--counts");
    assertThat(browser.texts("#words td:nth-child(3)"))
        .containsExactly("9,007,199,254,740,993", "2");
    assertThat(text("#total")).isEqualTo("9,007,199,254,740,995");
    assertThat(browser.texts(WORDS)).containsExactly("fig", "x".repeat(199) + "…");
    assertThat(desk.path("page.html")).content().hasSizeLessThan(1_000_000);
    browser.resize(PHONE);
    assertNothingScrollsSideways();
  }

  @Test
  void aPhoneInTheDarkGetsTheWholePage() {
    show("report " + sample("tea.zh.txt"), PHONE, "dark");
    assertNothingScrollsSideways();
    assertChartsAreDrawn();
    assertThat(browser.find("body").getCssValue("background-color")).contains("17, 22, 28");
    browser.find("#theme").click();
    assertThat(browser.find("body").getCssValue("background-color")).contains("246, 244, 239");
    assertChartsAreDrawn();
  }

  @Test
  void oneWordHasAllTheCharts() throws IOException {
    show("fig", "");
    assertThat(browser.texts("#words td")).containsExactly("1", "fig", "1", "1,000,000");
    assertThat(labels("cloud")).containsExactly("fig");
    assertThat(
            browser
                .<Number>evaluate(chart("frequent") + ".convertToPixel({yAxisIndex: 0}, 0)")
                .intValue())
        .as("the middle of the bar, whose upper half must show")
        .isGreaterThan(8);
    assertChartsAreDrawn();
  }

  @Test
  void emptyInputSaysSo() throws IOException {
    show("", "");
    assertThat(text("#empty")).isEqualTo("The input has no words.");
    assertThat(browser.texts("#total, #distinct, #once")).containsOnly("0");
    assertThat(text("body")).doesNotContain("NaN", "undefined", "Word cloud");
    browser.find("summary").click();
    assertThat(text("footer")).contains("Apache ECharts", "Apache License", "Mike Bostock");
  }

  private static WebElement tabTo(String label) {
    for (int i = 0; i < 5 && !browser.focused().getText().equals(label); i++) {
      browser.focused().sendKeys(Keys.TAB);
    }
    assertThat(browser.focused().getText()).isEqualTo(label);
    return browser.focused();
  }

  /** Axes alone do not count: only data is drawn in the accent colour. */
  private static void assertChartsAreDrawn() {
    for (String id : List.of("frequent", "ranks", "lengths")) {
      Number area =
          browser.evaluate(
              """
              (accent => [...document.querySelectorAll("#%s path")]
                .filter(path => ["fill", "stroke"].some(paint => getComputedStyle(path)[paint] === accent))
                .map(path => path.getBoundingClientRect())
                .reduce((sum, box) => sum + box.width * Math.max(1, box.height), 0)
              )(getComputedStyle(document.querySelector("#total")).color)
              """
                  .formatted(id));
      assertThat(area.doubleValue()).as("the area of data in #%s", id).isGreaterThan(50);
    }
    assertThat(browser.find("#cloud text").isDisplayed()).isTrue();
  }
}
