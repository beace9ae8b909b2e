package dev.wordmill.cli.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.cli.results.Desk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Tests of the real command's page in a real browser. No page may log or load anything. */
abstract class InBrowser {
  static final Path SAMPLES = Path.of(System.getProperty("wordmill.checkout"), "samples");
  static final int DESKTOP = 1280;
  static final int PHONE = 320;

  static Browser browser;
  Desk desk;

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
      browser = null;
    }
  }

  void show(String command, int width, String colourScheme) {
    assertThat(desk.out("wordmill " + command + " -o page.html")).isEmpty();
    browser.open(desk.path("page.html"), width, colourScheme);
  }

  void show(String text, String options) throws IOException {
    desk.write("in.txt", text);
    show("report in.txt " + options, DESKTOP, "light");
  }

  static String sample(String name) {
    return "'" + SAMPLES.resolve(name) + "'";
  }

  static String text(String selector) {
    return browser.find(selector).getText();
  }

  static String chart(String id) {
    return "echarts.getInstanceByDom(document.getElementById('" + id + "'))";
  }

  /** The numbers that a chart was given, for each of its series. */
  static List<List<Object>> series(String id) {
    return browser.evaluate(chart(id) + ".getOption().series.map(series => series.data ?? [])");
  }

  /** The heights of each word in the chart of the groups, with null where its line breaks. */
  static List<List<Object>> heights() {
    return browser.evaluate(
        chart("trend") + ".getOption().series.map(series => series.data.map(point => point[1]))");
  }

  /** The texts that a figure shows, without the marks that set their direction. */
  static List<String> labels(String id) {
    List<String> labels =
        browser.evaluate(
            "[...document.querySelectorAll('#%s svg text')].map(text => text.firstChild?.data ?? '')"
                .formatted(id));
    return labels.stream().map(label -> label.replaceAll("[\\u200e\\u202b\\u202c]", "")).toList();
  }

  /** The cells of a section's table, a row's apart by tabs. */
  static List<String> rows(String id) {
    return browser.evaluate(
        "[...document.querySelectorAll('#%s tbody tr')].map(row => [...row.cells].map(cell => cell.textContent).join('\\t'))"
            .formatted(id));
  }

  /** Types over what the field holds. */
  static void type(String selector, CharSequence... keys) {
    browser.find(selector).sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.BACK_SPACE);
    browser.focused().sendKeys(keys);
  }

  static void assertNothingScrollsSideways() {
    List<Long> excess =
        browser.evaluate(
            "[...document.querySelectorAll('html, .scroller')].map(e => e.scrollWidth - e.clientWidth)");
    assertThat(excess).hasSizeGreaterThan(1).containsOnly(0L);
  }
}
