package dev.wordmill.cli.page;

import static dev.wordmill.cli.page.OnExplorePage.IS_SETTLED;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saving and Back, in which browsers differ most, on both pages in Firefox. */
final class FirefoxIT {
  private static final int ACCENT = 0xff19677f;

  private static Firefox firefox;
  private static Explored letters;

  @BeforeAll
  static void start(@TempDir Path home, @TempDir Path scratch) throws IOException {
    firefox = new Firefox(home);
    letters = Explored.letters(scratch);
  }

  @AfterAll
  static void stop() {
    if (firefox != null) {
      firefox.close();
    }
    if (letters != null) {
      letters.close();
    }
  }

  @Test
  void exploreSavesAndGoesBack() throws IOException {
    firefox.visit(letters.address());
    firefox.awaitTrue(IS_SETTLED);
    String firstPage = text("#words-card tbody");
    assertThat(firefox.save("#words-csv", "letters-csv-words.csv"))
        .content()
        .isEqualTo(
            letters.out(
                "wordmill top letters.csv --column text --stop-words en --all --format csv"));
    Path workbook = firefox.save("#words-xlsx", "letters-csv-words.xlsx");
    assertThat(letters.out("wordmill kwic e239 --column word '" + workbook + "'")).contains("e239");
    assertIsDrawn(firefox.save("#cloud-png", "letters-csv-cloud.png"));

    firefox.click("#common");
    awaitText("#words-card td.text", "the");
    firefox.click("#cloud a[href*='q=wheel'] rect");
    awaitText("h1", "wheel");
    assertThat(firefox.save("#trend-svg", "letters-csv-wheel-trend.svg"))
        .content()
        .contains(">wheel<", "Per million words");
    firefox.click("td.match button");
    awaitText("#passage mark", "wheel");

    firefox.back();
    firefox.awaitTrue("!document.querySelector('dialog')");
    assertThat(text("h1")).isEqualTo("wheel");
    firefox.back();
    awaitText("#words-card td.text", "the");
    firefox.back();
    firefox.awaitTrue("document.querySelector('#common').checked && " + IS_SETTLED);
    assertThat(text("#words-card tbody")).isEqualTo(firstPage);
  }

  @Test
  void aReportSavesAndItsMenusAgreeWithItsChartAfterBack() throws IOException {
    letters.out(
        "wordmill report letters.csv --column text --by year -o page.html; echo away >away.html");
    firefox.visit(letters.path("page.html").toUri().toString());
    assertIsDrawn(firefox.save("#frequent-png", "letters-csv-frequent.png"));
    firefox.evaluate(
        "(menu => (menu.value = 'count', menu.dispatchEvent(new Event('change'))))(byId('trend-measure'))");
    assertThat(text("#trend")).contains("Count");

    // With this listener the browser cannot keep the page alive, and loads it again.
    firefox.evaluate("addEventListener('unload', () => {})");
    firefox.visit(letters.path("away.html").toUri().toString());
    firefox.back();
    firefox.awaitTrue("document.readyState === 'complete' && document.querySelector('#trend svg')");
    assertThat(text("#trend-measure :checked")).isEqualTo("Per million");
    assertThat(firefox.save("#trend-svg", "letters-csv-trend.svg"))
        .content()
        .contains("Per million words");
  }

  private static String text(String selector) {
    return firefox.evaluate("document.querySelector('" + selector + "').textContent");
  }

  private static void awaitText(String selector, String text) {
    firefox.awaitTrue(
        "document.querySelector('%s')?.textContent === '%s' && %s"
            .formatted(selector, text, IS_SETTLED));
  }

  private static void assertIsDrawn(Path png) throws IOException {
    BufferedImage image = ImageIO.read(png.toFile());
    int[] pixels =
        image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    assertThat(image.getWidth()).isEqualTo(2304);
    assertThat(Arrays.stream(pixels).filter(pixel -> pixel == ACCENT).count()).isGreaterThan(5000);
  }
}
