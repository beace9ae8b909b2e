package dev.wordmill.cli.results;

import dev.wordmill.format.parquet.ParquetWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.Map;

/** A typed table for programs, with the columns of CSV. Only this class loads the libraries. */
final class ParquetFormat {
  private ParquetFormat() {}

  static void write(Sheet sheet, OutputStream out) throws IOException {
    Map<String, ParquetWriter.Kind> columns = new LinkedHashMap<>();
    for (Sheet.Column column : sheet.columns()) {
      columns.put(
          column.key(),
          switch (column.kind()) {
            case GROUP, TEXT -> ParquetWriter.Kind.STRING;
            case COUNT -> ParquetWriter.Kind.LONG;
            case RATE, WEIGHT, SCORE -> ParquetWriter.Kind.DOUBLE;
          });
    }
    ParquetWriter writer = new ParquetWriter(columns, out);
    sheet.rows().forEach(writer::add);
    writer.finish();
  }
}
