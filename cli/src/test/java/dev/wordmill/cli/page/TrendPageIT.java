package dev.wordmill.cli.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The scale, the labels, the menus and the messages of the charts of groups. */
final class TrendPageIT extends InBrowser {
  /** Tea is 20%, 40%, 90%, 10% and 30% of the words of these years. */
  private void showYears() throws IOException {
    StringBuilder table = new StringBuilder("year,text\n,fig\n");
    int[][] teaByYear = {{2000, 2}, {2001, 4}, {2002, 9}, {2008, 1}, {2009, 3}};
    for (int[] year : teaByYear) {
      List<String> rest =
          List.of("a", "b", "c", "d", "e", "f", "g", "élève", "h").subList(0, 10 - year[1]);
      table.append(year[0] + "," + "tea ".repeat(year[1]) + String.join(" ", rest) + "\n");
    }
    desk.write("in.csv", table.toString());
    show("report in.csv --by year --min-keyness 0", DESKTOP, "light");
  }

  @Test
  void yearsLieOnATrueScaleWithBreaksAndSmoothing() throws IOException {
    showYears();
    choose("trend-shape", "line");
    choose("trend-measure", "count");
    assertThat(series("trend").get(0))
        .hasToString("[[2000, 2], [2001, 4], [2002, 9], [2005, null], [2008, 1], [2009, 3]]");
    assertThat(pixelOf(2008) - pixelOf(2002))
        .isCloseTo(6 * (pixelOf(2001) - pixelOf(2000)), within(0.01));
    assertThat(strokesOfTheFirstLine()).isEqualTo(2);
    assertThat(labels("trend")).contains("2000", "2005", "Year", "Count");
    assertThat(text("#trend-note"))
        .endsWith("(none) has no place on this scale, and is not drawn.");

    choose("trend-smoothing", "3");
    assertThat(heights().get(0)).hasToString("[3, 5, 6.5, null, 2, 2]");
    assertThat(labels("trend")).contains("Count, moving average of 3 years");

    choose("trend-scale", "even");
    assertThat(heights().get(0)).hasSize(6).startsWith(1L, 2L, 5L);
    assertThat(labels("trend")).contains("(none)", "Count, moving average of 3 groups");
    assertThat(strokesOfTheFirstLine()).isEqualTo(1);

    menusAndChartsAgreeAfterBack();
    messagesAreCurrentAndCoverEachWord();
  }

  private void menusAndChartsAgreeAfterBack() {
    choose("left-group", "3");
    // With this listener the browser cannot keep the page alive, and loads it again.
    browser.evaluate("addEventListener('unload', () => {})");
    theConsoleIsSilentAndNothingWasLoaded();
    browser.leaveAndComeBack();

    assertThat(browser.<String>evaluate("performance.getEntriesByType('navigation')[0].type"))
        .isEqualTo("back_forward");
    assertThat(chosenIn("trend-shape", "trend-measure", "trend-scale", "trend-smoothing"))
        .containsExactly("Bars", "Per million", "True scale", "No smoothing");
    assertThat(labels("trend")).contains("Per million words");
    assertThat(heights().get(0)).startsWith(200_000L);
    assertThat(chosenIn("left-group")).containsExactly(text("#left h2"));
    assertThat(labels("keywords")).contains(text("#left h2"));
    assertThat(browser.<String>evaluate("pictureOf(trendFigure).textContent"))
        .as("what Save writes")
        .contains("Per million words");
  }

  private void messagesAreCurrentAndCoverEachWord() {
    type("#trend-word", "c d e f ELEVE plum g pear", Keys.ENTER);
    assertThat(browser.texts("#chosen button")).hasSize(8).endsWith("élève");
    String unknown = "“plum” and “pear” do not occur in what was counted.";
    assertThat(text("#trend-status"))
        .isEqualTo(unknown + " The chart holds 8: remove some to add “g”.");
    browser.find("#chosen button").click();
    assertThat(text("#trend-status")).isEqualTo(unknown);
    type("#trend-word", "pea");
    assertThat(text("#trend-status")).isEmpty();

    type("#groups input", "plum");
    assertThat(text("#groups [role=status]"))
        .isEqualTo(
            "No group in this table matches “plum”."
                + " The search looks at each group's name and its first 8 keywords.");
  }

  @Test
  void monthsLieOnATrueScaleAndBreakOnlyWhereOneIsMissing() throws IOException {
    desk.write("in.csv", "day,text\n2020-01,tea\n2020-02,tea\n2020-03,tea\n2020-05,tea\n");
    show("report in.csv --by day", DESKTOP, "light");
    choose("trend-shape", "line");
    assertThat(heights().get(0)).hasToString("[1000000, 1000000, 1000000, null, 1000000]");
    assertThat(labels("trend")).contains("2020-02", "2020-04");
    assertThat(text("#keywords-note")).contains("No word has", "3.84", "--min-keyness 0");
    assertThat(browser.find("#keywords").isDisplayed()).isFalse();
  }

  @Test
  void bareNumbersAreNamedByTheirColumn() throws IOException {
    desk.write("in.csv", "label,text\n0," + "fig ".repeat(9) + "\n1," + "tea ".repeat(9) + "\n");
    show("compare in.csv --by label --doc-freq", DESKTOP, "light");
    assertThat(browser.texts("#left h2, #right h2")).containsExactly("label 0", "label 1");
    assertThat(labels("keywords")).contains("label 0", "label 1");
    assertThat(rows("left")).as("2 × 9 × ln 2").containsExactly("fig\t9\t0\t12.48\t4.17\t1\t0");

    theConsoleIsSilentAndNothingWasLoaded();
    show("report in.csv --by 1 --column 2", DESKTOP, "light");
    assertThat(labels("trend")).contains("column 1");
    assertThat(text("#totals")).contains("by column 1");
  }

  @Test
  void severalColumnsMakeOneLabelAndTheSettingsNameTheChoice() throws IOException {
    desk.write(
        "in.csv", "id,year,text\n1,1999,yam\n1,2000,tea\n1,2001,tea tea\n2,2000,tea tea tea\n");
    desk.write("who.csv", "id,party\n1,Tory\n2,Whig\n");
    show(
        "report in.csv --column text --metadata who.csv --metadata-key id --where 'year>1999' --by party --by year --min-keyness 0",
        DESKTOP,
        "light");
    choose("trend-shape", "line");
    choose("trend-measure", "count");
    assertThat(labels("trend"))
        .contains("Tory · 2000", "Tory · 2001", "Whig · 2000", "Party · Year");
    assertThat(heights().get(0))
        .as("no line from one party to the next")
        .hasToString("[1, 2, null, 3]");
    assertThat(browser.texts("#settings dd"))
        .contains("year>1999", "who.csv", "id", "by party, year");
  }

  @Test
  void labelsKeepThePartThatDiffers() throws IOException {
    String folder = "the-collected-minutes-of-the-standing-committee".repeat(5);
    String file = "/quarterly-report-of-the-treasurer-to-the-members-for-the-quarter-";
    for (String name : List.of("2023" + file + "q1", "2023" + file + "q2", "2024" + file + "q1")) {
      desk.write(folder + "/" + name + ".txt", (name.replaceAll("\\D", "") + " ").repeat(9));
    }
    show("report " + folder + " --by file", DESKTOP, "light");
    assertThat(labels("trend"))
        .contains("2023…q1", "2023…q2")
        .anyMatch(label -> label.startsWith("2024/"));
    assertThat(browser.texts("#left-group option")).doesNotHaveDuplicates();

    theConsoleIsSilentAndNothingWasLoaded();
    show("compare " + folder + "/2023" + file + "q{1,2}.txt", DESKTOP, "light");
    assertThat(text("h1")).isEqualTo("…q1 against …q2");
    browser.resize(PHONE);
    assertThat(labels("keywords")).contains("…q1", "…q2");
  }

  private static void choose(String menu, String value) {
    browser.find("#%s [value='%s']".formatted(menu, value)).click();
  }

  private static List<String> chosenIn(String... menus) {
    return List.of(menus).stream().map(id -> browser.texts("#" + id + " :checked").get(0)).toList();
  }

  private static double pixelOf(int x) {
    return browser
        .<Number>evaluate(chart("trend") + ".convertToPixel({xAxisIndex: 0}, " + x + ")")
        .doubleValue();
  }

  /** How often the pen is put down to draw the line in the first colour. */
  private static long strokesOfTheFirstLine() {
    List<String> paths =
        browser.evaluate(
            "[...document.querySelectorAll('#trend path[stroke=\"#0072b2\"]')].map(e => e.getAttribute('d'))");
    return paths.stream()
        .mapToLong(path -> path.chars().filter(c -> c == 'M').count())
        .max()
        .orElse(0);
  }
}
