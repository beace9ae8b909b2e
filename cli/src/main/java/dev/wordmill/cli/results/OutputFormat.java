package dev.wordmill.cli.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Locale;

/** The values of {@code --format}. */
public enum OutputFormat {
  TABLE,
  TSV,
  JSON,
  JSONL,
  CSV,
  XLSX,
  PARQUET;

  /** Whether a terminal cannot show it. */
  public boolean isBinary() {
    return this == XLSX || this == PARQUET;
  }

  /** Writes the sheet, and leaves {@code out} open. */
  public void write(Sheet sheet, OutputStream out) throws IOException {
    Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    switch (this) {
      case TABLE -> TableFormat.write(sheet, text);
      case TSV -> TsvFormat.write(sheet, text);
      case JSON -> JsonFormat.write(sheet, text);
      case JSONL -> JsonFormat.writeLines(sheet, text);
      case CSV -> CsvFormat.write(sheet, text);
      case XLSX -> XlsxFormat.write(sheet, out);
      case PARQUET -> ParquetFormat.write(sheet, out);
    }
    text.flush();
  }

  /** As users write it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
