package dev.wordmill.format.workbook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.Counts;
import dev.wordmill.Wordmill;
import dev.wordmill.format.TableFixture;
import dev.wordmill.input.Grouping;
import dev.wordmill.rank.GroupStats;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class XlsxDatesTest extends TableFixture {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aDateNamesItsGroupAsItIsShownAndNotAsItIsStored(boolean from1904) throws IOException {
    Path file = folder.resolve("t.xlsx");
    try (XSSFWorkbook workbook = new XSSFWorkbook();
        OutputStream out = Files.newOutputStream(file)) {
      workbook.getCTWorkbook().getWorkbookPr().setDate1904(from1904);
      var sheet = workbook.createSheet();
      sheet.createRow(0).createCell(0).setCellValue("when");
      sheet.getRow(0).createCell(1).setCellValue("note");
      for (String format : List.of("m/d/yy", "yyyy\"年\"m\"月\"", "0.0\" days\"")) {
        var row = sheet.createRow(sheet.getLastRowNum() + 1);
        var style = workbook.createCellStyle();
        style.setDataFormat(workbook.createDataFormat().getFormat(format));
        row.createCell(0).setCellStyle(style);
        if (format.contains("days")) {
          row.getCell(0).setCellValue(12.5);
        } else {
          row.getCell(0)
              .setCellValue(LocalDateTime.of(2021, 3, 4, format.contains("/") ? 0 : 5, 0));
        }
        row.createCell(1).setCellValue("fig");
      }
      workbook.write(out);
    }
    List<String> groups = new ArrayList<>();
    Wordmill mill = Wordmill.builder().settings(settings.withGrouping(Grouping.by("when"))).build();
    try (Counts counts = mill.count(List.of(file.toString()));
        GroupStats stats = GroupStats.of(counts, resources)) {
      stats.forEach(line -> groups.add(line.group().name()));
    }
    assertThat(groups).containsExactly("12.5", "2021-03-04", "2021-03-04 05:00:00");
  }

  @ParameterizedTest
  @CsvSource({
    "-13190, 1863-11-19, 1",
    "44196.9999965, 2020-12-31 23:59:59, 0",
    "44196.99999999999, 2021-01-01, 0"
  })
  void aDayIsKeptBefore1900AndInItsLastSecond(double days, String date, int warnings)
      throws IOException {
    Path file = folder.resolve("t.xlsx");
    try (XSSFWorkbook workbook = new XSSFWorkbook();
        OutputStream out = Files.newOutputStream(file)) {
      var sheet = workbook.createSheet();
      sheet.createRow(0).createCell(0).setCellValue("when");
      sheet.getRow(0).createCell(1).setCellValue("note");
      var style = workbook.createCellStyle();
      style.setDataFormat(workbook.createDataFormat().getFormat("yyyy-mm-dd"));
      sheet.createRow(1).createCell(0).setCellValue(days);
      sheet.getRow(1).getCell(0).setCellStyle(style);
      sheet.getRow(1).createCell(1).setCellValue("fig");
      workbook.write(out);
    }
    assertThat(count(file, columns("note").withCondition("when=" + date))).isEqualTo("fig=1");
    assertThat(warnings()).hasSize(warnings);
  }
}
