package dev.wordmill.cli.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.json.Json;

/** Each format is read back by a library other than the one that wrote it. */
final class FormatTest {
  private static final List<String> AWKWARD =
      List.of(
          "-ish",
          "=2+2",
          "a,b",
          "007",
          "茶",
          "+1",
          "@sum",
          "＝1",
          "\0=1",
          "a;=1",
          "\"q\"",
          "'",
          "#x",
          "<b>&amp;",
          "\u001B[2J",
          "_x0041_",
          "_x005F_",
          "_x0041\u0001",
          "\uFFFF",
          "😀",
          "\\n",
          "two words",
          "\u2028",
          "\u0085");

  static {
    // POI complains unless it is told where to log.
    System.setProperty("log4j.provider", "org.apache.logging.log4j.simple.internal.SimpleProvider");
  }

  private static Sheet sheet(long size, List<String> words) {
    return new Sheet(
        "words",
        List.of(
            new Sheet.Column("word", Sheet.Kind.TEXT),
            new Sheet.Column("count", "count", Sheet.Kind.COUNT),
            new Sheet.Column("per_million", "per million", Sheet.Kind.RATE)),
        1,
        List.of(),
        "Note.",
        size,
        visitor -> {
          for (String word : words) {
            visitor.visit(List.of(word, 5_000_000_000L, 0.00025));
          }
        });
  }

  private static byte[] bytes(OutputFormat format, List<String> words) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    format.write(sheet(words.size(), words), out);
    return out.toByteArray();
  }

  private static String text(OutputFormat format, List<String> words) throws IOException {
    return new String(bytes(format, words), UTF_8);
  }

  @Test
  void xlsxHoldsEveryWordUnchangedAsText() throws IOException {
    List<String> words = new ArrayList<>(AWKWARD);
    words.add("x".repeat(32_767));
    IntStream.range(0, 200).forEach(i -> words.add("w" + i));
    try (var workbook =
        new XSSFWorkbook(new ByteArrayInputStream(bytes(OutputFormat.XLSX, words)))) {
      var cells = workbook.getSheetAt(0);
      assertThat(cells.getRow(0).cellIterator())
          .toIterable()
          .extracting(Object::toString)
          .containsExactly("word", "count", "per_million");
      assertThat(cells.getLastRowNum()).isEqualTo(words.size());
      for (int i = 0; i < words.size(); i++) {
        Row row = cells.getRow(i + 1);
        assertThat(row.getPhysicalNumberOfCells()).isEqualTo(3);
        assertThat(row.getCell(0).getCellType()).isEqualTo(CellType.STRING);
        assertThat(row.getCell(0).getStringCellValue()).isEqualTo(words.get(i));
        assertThat(row.getCell(1).getNumericCellValue()).isEqualTo(5e9);
        assertThat(row.getCell(2).getNumericCellValue()).isEqualTo(0.00025);
      }
    }
  }

  @Test
  void xlsxPastExcelsLimitsIsRefusedBeforeAnyByte() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    assertThatIOException()
        .isThrownBy(() -> OutputFormat.XLSX.write(sheet(1_048_576, List.of()), out))
        .withMessageContaining("1,048,575");
    assertThatIOException()
        .isThrownBy(() -> OutputFormat.XLSX.write(sheet(2, List.of("a", "😀".repeat(16_384))), out))
        .withMessageContaining("32,767");
    assertThat(out.size()).isZero();
  }

  @Test
  void csvHasNoFormulaAndNoBrokenRow() throws IOException {
    String csv = text(OutputFormat.CSV, AWKWARD);
    assertThat(csv).startsWith("\uFEFFword,count,per_million\r\n").contains("\r\n\"a;=1\",");
    CsvParserSettings settings = new CsvParserSettings();
    settings.trimValues(false);
    settings.setCommentProcessingEnabled(false);
    settings.setHeaderExtractionEnabled(true);
    settings.getFormat().setLineSeparator("\r\n");
    List<String[]> rows = new CsvParser(settings).parseAll(new StringReader(csv));

    List<String> formulas = List.of("-ish", "=2+2", "+1", "@sum", "＝1", "\0=1");
    assertThat(rows)
        .containsExactlyElementsOf(
            AWKWARD.stream()
                .map(word -> formulas.contains(word) ? "'" + word : word)
                .map(cell -> new String[] {cell, "5000000000", "0.00025"})
                .toList());
  }

  @Test
  void jsonAndTsvHoldEveryWordUnchanged() throws IOException {
    Map<String, List<Map<String, Object>>> json =
        new Json().toType(text(OutputFormat.JSON, AWKWARD), Json.MAP_TYPE);
    assertThat(json.get("words")).extracting(entry -> entry.get("word")).isEqualTo(AWKWARD);
    assertThat(text(OutputFormat.TSV, AWKWARD).split("\t5000000000\n"))
        .containsExactlyElementsOf(AWKWARD);
  }

  @Test
  void theTableLinesUpWideAndCombiningCharacters() throws IOException {
    List<String> words = List.of("tea", "数据库", "the\u0301", "😀", "\u1112\u1161\u11AB", "ｶﾅ");
    assertThat(text(OutputFormat.TABLE, words).replace("█", "").lines().map(String::stripTrailing))
        .containsExactly(
            "rank  word            count  per million",
            "   1  tea     5,000,000,000     0.000250",
            "   2  数据库  5,000,000,000     0.000250",
            "   3  the\u0301     5,000,000,000     0.000250",
            "   4  😀      5,000,000,000     0.000250",
            "   5  \u1112\u1161\u11AB      5,000,000,000     0.000250",
            "   6  ｶﾅ      5,000,000,000     0.000250",
            "",
            "Note.");
  }

  @Test
  void noCharacterSteersTheTerminal() throws IOException {
    assertThat(text(OutputFormat.TABLE, List.of("\u001B[2J", "a\u009Bb", "\u202Eab")))
        .contains("\\u001b[2J", "a\\u009bb", "\\u202eab");
    for (int codePoint = 0; codePoint < 0x3000; codePoint++) {
      String character = Character.toString(codePoint);
      if (Character.isISOControl(codePoint)
          || "\u2028\u2029\u061C\u200F\u2067".contains(character)) {
        assertThat(TerminalWord.of(character).text()).matches("\\\\u\\p{XDigit}{4}");
      }
    }
  }

  @Test
  void theTableShortensEndlessWords() {
    assertThat(TerminalWord.of("x".repeat(100))).isEqualTo(new TerminalWord("x".repeat(100), 100));
    assertThat(TerminalWord.of("x".repeat(101)))
        .isEqualTo(new TerminalWord("x".repeat(99) + "…", 100));
    assertThat(TerminalWord.of("茶".repeat(51)))
        .isEqualTo(new TerminalWord("茶".repeat(49) + "…", 99));
    assertThat(TerminalWord.of("e" + "\u0301".repeat(100_000)).text()).hasSize(1001);
  }
}
