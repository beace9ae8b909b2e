package dev.wordmill.cli.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.poi.hssf.usermodel.HSSFRow;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Lists as they are given on the command line. */
class ListsIT {
  private Desk desk;

  @BeforeEach
  void setUp(@TempDir Path scratch) throws IOException {
    desk = new Desk(scratch);
    desk.write("a.txt", "Tax, taxes and not the free trade");
  }

  @Test
  void categoriesMayBeAWorkbook() throws IOException {
    String[][] rows = {
      {"Category", "Entry"},
      {"Money", "tax*"},
      {"Money", "free trade"},
      {"War", "army"},
      {"Years", "1914"}
    };
    try (HSSFWorkbook workbook = new HSSFWorkbook()) {
      HSSFSheet sheet = workbook.createSheet();
      for (int i = 0; i < rows.length; i++) {
        HSSFRow row = sheet.createRow(i);
        row.createCell(0).setCellValue(rows[i][0]);
        row.createCell(1).setCellValue(rows[i][1]);
      }
      workbook.cloneSheet(0);
      workbook.write(desk.path("list.xls").toFile());
    }
    assertThat(desk.out("wordmill top a.txt --categories list.xls --format tsv"))
        .isEqualTo("Money\t3\nWar\t0\nYears\t0\n");
    desk.fails("wordmill top a.txt --only list.xls", 1, "--only", "not lines of text");
  }

  @Test
  void aRankingServesAsAStopList() throws IOException {
    desk.write("stop.tsv", "tax*\t2\nand\t1\nnot\t1\nthe\t1\n");
    desk.write("keep", "not\n");
    desk.write("merge", "wto, free trade\n");
    assertThat(
            desk.out("wordmill split a.txt --stop-words stop.tsv --keep-words keep --merge merge"))
        .isEqualTo("not wto\n");
    desk.fails(
        "wordmill wordcount a.txt out --merge merge", 2, "--merge merge: line 1: 'free trade'");
  }

  @Test
  void pairsHaveTheWordsOfAWildcardOrCategories() throws IOException {
    desk.write("only", "tax*\n");
    desk.write("list", "Money: tax*, free trade, trade\nNo: not\n");
    assertThat(desk.out("wordmill cooccur a.txt --only only --min-count 1 --format tsv"))
        .startsWith("tax\ttaxes\t1\t");
    assertThat(desk.out("wordmill cooccur a.txt --categories list --min-count 1 --format tsv"))
        .startsWith("Money\tNo\t1\t");
    assertThat(
            desk.out("wordmill collocates not a.txt --categories list --min-count 1 --format tsv"))
        .startsWith("Money\t2\t1\t3\t");
  }
}
