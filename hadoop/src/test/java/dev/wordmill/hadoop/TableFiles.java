package dev.wordmill.hadoop;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Writes Parquet and XLSX files with other programs' writers. */
final class TableFiles {
  private TableFiles() {}

  /** Row groups have 2,048 rows, the fewest that DuckDB writes. */
  static String parquet(Path file, String codec, String query) throws SQLException {
    try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = duckDb.createStatement()) {
      statement.execute(
          "COPY (%s) TO '%s' (COMPRESSION %s, ROW_GROUP_SIZE 2048, PARQUET_VERSION V2)"
              .formatted(query, file, codec));
    }
    return file.toString();
  }

  /** Each sheet is its rows, in which a bar parts the cells. */
  static String xlsx(Path file, String[]... sheets) throws IOException {
    try (OutputStream out = Files.newOutputStream(file);
        Workbook workbook = new Workbook(out, "test", "1.0")) {
      for (String[] cells : sheets) {
        Worksheet sheet = workbook.newWorksheet(cells[0].replace('|', ' '));
        for (int row = 0; row < cells.length; row++) {
          String[] values = cells[row].split("\\|", -1);
          for (int column = 0; column < values.length; column++) {
            sheet.value(row, column, values[column]);
          }
        }
      }
    }
    return file.toString();
  }
}
