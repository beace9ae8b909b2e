package dev.wordmill.cli.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The pages of {@code report --by} and of {@code compare}. */
final class GroupPageIT extends InBrowser {
  private static final String TALKS =
      "year,text\n10,fig yam yam yam\n2,fig fig fig tea\n2,tea\n5,!\n";

  @Test
  void theReaderChartsWordsAcrossTheGroups() throws IOException {
    desk.write("in.csv", TALKS);
    show("report in.csv --by year -n 1 --min-keyness 0", DESKTOP, "light");
    assertThat(rows("groups"))
        .containsExactly(
            "2\t2\t5\t2\t0\t3.00\ttea, fig", "5\t1\t0\t0\t0\t\t", "10\t1\t4\t2\t1\t3.00\tyam");
    assertThat(browser.texts("#chosen button")).containsExactly("fig", "tea", "yam");
    assertThat(heights())
        .hasToString("[[600000, null, 250000], [400000, null, 0], [0, null, 750000]]");

    browser.find("#chosen button").click();
    browser.find("#chosen button").click();
    browser.find("#trend-measure [value=count]").click();
    type("#trend-word", "FIG, plum", Keys.ENTER);
    assertThat(heights()).hasToString("[[3, 0, 1], [0, 0, 3]]");
    assertThat(labels("trend"))
        .contains("fig", "yam", "2", "10", "Year", "Count")
        .doesNotContain("tea");
    assertThat(text("#trend-status")).isEqualTo("“plum” does not occur in what was counted.");
    browser.resize(PHONE);
    assertNothingScrollsSideways();
  }

  @Test
  void aListChoosesTheWordsOfTheChart() throws IOException {
    desk.write("in.csv", TALKS);
    desk.write("list.txt", "fig tea\nyam\ntea\nyam yam\n");
    show("report in.csv --by year --column text --only list.txt", DESKTOP, "light");
    assertThat(browser.texts("#chosen button")).containsExactly("yam", "tea", "yam yam", "fig tea");
    assertThat(heights().get(2)).containsExactly(0L, null, 500_000L);
  }

  @Test
  void entriesThatNeverOccurAreInTheTableAndTheChart() throws IOException {
    desk.write("in.csv", TALKS);
    desk.write("list.txt", "plum\ntea\n");
    show("report in.csv --by year --column text --only list.txt", DESKTOP, "light");

    assertThat(rows("words")).containsExactly("1\ttea\t2\t222,222", "2\tplum\t0\t0");
    assertThat(heights().get(1)).containsExactly(0L, null, 0L);
    assertThat(labels("frequent")).contains("tea").doesNotContain("plum");
    assertThat(text("#settings")).contains("list.txt");
    assertThat(text("main"))
        .as("the parts that say nothing of a short list")
        .doesNotContain("Rank and frequency", "Word lengths", "Word cloud", "Seen once");
  }

  @Test
  void categoriesAreNotCalledWords() throws IOException {
    desk.write("in.csv", TALKS);
    desk.write("kinds.txt", "food: fig, yam\ndrink: tea\n");
    show(
        "report in.csv --by year --column text --categories kinds.txt --min-keyness 0",
        DESKTOP,
        "light");

    assertThat(browser.texts("#kind, #trend-title, #words-title"))
        .containsExactly("Category report", "Categories across the groups", "All categories");
    assertThat(browser.texts("#words th.text button, #left th.text button"))
        .containsExactly("Category", "Category");
    assertThat(text("#words [role=status]")).isEqualTo("Showing 2 of 2 categories.");
    assertThat(text("#keywords-note")).startsWith("The categories with");
    assertThat(browser.texts("#totals dt")).startsWith("Words", "Categories");
    assertThat(labels("trend")).as("rates are relative to all words").contains("Per million words");
  }

  @Test
  void aSavedResultGivesTheSameGroups() throws IOException {
    desk.write("in.csv", TALKS);
    desk.out("wordmill wordcount in.csv saved --split words --by year --doc-freq");
    show("report saved --counts --by year --min-keyness 0", DESKTOP, "light");
    assertThat(rows("groups"))
        .containsExactly(
            "2\t2\t5\t2\t0\t3.00\ttea, fig", "5\t1\t0\t0\t0\t\t", "10\t1\t4\t2\t1\t3.00\tyam");
    assertThat(heights().get(0)).containsExactly(600_000L, null, 250_000L);
  }

  @Test
  void eachSideIsWhatCompareGivesForIt() {
    String mill = sample("mill.txt");
    String lighthouse = sample("lighthouse.txt");
    show("compare --min-count 4 --min-keyness 1 " + mill + " " + lighthouse, DESKTOP, "light");
    assertThat(text("h1")).isEqualTo("mill against lighthouse");
    assertThat(browser.texts("#target, #reference")).containsExactly("645", "513");
    assertThat(rows("left")).isNotEmpty().isEqualTo(compared(mill + " " + lighthouse));
    assertThat(rows("right"))
        .isEqualTo(compared(lighthouse + " " + mill))
        .as("a word that is rare in the target")
        .anyMatch(row -> row.matches("\\S+\t\\d+\t[123]\t.*"));
    assertThat(labels("keywords")).contains("mill", "wheel", "lighthouse", "keeper");
    assertThat(series("keywords").get(0).get(0)).isEqualTo(-11.7);
    assertThat(series("keywords").get(1).get(0)).isEqualTo(14.66);
  }

  @Test
  void aSubsetIsNamedByItsWholeCondition() throws IOException {
    desk.write("in.csv", "part,text\na/old,fig\na/new,yam\n");
    show(
        "compare in.csv --target-where 'part!=a/old' --reference-where 'part!=a/new'",
        DESKTOP,
        "light");
    assertThat(text("h1")).isEqualTo("part!=a/old against part!=a/new");
  }

  private List<String> compared(String sides) {
    return desk.out("wordmill compare --all --min-count 4 --min-keyness 1 " + sides)
        .lines()
        .filter(line -> line.matches(" *\\d+ .*"))
        .map(line -> String.join("\t", List.of(line.strip().split(" +", -1)).subList(1, 6)))
        .toList();
  }

  @Test
  void namesOfGroupsStayTextAndAnyTwoCanBeCompared() throws IOException {
    List<String> names = List.of("</script><img src onerror=f()>", "__proto__", "{a|b}{c}\u202E");
    desk.write("in.csv", "by,text\n%s,fig\n%s,tea\n%s,yam\n,plum\n".formatted(names.toArray()));
    List<String> shown = List.of("(none)", names.get(0), names.get(1), "{a|b}{c}\\u202e");
    show("compare in.csv --by by --min-keyness 0", DESKTOP, "light");
    assertThat(browser.texts("#groups td:first-child")).isEqualTo(shown);
    browser.find("#left-group [value='1']").click();
    assertThat(browser.texts("#left h2, #right h2")).containsExactly(shown.get(1), shown.get(3));
    assertThat(rows("left")).containsExactly("fig\t1\t0\t2.77\t2.58");
    assertThat(labels("keywords")).contains(shown.get(1), "fig", shown.get(3), "yam");

    theConsoleIsSilentAndNothingWasLoaded();
    show("report in.csv --by by", DESKTOP, "light");
    assertThat(labels("trend")).containsAll(shown);
    browser.evaluate(
        chart("trend") + ".dispatchAction({type: 'showTip', seriesIndex: 0, dataIndex: 1})");
    assertThat(browser.texts("#trend span")).singleElement().asString().startsWith(names.get(0));
    assertThat(browser.texts("img, script")).hasSize(3);
    assertThat(browser.<String>evaluate("Object.keys(Object.prototype).join()")).isEmpty();
  }

  @Test
  void withTooManyGroupsAndCountsThePageKeepsTheLargestAndSaysSo() throws IOException {
    String words =
        IntStream.range(100, 610).mapToObj(i -> "w" + i).collect(Collectors.joining(" "));
    StringBuilder table = new StringBuilder("n,text\n");
    for (int group = 0; group < 3000; group++) {
      table.append(group).append(',').append(group % 3 == 1 ? words : "w100").append('\n');
    }
    desk.write("in.csv", table.toString());
    show("report in.csv --by n --memory 32m --min-keyness 0", DESKTOP, "light");
    assertThat(Files.size(desk.path("page.html"))).isLessThan(3_000_000);
    assertThat(text("#groups h2")).isEqualTo("The 1,000 largest of 3,000 groups");
    assertThat(browser.texts("#groups td:first-child"))
        .hasSize(1000)
        .startsWith("1", "4")
        .endsWith("2998");
    assertThat(labels("trend")).contains("N (the 1,000 largest of 3,000 groups)");
    assertThat(rows("words").get(0)).startsWith("1\tw100\t3,000\t");
    assertThat(rows("left").get(0)).as("against all others").startsWith("w101\t1\t999\t");

    type("#trend-word", "w599 w600", Keys.ENTER);
    assertThat(browser.texts("#chosen button")).endsWith("w599");
    assertThat(text("#trend-status"))
        .startsWith("“w600” is not among the 500 words that this page can chart.");
  }
}
