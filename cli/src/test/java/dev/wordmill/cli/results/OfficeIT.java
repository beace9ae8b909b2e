package dev.wordmill.cli.results;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.cli.sandbox.Shell;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only the installed program shows of PDF and office files: its jars, logs and heap. */
final class OfficeIT {
  private static final Path FIXTURES =
      Path.of(System.getProperty("wordmill.checkout"), "office/src/test/resources");

  /** It lacks its index, its lengths and its font, all of which PDFBox would log. */
  private static final String SLOPPY_PDF =
      """
      %%PDF-1.4
      1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
      2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
      3 0 obj <</Type/Page/Parent 2 0 R/Contents 4 0 R
        /Resources<</Font<</F<</Type/Font/Subtype/TrueType/BaseFont/Absent>>>>>>>> endobj
      4 0 obj <<%s>> stream
      %s
      endstream endobj
      trailer <</Root 1 0 R>>
      %%%%EOF
      """;

  private Desk desk;

  @BeforeEach
  void open(@TempDir Path scratch) throws IOException {
    desk = new Desk(scratch);
  }

  @Test
  void aPlainCountTouchesNoLibraryOfAFormat() throws IOException {
    desk.write("a.txt", "fig");
    // With the class-data archive, the run may open no jar at all, and show nothing.
    String options = "-Xshare:off -Xlog:class+load:file=loaded -Dsun.misc.URLClassPath.debug=true";
    Shell.Result result = desk.run("WORDMILL_JAVA_OPTS='" + options + "' wordmill top a.txt").ok();
    assertThat(desk.path("loaded"))
        .content()
        .contains("dev.wordmill.format.text.PlainText")
        .doesNotContainPattern(
            "dev\\.wordmill\\.(office|formats)\\.|org\\.apache\\.(pdfbox|fontbox|poi|logging)"
                + "|org\\.(slf4j|jsoup|commonmark|brotli|apache\\.james|netpreserve|codehaus)|com\\.ctc");
    // One look for a class or resource that is nowhere would open them all.
    assertThat(result.err()).contains("/wordmill-core-").doesNotContain("/wordmill-office-");
  }

  @Test
  void readsEachFormatWithNoLogAndLeavesNoFile() throws IOException {
    desk.write("in/a.pdf", SLOPPY_PDF.formatted("", "BT /F 9 Tf (unbroken) Tj ET"));
    Shell.Result result =
        desk.run(
            """
            find '%s' -type f ! -name '*.fodt' -exec cp {} in ';'
            mkdir home
            WORDMILL_JAVA_OPTS='-Duser.home=home -Djava.io.tmpdir=home' \\
              wordmill top -q --all --format tsv in
            """
                .formatted(FIXTURES));
    assertThat(result.ok().out()).contains("unbroken\t6\n", "spoken\t1\n");
    assertThat(result.err()).isEmpty();
    assertThat(desk.path("home")).isEmptyDirectory();
  }

  @Test
  void namesAPdfWhoseObjectsFillTheHeap() throws IOException {
    Path packed = desk.path("packed");
    try (OutputStream out = new DeflaterOutputStream(Files.newOutputStream(packed))) {
      out.write("[]".repeat(20 << 20).getBytes(ISO_8859_1));
    }
    String pdf = SLOPPY_PDF.formatted("/Filter/FlateDecode", Files.readString(packed, ISO_8859_1));
    Files.writeString(desk.path("a.pdf"), pdf, ISO_8859_1);
    desk.fails("wordmill top --memory 256m a.pdf", 1, "a.pdf: is too large", "--memory");
  }
}
