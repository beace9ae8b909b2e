package dev.wordmill.format.office;

import static dev.wordmill.format.office.Folder.fixture;
import static dev.wordmill.format.office.Zipped.paragraph;
import static dev.wordmill.format.office.Zipped.part;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.Counts;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.poi.hssf.record.crypto.Biff8EncryptionKey;
import org.apache.poi.hwpf.HWPFDocument;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that are cut, locked, mislabelled, too large, or that point outside themselves. */
final class BadFilesTest {
  private Folder folder;

  @BeforeEach
  void open(@TempDir Path path) {
    folder = new Folder(path);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"rich.docx", "rich.doc", "rich.odt", "rich.rtf", "rich.epub", "slides.pptx"})
  void refusesEveryCut(String name) throws IOException {
    byte[] whole = fixture(name);
    for (int length = whole.length - 3; length > 8; length -= whole.length / 40) {
      folder.assertRefused(name, Arrays.copyOf(whole, length), "is cut");
    }
  }

  @Test
  void refusesADamagedOrMissingPart() throws IOException {
    byte[] docx = Zipped.docx(part(paragraph("fig")));
    // The checksum of the index's last entry.
    docx[new String(docx, ISO_8859_1).lastIndexOf("PK\1\2") + 16]++;
    folder.assertRefused("sum.docx", docx, "checksum");
    String list = "word/_rels/document.xml.rels";
    byte[] lacking = Zipped.docx(part(""), list, Zipped.relationships("n footnotes notes.xml"));
    folder.assertRefused("lacking.docx", lacking, "lacks word/notes.xml");
    byte[] chunk = Zipped.docx(part(""), list, Zipped.relationships("c aFChunk page.mht"));
    folder.assertRefused("chunk.docx", chunk, "save it again");
    folder.assertRefused("brace.rtf", "{\\rtf1 a}\\par b".getBytes(UTF_8), "ends too early");
  }

  @ParameterizedTest
  @CsvSource({
    "rich.docx, a.pdf, not a .pdf file",
    "rich.docx, a.pptx, no presentation",
    "slides.pptx, a.docx, no Word document",
    "rich.doc, a.docx, an older office file",
    "rich.rtf, a.odt, an RTF file",
    "rich.docx, a.odt, lacks content.xml",
    "rich.odt, a.epub, lacks META-INF/container.xml",
    "rich.epub, a.rtf, a zip archive",
    "rich.fodt, a.doc, a web page or XML"
  })
  void refusesAWrongSuffix(String fixture, String name, String cause) throws IOException {
    folder.assertRefused(name, fixture(fixture), cause);
  }

  @Test
  void refusesEncryptedFiles() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (POIFSFileSystem container = new POIFSFileSystem()) {
      container.createDocument(new ByteArrayInputStream(new byte[99]), "EncryptedPackage");
      container.writeFilesystem(bytes);
    }
    folder.assertRefused("a.docx", bytes.toByteArray(), "is encrypted");
    folder.assertRefused("a.pptx", bytes.toByteArray(), "is encrypted");

    bytes.reset();
    try (HWPFDocument doc = new HWPFDocument(new ByteArrayInputStream(fixture("rich.doc")))) {
      Biff8EncryptionKey.setCurrentUserPassword("secret");
      doc.write(bytes);
    } finally {
      Biff8EncryptionKey.setCurrentUserPassword(null);
    }
    folder.assertRefused("a.doc", bytes.toByteArray(), "is encrypted");

    String manifest = "<manifest><file-entry><encryption-data/></file-entry></manifest>";
    folder.assertRefused(
        "a.odt", Zipped.odt("", "", "META-INF/manifest.xml", manifest), "is encrypted");

    String list = "<encryption><CipherReference URI='book/text/first%20one.xhtml'/></encryption>";
    byte[] listed = Zipped.epub("", "x", "META-INF/encryption.xml", list);
    folder.assertRefused("listed.epub", listed, "is encrypted, with DRM");
    folder.assertRefused("unlisted.epub", Zipped.epub("", "s8\u0001Qz"), "DRM");
  }

  @Test
  void refusesBombs() throws IOException {
    String laughs = "<!DOCTYPE a [<!ENTITY a 'ha'><!ENTITY b '&a;&a;'>]>";
    folder.assertRefused("laughs.docx", Zipped.docx(laughs + part(paragraph("&b;"))), "entity");
    String deep = "<span>".repeat(100_000);
    folder.assertRefused("deep.odt", Zipped.odt("", deep), "nested deeper");
    folder.assertRefused("deep.rtf", ("{\\rtf1" + "{".repeat(100_000)).getBytes(UTF_8), "nested");
    folder.assertWords("deep.epub", Zipped.epub("", "<html>" + deep + "fig"), "fig");
    String blank = " ".repeat(40 << 20);
    folder.assertWords("run.docx", Zipped.docx(part(paragraph(blank + "fig"))), "fig");
    folder.assertRefused("tag.docx", Zipped.docx(part("<a b='" + blank + "'/>")), "too large");
    folder.assertRefused("stray.docx", Zipped.docx(part(paragraph("fi&g;"))), "entity");
    folder.assertRefused("comment.odt", Zipped.odt("", "<!--" + blank + "-->"), "too large");
    folder.assertRefused(
        "tags.epub", Zipped.epub("", "<html>" + "<b/>".repeat(1 << 20)), "too large");
    folder.assertWords("line.rtf", ("{\\rtf1 a" + blank + "}").getBytes(UTF_8), "a");
    String word = "a".repeat(10 << 20);
    folder.assertRefused("word.rtf", ("{\\rtf1 " + word + "}").getBytes(UTF_8), "too large");
  }

  @Test
  void countsADocumentLargerThanTheMemory() throws IOException {
    int paragraphs = 70_000;
    byte[] docx = Zipped.docx(part(paragraph("fig ".repeat(250)).repeat(paragraphs)));
    try (Counts counts = Folder.wordmill().build().count(List.of(folder.save("a.docx", docx)))) {
      assertThat(counts.summary().words()).isEqualTo(250L * paragraphs);
    }
  }

  /** The server never answers, so a reader that asked it would wait. */
  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void opensNothingOutsideTheFile() throws IOException {
    try (ServerSocketChannel server = ServerSocketChannel.open()) {
      server
          .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
          .configureBlocking(false);
      // As a DTD it would be an error, and as text a word too many.
      String file = Path.of(folder.save("secret", "nosecret".getBytes(UTF_8))).toUri().toString();
      assertIsNotOpened(file);
      assertIsNotOpened("http://localhost:" + server.socket().getLocalPort() + "/");
      assertThat(server.accept()).isNull();
    }
  }

  private void assertIsNotOpened(String address) throws IOException {
    String dtd = "<!DOCTYPE root SYSTEM '" + address + "'>";
    String entity = "<!DOCTYPE root [<!ENTITY e SYSTEM '" + address + "'>]>";
    String parameter = "<!DOCTYPE root [<!ENTITY % e SYSTEM '" + address + "'>%e;]>";
    String linked =
        "<Relationships><Relationship Id='a' Type='x/footnotes' TargetMode='External' Target='"
            + (address + "'/></Relationships>");
    String fig = part(paragraph("fig"));
    folder.assertWords(
        "a.docx", Zipped.docx(dtd + fig, "word/_rels/document.xml.rels", linked), "fig");
    folder.assertWords("a.pptx", Zipped.pptx(dtd + fig), "fig");
    folder.assertWords("a.odt", Zipped.odt(dtd, "<p>fig</p>"), "fig");
    String page = "<html><img src='" + address + "'/>fig &e;</html>";
    assertThat(
            Folder.wordsOf(
                Folder.wordmill(), folder.save("a.epub", Zipped.epub(dtd, entity + page))))
        .contains("fig")
        .noneMatch(word -> word.contains("nosecret"));
    folder.assertRefused("b.docx", Zipped.docx(entity + part(paragraph("&e;"))), "entity");
    folder.assertRefused("b.odt", Zipped.odt(parameter, "<p>fig</p>"), "entity");
    String field = "{\\rtf1{\\field{\\*\\fldinst INCLUDETEXT " + address + "}{\\fldrslt fig}}}";
    folder.assertWords("a.rtf", field.getBytes(UTF_8), "fig");
    String remote = Pdfs.stream("/F<</FS/URL/F(" + address + ")>>", "BT /H 9 Tf (fig) Tj ET");
    folder.assertWords("a.pdf", Pdfs.of(remote, "/AA<</O<</S/URI/URI(" + address + ")>>>>"), "fig");
  }
}
