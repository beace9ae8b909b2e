package dev.wordmill.cli.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The page of {@code explore} on other inputs: slow, bare or hostile ones, and without an answer.
 */
final class ExploreEdgesIT extends OnExplorePage {
  @Test
  void readingShowsProgressAQuestionCanBeStoppedAndTheEndIsSaid(@TempDir Path scratch)
      throws IOException {
    try (Explored slow = new Explored(scratch, "mkfifo slow.txt", "slow.txt")) {
      browser.open(slow.address(), InBrowser.DESKTOP, "light");
      try (OutputStream pipe = Files.newOutputStream(slow.path("slow.txt"))) {
        for (int helping = 0; helping < 2; helping++) {
          String before = text("#summary");
          pipe.write("strong tea and weak coffee\n".repeat(200_000).getBytes(UTF_8));
          await(
              "(text => /^[1-9]\\d* MB/.test(text) && text !== '%s')(document.querySelector('#summary').textContent)"
                  .formatted(before));
          assertThat(text("h1")).isEqualTo("Reading your texts…");
          assertThat(browser.find("progress").isDisplayed()).isTrue();
        }
      }
      await(IS_SETTLED);
      assertThat(text("#summary")).startsWith("2,000,000 words");
      assertThat(browser.find("#common").isSelected()).as("hiding, while no list fits").isFalse();
      assertThat(text("#words-card td.text")).isEqualTo("and");

      // A server that is paused is as slow as the test needs, on any machine.
      slow.signal("STOP");
      try {
        browser.find("[name=list] [value=en]").click();
        await("!document.querySelector('#working').hidden");
        browser.find("#stop").click();
        await(IS_SETTLED);
      } finally {
        slow.signal("CONT");
      }
      assertThat(text("#words-card .message")).isEqualTo("Stopped. Try again");
      assertThat(browser.find("#words-card table").isDisplayed()).as("the old rows").isFalse();
      assertThat(browser.find("#working").isDisplayed()).isFalse();
      browser.find("#words-card .message button").click();
      await(IS_SETTLED);
      assertThat(text("#words-card td.text")).isEqualTo("coffee");
      assertThat(browser.find("#common").isSelected()).isTrue();
      assertSilentAndSelfContained(slow);
    }
    lookUp("tea");
    assertThat(text("#gone")).startsWith("wordmill is no longer running.");
  }

  @Test
  void aBadQueryOrFilterGetsOnePlainMessage() {
    open(letters, "view=word&q=quince");
    assertThat(text("#cards"))
        .contains("It does not occur in these documents.")
        .doesNotContain("Trend");
    lookUp("#tag*");
    String refusal =
        letters
            .out("wordmill kwic '#tag*' letters.csv --column text 2>&1 || true")
            .lines()
            .findFirst()
            .orElseThrow();
    assertThat(refusal).endsWith(text("#contexts-card .message"));
    assertThat(text("#contexts-card .message")).startsWith("a word with a symbol");

    open(letters, "where=colour%3Dred&view=nonsense&words.page=x");
    assertThat(text("#words-card .message")).contains("colour").doesNotContain("Exception");
    click(".chip button + button");
    assertThat(text("#words-card .pager .note")).startsWith("1–12 of ");
    assertSilentAndSelfContained(letters);
  }

  @Test
  void oneChineseTextHasNoFieldsAndCanHideItsShortWords(@TempDir Path scratch) throws IOException {
    try (Explored tea = new Explored(scratch, "", InBrowser.sample("tea.zh.txt"))) {
      open(tea, "");
      assertThat(browser.texts("td.text")).contains("茶").doesNotContain("的");
      click("#short");
      assertThat(browser.texts("td.text")).hasSize(12).allMatch(word -> word.length() > 1);
      assertThat(rowsOfCommand(tea, "words"))
          .map(row -> row.get("word"))
          .startsWith(browser.texts("td.text").toArray());
      lookUp("茶");
      assertThat(browser.texts("h2")).contains("In context").doesNotContain("Trend");
      click("#compare-tab");
      assertThat(text(".message")).startsWith("There is nothing to tell these documents apart by.");
      assertSilentAndSelfContained(tea);
    }
  }

  @Test
  void aCategoryLeadsToTheMatchesOfAllItsEntries(@TempDir Path scratch) throws IOException {
    String files =
        "echo 'tea, figs, coffee and a fig' >a; echo tea >b; printf 'drink: tea, coffee\\nfood: fig*\\n' >kinds";
    try (Explored kinds = new Explored(scratch, files, "a b --categories kinds")) {
      open(kinds, "");
      assertThat(browser.texts("th.text button, td.text"))
          .containsExactly("Category", "drink", "food");
      click("td.text a");
      assertThat(browser.texts("h1, td.match")).containsExactly("drink", "tea", "coffee", "tea");
      assertThat(browser.texts("#trend text")).contains("drink").doesNotContain("tea");
      assertSilentAndSelfContained(kinds);
    }
  }

  @Test
  void wordsFileNamesAndFieldsStayText(@TempDir Path scratch) throws IOException {
    String tag = "<img/src=x/onerror=alert(1)>";
    String value = "<b>a|b.*$(touch x)'&#";
    List<String> words =
        List.of(
            tag,
            "</script>",
            "__proto__",
            "constructor",
            "{a}{0}",
            "$&`'",
            "javascript:alert(1)",
            "a&view=network#");
    String line = (String.join(" ", words) + " ").repeat(4);
    Path table =
        Files.writeString(
            scratch.resolve("in.csv"),
            "&amp;,text\n%s,%s\n__proto__,%s\n".formatted(value, line, "fig yam ".repeat(50)));
    String name = "<img src=x onerror=alert(1)>.csv";
    try (Explored hostile =
        new Explored(
            scratch,
            "mv '%s' '%s'".formatted(table, name),
            "'" + name + "' --column text --split whitespace")) {
      open(hostile, "");
      assertThat(text("#corpus")).isEqualTo(name);
      assertThat(linkedWords("cloud")).containsAll(words);
      browser.find("#filter .add").click();
      assertThat(text("#subset")).contains("&amp;", value, "__proto__");
      browser.find("#subset .values label:first-of-type input").click();
      browser.find("#subset .values label:last-of-type input").click();
      click("#subset .primary");
      assertThat(text(".chip button")).isEqualTo("&amp;: " + value + ", __proto__");
      assertThat(rowsOfCommand(hostile, "words"))
          .map(row -> row.get("word"))
          .containsAll(words)
          .isEqualTo(browser.texts("td.text"));
      assertThat(hostile.path("x")).doesNotExist();
      assertNoMarkup();

      click("#compare-tab");
      assertThat(linkedWords("keywords")).containsAll(words);
      assertNoMarkup();
      click("#network-tab");
      assertThat(linkedWords("network")).containsAll(words);
      assertNoMarkup();
      click("td a[href*=img]");
      assertThat(browser.texts("h1, td.match")).hasSize(5).containsOnly(tag);
      assertThat(browser.texts("#trend text")).contains(value, "&amp;");
      browser.evaluate(
          InBrowser.chart("trend")
              + ".dispatchAction({type: 'showTip', seriesIndex: 0, dataIndex: 0})");
      assertThat(text("#trend span")).startsWith(value);
      click("td.match button");
      assertThat(text("#passage")).contains(name, value, line.strip());
      assertNoMarkup();
      assertSilentAndSelfContained(hostile);
    }
  }

  private static void assertNoMarkup() {
    assertThat(browser.texts("img, b, script").size()).as("the page's own scripts").isEqualTo(2);
    assertThat(browser.<String>evaluate("Object.keys(Object.prototype).join()")).isEmpty();
  }

  @Test
  void aPageOfAnotherPortLearnsNothingEvenWithTheAddress() throws IOException {
    String question = letters.address() + "top?n=5";
    String read = "fetch('%s', {mode: '%s'}).then(answer => answer.text()).catch(() => '')";
    open(letters, "");
    assertThat(browser.<String>evaluate(read.formatted(question, "cors")))
        .as("its own page")
        .contains("\"the\"");

    HttpServer other =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    byte[] page =
        "<!DOCTYPE html><iframe src='%s'></iframe>".formatted(letters.address()).getBytes(UTF_8);
    other.createContext(
        "/",
        exchange -> {
          exchange.getResponseHeaders().set("Content-Type", "text/html");
          exchange.sendResponseHeaders(200, page.length);
          exchange.getResponseBody().write(page);
          exchange.close();
        });
    other.start();
    try {
      browser.visit("http://127.0.0.1:" + other.getAddress().getPort() + "/");
      assertThat(browser.<String>evaluate(read.formatted(question, "cors"))).isEmpty();
      assertThat(browser.<String>evaluate(read.formatted(question, "no-cors"))).isEmpty();
      assertThat(browser.evaluateInFrame("document.getElementById('view')"))
          .as("the page in a frame")
          .isNull();
      for (String address : List.of(question, question + "&format=csv")) {
        String ending =
            browser.evaluate(
                """
                new Promise(end => document.body.append(Object.assign(document.createElement('script'),
                  {src: '%s', onload: () => end('run'), onerror: () => end('refused')})))"""
                    .formatted(address));
        assertThat(ending).as(address).isEqualTo("refused");
      }
    } finally {
      other.stop(0);
    }
  }
}
