package dev.wordmill.cli.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.cli.results.Desk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** The page of the real command, in a real browser. */
final class PageIT {
  private static final Path SAMPLES = Path.of(System.getProperty("wordmill.checkout"), "samples");
  private static final String WORDS = "#rows td:nth-child(2)";
  private static final int DESKTOP = 1280;
  private static final int PHONE = 360;

  private static Browser browser;
  private Desk desk;

  @BeforeEach
  void setUp(@TempDir Path scratch) throws IOException {
    browser = browser != null ? browser : new Browser();
    desk = new Desk(scratch);
  }

  @AfterEach
  void theConsoleIsSilentAndNothingWasLoaded() {
    if (desk != null) {
      assertThat(browser.console()).isEmpty();
      assertThat(browser.requests())
          .filteredOn(address -> !address.startsWith("data:"))
          .containsExactly(desk.path("page.html").toUri().toString());
    }
  }

  @AfterAll
  static void closeBrowser() {
    if (browser != null) {
      browser.close();
    }
  }

  private void show(String arguments, int width, String colourScheme) {
    assertThat(desk.out("wordmill report -o page.html " + arguments)).isEmpty();
    browser.open(desk.path("page.html"), width, colourScheme);
  }

  private void show(String text, String options) throws IOException {
    desk.write("in.txt", text);
    show("in.txt " + options, DESKTOP, "light");
  }

  private static String sample(String name) {
    return "'" + SAMPLES.resolve(name) + "'";
  }

  @ParameterizedTest
  @ValueSource(strings = {"mill.txt", "tea.zh.txt"})
  void theNumbersAreThoseOfTop(String name) {
    String arguments = "--stop-words en --stop-words zh " + sample(name);
    show(arguments, DESKTOP, "light");
    List<List<String>> top =
        desk.out("wordmill top --all " + arguments)
            .lines()
            .filter(line -> line.matches(" *\\d+ .*"))
            .map(line -> List.of(line.strip().split(" +")).subList(0, 4))
            .toList();
    assertThat(top).hasSizeGreaterThan(100);
    assertThat(browser.texts("#rows td")).isEqualTo(top.stream().flatMap(List::stream).toList());
    assertThat(desk.out("wordmill top --format json " + arguments))
        .startsWith("{\"total\":%s,\"distinct\":%s,".formatted(text("#total"), text("#distinct")));
    assertThat(text("#once"))
        .isEqualTo("%d", top.stream().filter(row -> row.get(2).equals("1")).count());
    assertThat(series("bars").stream().map(Object::toString))
        .containsExactlyElementsOf(top.stream().limit(20).map(row -> row.get(2)).toList());
    assertThat(browser.texts("#settings dd")).contains("en, zh", "words", "lower");
    assertThat(cloudWords())
        .hasSizeGreaterThan(50)
        .isEqualTo(browser.texts(WORDS).subList(0, cloudWords().size()));
    assertChartsAreDrawn();
  }

  @Test
  void theStatisticsCoverWordsThatTheTableLeavesOut() throws IOException {
    show("a a a a fig fig figure 茶", "-n 2");
    assertThat(browser.texts(WORDS)).containsExactly("a", "fig");
    assertThat(browser.texts("#total, #distinct, #once, #files"))
        .containsExactly("8", "4", "2", "1");
    assertThat(browser.texts("#mean, #median, #deviation")).containsExactly("2.13", "1", "1.69");
    assertThat(series("curve")).hasToString("[[1, 4], [2, 2], [3, 1], [4, 1]]");
    assertThat(browser.find("#lengths").getDomAttribute("aria-label"))
        .isEqualTo("length 1: 5; length 2: 0; length 3: 2; length 4: 0; length 5: 0; length 6: 1");
  }

  @Test
  void searchAndSortWorkByKeyboard() throws IOException {
    show("yam ".repeat(10) + "fig ".repeat(9) + "figure figure éclair", "");
    browser.find("#search").sendKeys("FIG");
    assertThat(browser.texts(WORDS)).containsExactly("fig", "figure");
    assertThat(text("#matches")).isEqualTo("Showing 2 of 4 words.");
    browser.focused().sendKeys(".*");
    assertThat(browser.texts(WORDS)).isEmpty();
    browser.focused().sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.BACK_SPACE);

    tabTo("Word").sendKeys(Keys.ENTER);
    assertThat(browser.texts(WORDS)).containsExactly("éclair", "fig", "figure", "yam");
    tabTo("Count").sendKeys(Keys.SPACE);
    assertThat(browser.texts(WORDS)).containsExactly("yam", "fig", "figure", "éclair");
    browser.focused().sendKeys(Keys.SPACE);
    assertThat(browser.texts(WORDS)).containsExactly("éclair", "figure", "fig", "yam");
    assertThat(browser.texts("[aria-sort=ascending]")).containsExactly("Count");
  }

  @Test
  void aLongTableIsSearchedWholeAndShownInSteps() {
    show("<(seq 1000 2499) -n 5000", DESKTOP, "light");
    assertThat(browser.texts(WORDS)).hasSize(1000);
    browser.find("#search").sendKeys("2499");
    assertThat(browser.texts(WORDS)).containsExactly("2499");
    browser.focused().sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.BACK_SPACE);
    browser.find("#more").click();
    assertThat(browser.texts(WORDS)).hasSize(1500);
    assertThat(browser.find("#more").isDisplayed()).isFalse();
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
            "$&\u2028`");
    String name = "<img src=x onerror=alert(1)>";
    desk.write(name, String.join(" ", words));
    show("--split whitespace '" + name + "'", DESKTOP, "light");
    assertThat(browser.texts(WORDS)).containsExactlyInAnyOrderElementsOf(words);
    assertThat(cloudWords()).containsExactlyInAnyOrderElementsOf(words);
    assertThat(text("h1")).isEqualTo(name);
    for (int i = 0; i < words.size(); i++) {
      for (String chart : List.of("bars", "curve")) {
        browser.evaluate(
            chart(chart)
                + ".dispatchAction({type: 'showTip', seriesIndex: 0, dataIndex: "
                + i
                + "})");
      }
      assertThat(browser.texts("#bars span")).containsExactly(browser.texts(WORDS).get(i) + ": 1");
    }
    assertThat(browser.texts("img, script")).hasSize(3);
    assertThat(browser.<String>evaluate("Object.keys(Object.prototype).join()")).isEmpty();
    browser.find("#search").sendKeys("__proto__");
    assertThat(browser.texts(WORDS)).containsExactly("__proto__");
    assertChartsAreDrawn();
  }

  @Test
  void hugeCountsKeepEveryDigitAndHugeWordsAreShortened() throws IOException {
    show("fig\t9007199254740993\n" + "x".repeat(3_000_000) + "\t2\n", "--counts");
    assertThat(browser.texts("#rows td:nth-child(3)"))
        .containsExactly("9,007,199,254,740,993", "2");
    assertThat(text("#total")).isEqualTo("9,007,199,254,740,995");
    assertThat(browser.texts(WORDS)).containsExactly("fig", "x".repeat(199) + "…");
    assertThat(desk.path("page.html")).content().hasSizeLessThan(1_000_000);
    browser.resize(PHONE);
    assertFitsTheScreen();
  }

  @Test
  void aPhoneInTheDarkGetsTheWholePage() {
    show(sample("tea.zh.txt"), PHONE, "dark");
    assertFitsTheScreen();
    assertChartsAreDrawn();
    assertThat(browser.find("body").getCssValue("background-color")).contains("17, 22, 28");
    browser.find("#theme").click();
    assertThat(browser.find("body").getCssValue("background-color")).contains("246, 244, 239");
    assertChartsAreDrawn();
  }

  @Test
  void oneWordHasAllTheCharts() throws IOException {
    show("fig", "");
    assertThat(browser.texts("#rows td")).containsExactly("1", "fig", "1", "1,000,000");
    assertThat(cloudWords()).containsExactly("fig");
    assertThat(browser.<Long>evaluate(chart("bars") + ".convertToPixel({yAxisIndex: 0}, 0)"))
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

  private static String text(String selector) {
    return browser.find(selector).getText();
  }

  private static WebElement tabTo(String label) {
    for (int i = 0; i < 5 && !browser.focused().getText().equals(label); i++) {
      browser.focused().sendKeys(Keys.TAB);
    }
    assertThat(browser.focused().getText()).isEqualTo(label);
    return browser.focused();
  }

  private static String chart(String id) {
    return "echarts.getInstanceByDom(document.getElementById('" + id + "'))";
  }

  private static List<Object> series(String id) {
    return browser.evaluate(chart(id) + ".getOption().series[0].data");
  }

  private static List<String> cloudWords() {
    return browser.evaluate(
        "[...document.querySelectorAll('#cloud text')].map(word => word.firstChild.data)");
  }

  /** Axes alone do not count: only data is drawn in the accent colour. */
  private static void assertChartsAreDrawn() {
    for (String id : List.of("bars", "curve", "lengths")) {
      long pixels =
          browser.evaluate(
              """
              (canvas => {
                const accent = getComputedStyle(document.querySelector("#total")).color;
                const [r, g, b] = accent.match(/\\d+/g).map(Number);
                const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
                copy.drawImage(canvas, 0, 0);
                const image = copy.getImageData(0, 0, canvas.width, canvas.height);
                const colour = (r | g << 8 | b << 16 | 255 << 24) >>> 0;
                return new Uint32Array(image.data.buffer).filter(pixel => pixel === colour).length;
              })(document.querySelector("#%s canvas"))
              """
                  .formatted(id));
      assertThat(pixels).as("pixels of data in #%s", id).isGreaterThan(100);
    }
    assertThat(browser.find("#cloud text").isDisplayed()).isTrue();
  }

  private static void assertFitsTheScreen() {
    assertThat(browser.<Long>evaluate("document.documentElement.scrollWidth"))
        .isLessThanOrEqualTo(PHONE);
  }
}
