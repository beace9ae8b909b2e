package dev.wordmill.format.office;

import static dev.wordmill.format.office.Pdfs.deflated;
import static dev.wordmill.format.office.Pdfs.hex;
import static dev.wordmill.format.office.Pdfs.stream;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.Counts;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class PdfTest {
  private static final String FIG = "BT /H 10 Tf 50 700 Td (fig) Tj ET\n";
  private static final String FLATE = "/Filter/FlateDecode";
  private static final String FORM = "/Subtype/Form/BBox[0 0 100 20]";

  private Folder folder;

  @BeforeEach
  void open(@TempDir Path path) {
    folder = new Folder(path);
  }

  private static byte[] drawing(String content, String... own) {
    return Pdfs.of(stream("", content), "", own);
  }

  private static byte[] edited(byte[] pdf, String from, String to) {
    String text = new String(pdf, ISO_8859_1);
    assertThat(text).contains(from);
    return text.replace(from, to).getBytes(ISO_8859_1);
  }

  @ParameterizedTest
  @CsvSource({
    "世 界 人|权 ひら|がな, 世界人权ひらがな",
    "世界|fig|人权 한국|어, 世界 fig 人权 한국 어",
    "exam-|ple Anglo-|Saxon 1-|a well-known, example Anglo- Saxon 1- a well-known",
    "EXAM\u00AD|PLE pre- and a -|b end-, EXAMPLE pre- and a - b end-",
    "Well-known a well-|known, Well-known a well-known",
    "well known well-|known, well known well-known",
    "in to into in-|to well well-|known, in to into into well wellknown",
    "o\uFB03ce \uFB01g \u2F42件 a \u2ED3江, office fig 文件 a 长江"
  })
  void undoesTypesetting(String lines, String expected) throws IOException {
    folder.assertWords("a.pdf", Pdfs.ofLines(lines.split("\\|")), expected);
  }

  @Test
  void cellsAndHeadingsEndChineseWords() throws IOException {
    String content = "BT /U 16 Tf 50 700 Td %s Tj /U 10 Tf 0 -20 Td [%s -400 %s -4000 %s] TJ ET";
    folder.assertWords(
        "a.pdf", drawing(content.formatted(hex("标题"), hex("世"), hex("界"), hex("人权"))), "标题 世界 人权");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0 1 -1 0 50 50 Tm (upwards) Tj 0 -1 1 0 90 90 Tm (downwards) Tj | upwards downwards
          (cited) Tj /H 6 Tf 4 Ts (12) Tj | cited 12
          [(overfull) 1500 (ABC)] TJ | overfull ABC
          (bold) Tj 0.2 0 Td (bold) Tj | bold
          (soft) Tj /S<</ActualText<FEFF00AD>>> BDC (-) Tj EMC 0 -12 Td (ly) Tj | softly
          2 Tc (WORK OF ART) Tj | WORK OF ART
          4 Tc (SKILLS) Tj 0 Tc 0 -12 Td (plain) Tj | SKILLS plain
          [(W) -160 (O) -160 (R) -160 (K) -500 (D) -160 (A) -90 (Y)] TJ | WORK DAY
          [(a big W) -300 (O) -300 (R) -300 (D) -300 ( here)] TJ | a big WORD here
          [(if) -330 (a) -330 (b) -330 (c) -330 (then)] TJ | if a b c then
          20 Tc (xyz) Tj | x y z
          [(de\\256) 278 ( nition is)] TJ | definition is
          (shown) Tj 0 130 Td (noproof) Tj -200 -130 Td (nomargin) Tj | shown
          530 0 Td (overflowing nomore) Tj | overflowing
          """)
  void findsWordsByTheirPlaces(String text, String expected) throws IOException {
    folder.assertWords("a.pdf", drawing("BT /H 10 Tf 50 700 Td " + text + " ET"), expected);
  }

  @Test
  void countsFilledFieldsButNoComments() throws IOException {
    String annotations =
        "/Annots[<</Subtype/Widget/Rect[0 0 100 20]/AP<</N 9 0 R>>>>"
            + "<</Subtype/Text/Rect[0 50 100 70]/Contents(nocomment)/AP<</N 9 0 R>>>>]";
    String filled = stream(FORM, "BT /H 10 Tf (filled) Tj ET");
    folder.assertWords("a.pdf", Pdfs.of(stream("", FIG), annotations, filled), "fig filled");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /Subtype/Widget/FT/Tx/V(Alice Smith) | fig Alice Smith
          /Subtype/Widget/Parent<</FT/Ch/V(c)/Opt[[(c)(closed)][(o)(open)]]>> | fig closed
          /Subtype/Widget/FT/Tx/Ff 8192/V(nopassword) | fig
          /Subtype/Widget/FT/Tx/F 2/V(nohidden) | fig
          /Subtype/Widget/FT/Btn/V/Yes | fig
          /Subtype/FreeText/Contents(typed) | fig typed
          """)
  void countsFieldsThatAreLeftToTheViewerToDraw(String field, String expected) throws IOException {
    String annotations = "/Annots[<<" + field + "/Rect[0 0 100 20]>>]";
    folder.assertWords("a.pdf", Pdfs.of(stream("", FIG), annotations), expected);
  }

  @Test
  void leavesOutWhatIsCroppedAwayOrOnAHiddenLayer() throws IOException {
    String marks = "BT /H 10 Tf 50 780 Td (noproof) Tj ET";
    folder.assertWords("a.pdf", Pdfs.of(stream("", FIG + marks), "/CropBox[9 9 600 750]"), "fig");
    String figure = stream(FORM, "BT /H 10 Tf (inside) Tj 0 50 Td (nocaption) Tj ET");
    folder.assertWords("b.pdf", drawing(FIG + "/X Do", figure), "fig inside");
    byte[] layered = drawing("/OC/L BDC /P BMC EMC " + marks + " EMC " + FIG, "<</Type/OCG>>");
    layered = edited(layered, "/XObject<</X", "/Properties<</L");
    layered = edited(layered, "/Catalog", "/Catalog/OCProperties<</D<</OFF[9 0 R]>>>>");
    folder.assertWords("c.pdf", layered, "fig");
  }

  @Test
  void readsWhatViewersForgive() throws IOException {
    byte[] pdf = drawing(FIG);
    folder.assertWords("offsets.pdf", edited(pdf, "%PDF-1.4\n", "junk\n%PDF-1.4\n%moved\n"), "fig");
    folder.assertWords(
        "padded.pdf", edited(pdf, "%%EOF", "%%EOF\n<html>" + "\0".repeat(9999)), "fig");
    String packed = deflated(FIG);
    String noChecksum = packed.substring(0, packed.length() - 4);
    folder.assertWords("unsummed.pdf", Pdfs.of(stream(FLATE, noChecksum), ""), "fig");
  }

  @ParameterizedTest
  @ValueSource(ints = {40, 128, 256})
  void readsWhatOpensWithoutAPassword(int keyBits) throws IOException {
    folder.assertWords("open.pdf", encrypted("", keyBits), "fig");
    folder.assertRefused("locked.pdf", encrypted("secret", keyBits), "is encrypted");
  }

  private static byte[] encrypted(String password, int keyBits) throws IOException {
    try (PDDocument document = Loader.loadPDF(Pdfs.of(stream(FLATE, deflated(FIG)), ""))) {
      StandardProtectionPolicy policy =
          new StandardProtectionPolicy("owner", password, new AccessPermission(0));
      policy.setEncryptionKeyLength(keyBits);
      document.protect(policy);
      return saved(document);
    }
  }

  private static byte[] saved(PDDocument document) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    document.save(bytes);
    return bytes.toByteArray();
  }

  @Test
  void refusesOneForACertificate() throws IOException {
    byte[] pdf = edited(drawing(FIG), "/Root", "/Encrypt<</Filter/Adobe.PubSec>>/Root");
    folder.assertRefused("a.pdf", pdf, "is encrypted");
  }

  @Test
  void refusesPagesWithoutText() throws IOException {
    folder.assertRefused("a.pdf", drawing("0 0 9 9 re f"), "may be a scan");
    folder.assertRefused("b.pdf", drawing(FIG + "BT /N 9 Tf <00410042> Tj ET"), "which letters");
  }

  @Test
  void warnsOfTextThatMayBeMissing() throws IOException {
    try (PDDocument document = Loader.loadPDF(drawing(FIG.repeat(9) + "/N 9 Tf BT <0041> Tj ET"))) {
      document.addPage(new PDPage());
      document.addPage(new PDPage());
      List<String> input = List.of(folder.save("a.pdf", saved(document)));
      try (Counts counts = Folder.wordmill().build().count(input)) {
        assertThat(String.join("\n", counts.summary().report().warnings().first()))
            .contains("1 of its 28 characters", "2 of its 3 pages have no text");
      }
    }
  }

  @Test
  void refusesEveryCut() throws IOException {
    byte[] pdf = drawing(FIG);
    for (int length = 0; length < pdf.length - 1; length += 13) {
      folder.assertRefused("a.pdf", Arrays.copyOf(pdf, length), "is cut");
    }
    folder.assertRefused("revised.pdf", edited(pdf, "%%EOF", "%%EOF\n4 0 obj\n<</Len"), "is cut");
  }

  @Test
  void refusesAPageThatFails() throws IOException {
    String packed = deflated(FIG + "% padding that does not repeat itself");
    String cut = packed.substring(0, packed.length() - 12);
    String wrongSum = packed.substring(0, packed.length() - 4) + "oops";
    folder.assertRefused("cut.pdf", Pdfs.of(stream(FLATE, cut), ""), "ends too early");
    folder.assertRefused("sum.pdf", Pdfs.of(stream(FLATE, wrongSum), ""), "checksum");
    folder.assertRefused("form.pdf", drawing(FIG + "/X Do"), "page 1 is missing");
    folder.assertRefused("token.pdf", drawing(FIG + "<</A [ (b) >> Tj " + FIG), "to its end");
    folder.assertRefused("byte.pdf", drawing(FIG + "\1 " + FIG), "to its end");
    byte[] pdf = drawing(FIG);
    folder.assertRefused("page.pdf", edited(pdf, "/Count 1", "/Count 2"), "1 of its 2 pages");
    folder.assertRefused("kid.pdf", edited(pdf, "R]/Count 1", "R 77 0 R]/Count 2"), "is missing");
    folder.assertRefused("content.pdf", edited(pdf, "ts 4 0 R", "ts[4 0 R 77 0 R]"), "missing");
  }

  @Test
  void refusesBombs() throws IOException {
    String blank = deflated(deflated(" ".repeat(50 << 20)));
    String twice = "/Filter[/FlateDecode/FlateDecode]";
    folder.assertRefused("stream.pdf", Pdfs.of(stream(twice, blank), ""), "too large");
    String glyphs = deflated("BT /H 1 Tf (" + "a".repeat(1 << 20) + ") Tj ET");
    folder.assertRefused("glyphs.pdf", Pdfs.of(stream(FLATE, glyphs), ""), "too large");
    folder.assertRefused("loop.pdf", drawing(FIG + "/X Do", stream(FORM, "/X Do")), "too deeply");
  }

  @Test
  void refusesFormsThatMultiply() throws IOException {
    String[] forms = new String[40];
    for (int i = 0; i < forms.length; i++) {
      String next = "/Resources<</XObject<</X " + (Pdfs.FIRST_OWN + i + 1) + " 0 R>>>>";
      forms[i] = stream(FORM + next, i + 1 < forms.length ? "/X Do /X Do" : "q Q");
    }
    folder.assertRefused("a.pdf", drawing(FIG + "/X Do", forms), "more than the limit");
  }
}
