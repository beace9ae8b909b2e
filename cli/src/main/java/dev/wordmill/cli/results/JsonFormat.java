package dev.wordmill.cli.results;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.wordmill.options.Numerals;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One object with the totals and then the rows, or an object for each row. Each takes one line. */
final class JsonFormat {
  private JsonFormat() {}

  static void write(Sheet sheet, Writer out) throws IOException {
    // Never closed: after a failure, that would complete the brackets of a result that is cut.
    JsonGenerator json = new JsonFactory().createGenerator(out);
    json.writeStartObject();
    for (Sheet.Total total : sheet.totals()) {
      json.writeNumberField(total.key(), total.value());
    }
    json.writeArrayFieldStart(sheet.name());
    sheet.rows().forEach(row -> writeRow(sheet, row, json), json);
    json.writeEndArray();
    json.writeEndObject();
    json.writeRaw('\n');
    json.flush();
  }

  static void writeLines(Sheet sheet, Writer out) throws IOException {
    JsonGenerator json = new JsonFactory().createGenerator(out).setRootValueSeparator(null);
    sheet
        .rows()
        .forEach(
            row -> {
              writeRow(sheet, row, json);
              json.writeRaw('\n');
            },
            json);
    json.flush();
  }

  private static void writeRow(Sheet sheet, List<@Nullable Object> row, JsonGenerator json)
      throws IOException {
    json.writeStartObject();
    for (int i = 0; i < row.size(); i++) {
      json.writeFieldName(sheet.columns().get(i).key());
      if (row.get(i) instanceof Number figure) {
        json.writeNumber(Numerals.exact(figure));
      } else {
        json.writeString((String) row.get(i));
      }
    }
    json.writeEndObject();
  }
}
