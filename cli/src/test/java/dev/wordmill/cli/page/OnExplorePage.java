package dev.wordmill.cli.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.json.Json;

/**
 * Tests of the page of {@code explore} in Chromium. Those of a class share a browser and a server.
 */
abstract class OnExplorePage {
  /** True when the view has cards, and neither they nor a dialog wait for an answer. */
  static final String IS_SETTLED =
      "!!document.querySelector('#cards h2') && !document.querySelector('[aria-busy]')";

  static Browser browser;
  static Explored letters;

  @BeforeAll
  static void start(@TempDir Path scratch) throws IOException {
    browser = new Browser();
    browser.prefer("en");
    letters = Explored.letters(scratch);
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.close();
      browser = null;
    }
    if (letters != null) {
      letters.close();
      letters = null;
    }
  }

  static void open(Explored server, String fragment) {
    browser.open(server.address() + "#" + fragment, InBrowser.DESKTOP, "light");
    await(IS_SETTLED);
  }

  static void await(String condition) {
    Browser.waitUntil(
        () -> browser.<Boolean>evaluate("Boolean(" + condition + ")"),
        () -> condition + ", on a page that says: " + text("body"));
  }

  /** Does something that changes the address, and waits for the page to follow. */
  static void navigate(Runnable action) {
    browser.evaluate("void (window.addressBefore = location.hash)");
    action.run();
    await("location.hash !== window.addressBefore && " + IS_SETTLED);
  }

  static void click(String selector) {
    // The bar at the top would cover an element that the driver has scrolled just into sight.
    browser.evaluate(
        "document.querySelector(`" + selector + "`).scrollIntoView({block: 'center'})");
    navigate(browser.find(selector)::click);
  }

  static void choose(String menu, String value) {
    click("[name='%s'] [value='%s']".formatted(menu, value));
  }

  static void lookUp(String query) {
    browser.find("#query").clear();
    navigate(() -> browser.find("#query").sendKeys(query, Keys.ENTER));
  }

  static String text(String selector) {
    return browser.find(selector).getText();
  }

  static String command(String card) {
    return browser.texts("#" + card + "-card code").get(0);
  }

  /** The rows that bash prints for the command that a card shows. */
  static List<Map<String, Object>> rowsOfCommand(Explored server, String card) {
    return server
        .out(command(card) + " --format jsonl")
        .lines()
        .map(line -> new Json().<Map<String, Object>>toType(line, Json.MAP_TYPE))
        .toList();
  }

  /**
   * Checks the last columns of a card's table against its command's rows from {@code offset} on.
   */
  static void assertShowsItsCommand(String card, int offset, String... keys) {
    List<Map<String, Object>> expected = rowsOfCommand(letters, card);
    List<List<String>> shown =
        browser.evaluate(
            "[...document.querySelectorAll('#%s-card tbody tr')].map(row => [...row.cells].slice(-%d).map(cell => cell.textContent))"
                .formatted(card, keys.length));
    assertThat(shown)
        .as(command(card))
        .isNotEmpty()
        .hasSizeGreaterThanOrEqualTo(Math.min(10, expected.size() - offset));
    for (int row = 0; row < shown.size(); row++) {
      for (int column = 0; column < keys.length; column++) {
        Object value = expected.get(offset + row).get(keys[column]);
        String cell = shown.get(row).get(column);
        if (value instanceof Number number) {
          BigDecimal rounded = new BigDecimal(cell.replace(",", ""));
          assertThat(rounded.doubleValue())
              .as(keys[column])
              .isCloseTo(number.doubleValue(), within(0.501 * rounded.ulp().doubleValue()));
        } else {
          assertThat(cell).as(keys[column]).isEqualTo(value);
        }
      }
    }
  }

  /** The words that a figure's links lead to. */
  static List<String> linkedWords(String figure) {
    return browser.evaluate(
        "[...document.querySelectorAll('#%s a')].map(link => new URLSearchParams(link.getAttribute('href').slice(1)).get('q'))"
            .formatted(figure));
  }

  static void assertSilentAndSelfContained(Explored server) {
    assertThat(browser.console()).isEmpty();
    assertThat(browser.requests())
        .filteredOn(address -> !address.matches("(data|blob):.*"))
        .isNotEmpty()
        .allMatch(address -> address.startsWith(server.address()));
  }
}
