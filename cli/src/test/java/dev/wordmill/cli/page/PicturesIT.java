package dev.wordmill.cli.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;

/** What leaves the screen: saved pictures and the printout. The theme is dark, and they are not. */
final class PicturesIT extends InBrowser {
  private static final int WHITE = 0xffffff;
  private static final int ACCENT = 0x19677f;

  private static final Pattern ROW_OF_A_WORD =
      Pattern.compile("(?m)^\\d+ [a-z]+ \\d+ \\d+,\\d{3}$");

  /** A figure's heading, a text in it, and the colour of its data. */
  private record Figure(String id, String title, String label, int colour) {}

  private static final List<Figure> FIGURES =
      List.of(
          new Figure("trend", "Words across the groups", "Per million words", 0x0072b2),
          new Figure("keywords", "Keywords", "Log-likelihood", ACCENT),
          new Figure("frequent", "Most frequent", "<b>&amp;", ACCENT),
          new Figure("cloud", "Word cloud", "<b>&amp;", ACCENT),
          new Figure("ranks", "Rank and frequency", "Zipf slope", ACCENT),
          new Figure("lengths", "Word lengths", "Characters", ACCENT));

  private void showInTheDark(int width) throws IOException {
    desk.write(
        "texts/a.txt",
        Files.readString(SAMPLES.resolve("mill.txt")) + " <b>&amp; \u0001\uffff".repeat(30));
    desk.write("texts/b.txt", Files.readString(SAMPLES.resolve("lighthouse.txt")));
    show("report texts --by file --split whitespace", width, "dark");
  }

  @Test
  void eachFigureIsSavedForAWhiteSlideEvenFromAPhone() throws Exception {
    showInTheDark(PHONE);
    assertThat(browser.texts(".save")).hasSameSizeAs(FIGURES);
    for (Figure figure : FIGURES) {
      Path png = save(figure, "png");
      BufferedImage image = ImageIO.read(png.toFile());
      assertThat(image.getWidth()).isEqualTo(2304);
      assertThat(image.getRGB(0, 0)).as("opaque white").isEqualTo(0xff000000 | WHITE);
      int[] pixels = pixelsOf(image);
      assertThat(share(pixels, WHITE)).as(figure.id()).isGreaterThan(0.4);
      assertThat(share(pixels, figure.colour())).as(figure.id()).isGreaterThan(0.002);

      Path svg = save(figure, "svg");
      Element root =
          DocumentBuilderFactory.newDefaultNSInstance()
              .newDocumentBuilder()
              .parse(svg.toFile())
              .getDocumentElement();
      assertThat(root.getNamespaceURI()).isEqualTo("http://www.w3.org/2000/svg");
      assertThat(root.getAttribute("viewBox")).isEqualTo("0 0 768 %d", image.getHeight() / 3);
      assertThat(root.getTextContent()).contains(figure.title() + ": texts", figure.label());
      assertThat(Files.readString(svg))
          .contains("#%06x".formatted(figure.colour()))
          .doesNotContain("var(", "class=", "<image", "NaN", "dominant-baseline");
    }
  }

  private Path save(Figure figure, String suffix) throws IOException, InterruptedException {
    String button = figure.id() + "-" + suffix;
    Path file = browser.save("#" + button, desk.path(button));
    assertThat(file).hasFileName("texts-" + figure.id() + "." + suffix);
    return file;
  }

  @Test
  void thePrintoutIsLightAndWholeOnAnyPaper() throws IOException {
    showInTheDark(DESKTOP);
    double[][] a4LandscapeAndA5 = {{8.27, 11.69}, {11.69, 8.27}, {5.83, 8.27}};
    for (double[] paper : a4LandscapeAndA5) {
      try (PDDocument pdf = Loader.loadPDF(browser.print(paper[0], paper[1]))) {
        assertThat(pdf.getNumberOfPages()).isBetween(4, 12);
        List<String> sheets = new ArrayList<>();
        for (int sheet = 0; sheet < pdf.getNumberOfPages(); sheet++) {
          sheets.add(textOf(pdf, sheet));
          assertThat(share(pixelsOf(new PDFRenderer(pdf).renderImageWithDPI(sheet, 30)), WHITE))
              .isGreaterThan(0.45);
        }
        for (Figure figure : FIGURES) {
          assertThat(sheets)
              .as("a heading with its figure")
              .anySatisfy(
                  sheet ->
                      assertThat(sheet)
                          .contains(figure.title())
                          .containsIgnoringWhitespaces(figure.label()));
        }
        assertThat(sheets)
            .filteredOn(sheet -> ROW_OF_A_WORD.matcher(sheet).find())
            .hasSizeGreaterThan(1)
            .allSatisfy(sheet -> assertThat(sheet).contains("Rank Word Count Per million"));
        assertThat(String.join("", sheets))
            .contains("Showing 100 of")
            .doesNotContain("PNG", "Light theme");
      }
    }
    assertThat(browser.find("body").getCssValue("background-color")).contains("17, 22, 28");
  }

  @Test
  void onA4TheFirstChartFollowsTheTotals() throws IOException {
    show("report " + sample("mill.txt"), DESKTOP, "light");
    try (PDDocument pdf = Loader.loadPDF(browser.print(8.27, 11.69))) {
      assertThat(textOf(pdf, 0)).containsSubsequence("Distinct words", "Most frequent", "wheel");
    }
  }

  /** Also checks that no letter is in the margins, where it would have been cut. */
  private static String textOf(PDDocument pdf, int sheet) throws IOException {
    float width = pdf.getPage(sheet).getMediaBox().getWidth();
    PDFTextStripper reader =
        new PDFTextStripper() {
          @Override
          protected void processTextPosition(TextPosition letter) {
            assertThat(letter.getTextMatrix().getTranslateX()).isBetween(38f, width - 38);
            super.processTextPosition(letter);
          }
        };
    reader.setStartPage(sheet + 1);
    reader.setEndPage(sheet + 1);
    return reader.getText(pdf);
  }

  private static int[] pixelsOf(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }

  /** How many of the pixels have exactly this colour, from 0 to 1. */
  private static double share(int[] pixels, int colour) {
    return (double) Arrays.stream(pixels).filter(pixel -> (pixel & WHITE) == colour).count()
        / pixels.length;
  }
}
