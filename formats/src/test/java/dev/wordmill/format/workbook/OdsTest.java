package dev.wordmill.format.workbook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.format.TableFixture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class OdsTest extends TableFixture {
  private static final String FIG = "<table-cell><p>fig</p></table-cell>";

  private Path zipped(String part, String xml) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry(part));
      zip.write(xml.getBytes(UTF_8));
    }
    return file("t.ods", bytes.toByteArray());
  }

  private Path sheets(String tables) throws IOException {
    return zipped(
        "content.xml", "<root xmlns:x='x'><spreadsheet>" + tables + "</spreadsheet></root>");
  }

  private Path sheet(String rows) throws IOException {
    return sheets("<table name='S'>" + rows + "</table>");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ><p>t<span>e</span>a<s/>b<tab/>c<line-break/>d</p><p>e</p>     | b=1, c=1, d=1, e=1, tea=1
          ><annotation><p>no</p></annotation><frame><p>no</p></frame><p>a</p> | a=1
          x:value-type='currency' x:value='1200.50'><p>1.200,50 EUR</p>  | 1200.5=1
          x:value-type='date' x:date-value='2024-01-02'><p>2 Jan</p>     | 2024-01-02=1
          x:value-type='time' x:time-value='PT13H05M00S'><p>1:05 PM</p>  | 13:05:00=1
          x:value-type='boolean' x:boolean-value='true'><p>WAHR</p>      | TRUE=1
          value-type='string' x:value-type='error'><p>#N/A</p>           | ``
          value-type='string' string-value='fig'><p>Fruit: fig</p>       | fig=1
          """)
  void readsEachKindOfCell(String cell, String expected) throws IOException {
    Path file = sheet("<table-row><table-cell " + cell + "</table-cell></table-row>");

    assertThat(count(file, columns("1"))).isEqualTo(expected);
  }

  @Test
  void repeatsWhatIsStoredOnceButNotTheEmptyRest() throws IOException {
    String cells =
        "<covered-table-cell number-columns-repeated='2'/>"
            + "<table-cell number-columns-repeated='2'><p>fig</p></table-cell>"
            + "<table-cell number-columns-repeated='16380'/>";
    Path file =
        sheet(
            ("<table-row-group><table-row number-rows-repeated='3'>" + cells + "</table-row>")
                + "</table-row-group><table-row number-rows-repeated='2000000000'/>");

    assertThat(count(file, ALL)).isEqualTo("fig=6");
    assertThat(summary.skippedRecords()).isZero();
    assertThat(count(file, columns("4"))).isEqualTo("fig=3");
  }

  @Test
  void leavesOutTheCopiesOfLinkedData() throws IOException {
    String rows = "<table-row>" + FIG + "</table-row></table>";
    Path file =
        sheets(
            ("<table name='S'>" + rows + "<table name=\"'file:///b.ods'#S\">" + rows)
                + ("<dde-links><table>" + rows + "</dde-links>"));

    assertThat(count(file, ALL)).isEqualTo("fig=1");
  }

  @Test
  void warnsOfFormulaThatWasNeverCalculated() throws IOException {
    count(sheet("<table-row><table-cell formula='of:=A2'/></table-row>"), ALL);

    assertThat(warnings()).singleElement().asString().contains("formulas without a saved result");
  }

  @Test
  void namesWhatItCannotRead() throws IOException {
    String wide = FIG.replace("cell><p", "cell number-columns-repeated='2000000000'><p");
    String tall = "<table-row number-rows-repeated='2000000000'>" + FIG + "</table-row>";

    assertThat(failure(sheet("<table-row>" + wide + "</table-row>"), ALL))
        .endsWith("outside the sheet");
    assertThat(failure(sheet(tall), ALL)).endsWith("outside the sheet");
    assertThat(failure(sheet("<a>".repeat(100_000)), ALL)).contains("nested deeper");
    assertThat(failure(zipped("content.xml", "<text/>"), ALL)).endsWith("holds no spreadsheet");
    assertThat(failure(zipped("content.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a/>"), ALL))
        .contains("entity");
    assertThat(failure(zipped("META-INF/manifest.xml", "<m><encryption-data/></m>"), ALL))
        .startsWith("is encrypted");
  }

  @Test
  void passesOverTheDoctypeThatOpenOfficeWrote() throws IOException {
    String xml =
        "<!DOCTYPE root PUBLIC '-//OpenOffice.org//DTD' 'office.dtd'><root><spreadsheet><table>"
            + "<table-row><table-cell><p>R&amp;D caf&#233;</p></table-cell></table-row>"
            + "</table></spreadsheet></root>";

    assertThat(count(zipped("content.xml", xml), ALL)).isEqualTo("R&D=1, café=1");
  }
}
