package dev.wordmill.format.workbook;

import static dev.wordmill.format.workbook.XlsxByHand.SHEET;
import static dev.wordmill.format.workbook.XlsxByHand.column;
import static dev.wordmill.format.workbook.XlsxByHand.inline;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.format.TableFixture;
import dev.wordmill.records.Statistic;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.Deflater;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.crypt.EncryptionInfo;
import org.apache.poi.poifs.crypt.EncryptionMode;
import org.apache.poi.poifs.crypt.Encryptor;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class XlsxTest extends TableFixture {
  private static final String DAMAGED = "is cut, damaged or not a .xlsx file: ";
  private static final String RICH =
      "\n <r><rPr><b/></rPr><t>t</t></r>\n <r><t>ea 東京</t></r><rPh sb='0' eb='2'><t>トウキョウ</t></rPh>";

  /** Adds a sheet with a row for each line, and cells between commas. Empty ones are left out. */
  private static void addSheet(Workbook workbook, String name, String... lines) {
    Sheet sheet = workbook.createSheet(name);
    for (int number = 0; number < lines.length; number++) {
      String[] cells = lines[number].split(",", -1);
      Row row = lines[number].isEmpty() ? null : sheet.createRow(number);
      for (int i = 0; i < cells.length; i++) {
        if (cells[i].matches("[0-9.]+")) {
          row.createCell(i).setCellValue(Double.parseDouble(cells[i]));
        } else if (!cells[i].isEmpty()) {
          row.createCell(i).setCellValue(cells[i]);
        }
      }
    }
  }

  private Path written(Workbook workbook) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (workbook) {
      workbook.write(bytes);
    }
    return file("t.xlsx", bytes.toByteArray());
  }

  private Path written(XlsxByHand workbook) throws IOException {
    return file("t.xlsx", workbook.bytes());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void readsSharedAndInlineStringsBelowTitle(boolean isInline) throws IOException {
    Workbook workbook = isInline ? new SXSSFWorkbook() : new XSSFWorkbook();
    addSheet(workbook, "S", "Reviews", "", "id,stars,Note ", "1,5,good tea", ",,weak tea", "3,4");
    Path file = written(workbook);

    assertThat(count(file, columns("note"))).isEqualTo("good=1, tea=2, weak=1");
    assertThat(summary.report().get(Statistic.TITLE_ROWS)).isEqualTo(2);
    assertThat(summary.skippedRecords()).isOne();
    assertThat(count(file, columns("stars"))).isEqualTo("4=1, 5=1");
    assertThat(count(file, ALL))
        .isEqualTo("Note=1, Reviews=1, good=1, id=1, stars=1, tea=2, weak=1");
  }

  @Test
  void warnsOfSheetThatLacksColumnUnlessAllDo() throws IOException {
    Workbook workbook = new XSSFWorkbook();
    addSheet(workbook, "Cover", "about,this");
    addSheet(workbook, "May", "note", "fig");
    addSheet(workbook, "Empty");
    addSheet(workbook, "June", "id,note", "1,fig yam");
    Path file = written(workbook);

    assertThat(count(file, columns("note"))).isEqualTo("fig=2, yam=1");
    assertThat(warnings())
        .containsExactly(
            file
                + ": sheet Cover: has no column note; it has: about, this; the sheet was left out");
    assertThat(failure(file, columns("text")))
        .isEqualTo("sheet Cover: has no column text; it has: about, this");
  }

  @Test
  void readsListOfCountsOnlyAsOne() throws IOException {
    Workbook workbook = new XSSFWorkbook();
    addSheet(workbook, "S", "word,count,per_million", "fig,12000000000,1.5", "'=a,1,0.1");
    Path file = written(workbook);

    assertThat(count(file, ALL.withSavedCounts(true))).isEqualTo("'=a=1, fig=12000000000");
    assertThat(failure(file, ALL)).isEqualTo("sheet S: is a list of counts, not text");
  }

  @Test
  void onlyAWorkbookThatIsNothingElseIsAListOfCounts() throws IOException {
    Workbook mixed = new XSSFWorkbook();
    addSheet(mixed, "Sums", "Region,Sales", "North,120");
    addSheet(mixed, "Text", "fine tea");
    addSheet(mixed, "Years", "2023,10");
    Workbook lists = new XSSFWorkbook();
    addSheet(lists, "A", "fig,2");
    addSheet(lists, "Empty");
    addSheet(lists, "B", "yam,1");

    assertThat(count(written(mixed), ALL)).isEqualTo("North=1, Region=1, Sales=1, fine=1, tea=1");
    assertThat(failure(written(lists), ALL)).isEqualTo("sheet A: is a list of counts, not text");
  }

  @Test
  void joinsRunsButNotPhoneticOnes() throws IOException {
    String cells = "<c t='s'><v>0</v></c><c t='inlineStr'><is>" + RICH + "</is></c>";
    Path file = written(new XlsxByHand("<row>" + cells + "</row>", "<si>" + RICH + "</si>"));

    assertThat(count(file, ALL)).isEqualTo("tea=2, 東京=2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <c t='str'><f>LOWER("FIG")</f><v>fig</v></c>                | fig=1
          <c t='str'><f t='shared' si='7'/><v>fig</v></c>             | fig=1
          <c t='inlineStr'><v>fig</v></c>                             | fig=1
          <c t='str'><v>fig_x000D_yam _x005F_x000D_ _x12_</v></c>     | _x000D_=1, _x12_=1, fig=1, yam=1
          <c t='str'><v>_xD83D__xDE00_ a&amp;b <![CDATA[<i>]]></v></c> | <i>=1, a&b=1, 😀=1
          <c><v>1.2E+3</v></c>                                        | 1200=1
          <c><v>0.30000000000000004</v></c>                           | 0.3=1
          <c><v>9007199254740993</v></c>                              | 9007199254740993=1
          <c><v>1E+999999999</v></c>                                  | 1E+999999999=1
          <c t='b'><f>1=1</f><v>1</v></c>                             | TRUE=1
          <c t='d'><v>2024-01-02</v></c>                              | 2024-01-02=1
          <c t='e'><f>NA()</f><v>#N/A</v></c>                         | ``
          <c t='s'/>                                                  | ``
          """)
  void readsEachKindOfCell(String cell, String expected) throws IOException {
    assertThat(count(written(column(inline("a"), cell)), columns("a"))).isEqualTo(expected);
    assertThat(warnings()).isEmpty();
  }

  @Test
  void warnsOfFormulaThatWasNeverCalculated() throws IOException {
    count(written(column("<c><f>LOWER(B1)</f><v/></c>")), ALL);

    assertThat(warnings()).singleElement().asString().contains("formulas without a saved result");
  }

  @Test
  void readsStrictWorkbookWithChartSheet() throws IOException {
    XlsxByHand workbook =
        column(inline("fig"))
            .replace(XlsxByHand.WORKBOOK, "schemas.openxmlformats.org", "purl.oclc.org/ooxml")
            .replace(XlsxByHand.WORKBOOK, "<sheets>", "<sheets><sheet name='C' r:id='c'/>")
            .replace("xl/_rels/workbook.xml.rels", "</", "<Relationship Id='c' Target='c.xml'/></");
    workbook.parts.put("xl/c.xml", "<chartsheet><drawing/></chartsheet>");

    assertThat(count(written(workbook), ALL)).isEqualTo("fig=1");
  }

  @Test
  void namesRealRowOfMalformedCell() throws IOException {
    String rows = "<row>%s</row><row r='70'>%s</row><row>%s</row>";
    Path file =
        written(
            new XlsxByHand(
                rows.formatted(inline("fig"), inline("a_x0000_"), inline("_xD83D_")), ""));

    assertThat(failure(file, ALL)).isEqualTo("sheet S: row 70: a cell holds a NUL character");
    assertThat(count(file, ALL.withMalformedReplaced(true))).isEqualTo("a\0=1, fig=1, \uFFFD=1");
    assertThat(count(file, ALL.withMostBad(2))).isEqualTo("fig=1");
    assertThat(summary.report().bad().first().get(1)).contains("row 71: a cell holds half of");
  }

  @Test
  void tellsEncryptedWorkbookFromOldOne() throws Exception {
    Path secret = folder.resolve("secret.xlsx");
    try (POIFSFileSystem container = new POIFSFileSystem();
        OutputStream out = Files.newOutputStream(secret)) {
      Encryptor encryptor = new EncryptionInfo(EncryptionMode.standard).getEncryptor();
      encryptor.confirmPassword("fig");
      try (OutputStream data = encryptor.getDataStream(container)) {
        data.write(column(inline("fig")).bytes());
      }
      container.writeFilesystem(out);
    }

    assertThat(failure(secret, ALL)).startsWith("is encrypted; ");
    assertThat(failure(written(new HSSFWorkbook()), ALL)).startsWith("is an .xls file");
  }

  @Test
  void namesCutAndMislabelledFiles() throws IOException {
    XlsxByHand workbook = column(inline("fig"));
    Path cut = file("cut.xlsx", Arrays.copyOf(workbook.bytes(), 500));
    workbook.parts.remove(XlsxByHand.WORKBOOK);

    assertThat(failure(cut, ALL)).startsWith(DAMAGED);
    assertThat(failure(file("csv.xlsx", "a,b\n".getBytes(ISO_8859_1)), ALL))
        .isEqualTo(DAMAGED + "it is not a zip file");
    assertThat(failure(written(workbook), ALL))
        .isEqualTo(DAMAGED + "it is a zip file without a workbook");
    assertThat(failure(cut, ALL.withMostBad(1))).contains("nothing is left to count");
    Path good = file("good.txt", new byte[] {'a'});
    assertThat(count(List.of(cut, good), ALL.withMostBad(1))).isEqualTo("a=1");
    assertThat(summary.bad()).isOne();
  }

  @Test
  void verifiesChecksums() throws IOException {
    XlsxByHand workbook = column(inline("fig"));
    workbook.level = Deflater.NO_COMPRESSION;
    String damaged = new String(workbook.bytes(), ISO_8859_1).replace("fig", "fog");

    assertThat(failure(file("t.xlsx", damaged.getBytes(ISO_8859_1)), ALL))
        .isEqualTo(SHEET + ": cannot be unpacked: its size or its checksum is wrong");
  }

  @Test
  void takesNoMissingStringForEmpty() throws IOException {
    XlsxByHand unlisted = new XlsxByHand("<row><c t='s'><v>0</v></c></row>", "<si><t>fig</t></si>");
    unlisted.parts.put(XlsxByHand.TYPES, "<Types/>");
    String message = DAMAGED + "a cell refers to a string that is not there";

    assertThat(failure(written(unlisted), ALL)).isEqualTo(message);
    assertThat(failure(written(column("<c t='s'><v>2000000000</v></c>")), ALL)).isEqualTo(message);
  }

  @Test
  void expandsNoEntity() throws IOException {
    Path other = Files.writeString(folder.resolve("other"), "yam");
    String dtd = "<!DOCTYPE worksheet [<!ENTITY e SYSTEM '" + other.toUri() + "'>]><worksheet>";

    assertThat(failure(written(column(inline("&e;")).replace(SHEET, "<worksheet>", dtd)), ALL))
        .isEqualTo(DAMAGED + "it declares an XML entity");
  }

  @Test
  void refusesWhatWouldFillTheMemory() throws IOException {
    String large = "a".repeat(5 << 20);

    assertThat(failure(written(new XlsxByHand("", "<si/>".repeat(500_000))), ALL))
        .isEqualTo("is too large to read in this memory");
    assertThat(failure(written(column(inline(large))), ALL))
        .isEqualTo("a row is too long for this memory");
    assertThat(failure(written(column("<" + large + "/>")), ALL))
        .isEqualTo("is too large to read in this memory");
    assertThat(failure(written(column("<c r='ZZZZZZ1'/>")), ALL)).endsWith("outside the sheet");
    assertThat(failure(written(column("<a>".repeat(100_000))), ALL)).contains("nested deeper");
  }

  @Test
  @Timeout(20)
  void takesNoTimeOverArrayFormulas() throws IOException {
    StringBuilder rows = new StringBuilder();
    for (int row = 1; row <= 100_000; row++) {
      rows.append("<row><c t='str'><f t='array' ref='A").append(row).append("'>B1</f>");
      rows.append("<v>fig</v></c><c/></row>");
    }

    assertThat(count(written(new XlsxByHand(rows.toString(), "")), ALL)).isEqualTo("fig=100000");
  }

  @Test
  void positionsKeepFirstRowsThatEndInBlankCells() throws IOException {
    Workbook workbook = new XSSFWorkbook();
    addSheet(workbook, "S", "fig,,", "fig,oak,", "yam,oak,elm", "yam,,");
    Path file = written(workbook);

    assertThat(count(file, columns("1", "3"))).isEqualTo("elm=1, fig=2, yam=2");
    assertThat(summary.report().get(Statistic.TITLE_ROWS)).isZero();
    assertThat(count(file, columns("3"))).isEqualTo("elm=1");
    assertThat(summary.skippedRecords()).isEqualTo(3);
  }
}
