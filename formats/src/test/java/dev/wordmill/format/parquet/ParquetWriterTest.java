package dev.wordmill.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.format.TableFixture;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What we write, as DuckDB and our own reader see it. */
final class ParquetWriterTest extends TableFixture {
  private Path written(int rows) throws IOException {
    Map<String, ParquetWriter.Kind> columns = new LinkedHashMap<>();
    columns.put("word", ParquetWriter.Kind.STRING);
    columns.put("count", ParquetWriter.Kind.LONG);
    columns.put("per_million", ParquetWriter.Kind.DOUBLE);
    Path file = folder.resolve("t.parquet");
    try (OutputStream out = Files.newOutputStream(file)) {
      ParquetWriter writer = new ParquetWriter(columns, out);
      for (int row = 0; row < rows; row++) {
        writer.add(Arrays.asList("茶" + row % 2, 5_000_000_000L, row % 4 == 0 ? null : 0.5));
      }
      writer.finish();
    }
    return file;
  }

  private static String ask(String query, Path file) throws SQLException {
    try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = duckDb.createStatement();
        ResultSet result = statement.executeQuery(query.formatted(file))) {
      result.next();
      return result.getString(1);
    }
  }

  @Test
  void severalRowGroupsAreReadWithTheirTypesAndNulls() throws Exception {
    Path file = written(400_000);
    assertThat(
            ask(
                "SELECT concat_ws(' ', max(word), sum(count), count(per_million), sum(per_million)) FROM '%s'",
                file))
        .isEqualTo("茶1 2000000000000000 300000 150000.0");
    assertThat(ask("SELECT num_row_groups > 1 FROM parquet_file_metadata('%s')", file))
        .isEqualTo("true");
    assertThat(count(file, ALL.withSavedCounts(true)))
        .isEqualTo("茶0=1000000000000000, 茶1=1000000000000000");
  }

  @Test
  void anEmptyTableHasItsColumns() throws Exception {
    Path file = written(0);
    assertThat(ask("SELECT string_agg(column_type, ' ') FROM (DESCRIBE FROM '%s')", file))
        .isEqualTo("VARCHAR BIGINT DOUBLE");
    assertThat(count(file, ALL.withSavedCounts(true))).isEmpty();
  }
}
