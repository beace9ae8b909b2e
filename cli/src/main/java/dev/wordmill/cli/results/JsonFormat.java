package dev.wordmill.cli.results;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;

/** One JSON object on one line: the totals, and then the words. */
final class JsonFormat {
  private JsonFormat() {}

  static void write(Sheet sheet, Writer out) throws IOException {
    // Never closed: after a failure, that would complete the brackets of a result that is cut.
    JsonGenerator json = new JsonFactory().createGenerator(out);
    json.writeStartObject();
    for (Sheet.Total total : sheet.totals()) {
      json.writeNumberField(total.key(), total.value());
    }
    json.writeArrayFieldStart("words");
    sheet.rows().forEach(row -> writeRow(sheet, row, json));
    json.writeEndArray();
    json.writeEndObject();
    json.writeRaw('\n');
    json.flush();
  }

  private static void writeRow(Sheet sheet, Sheet.Row row, JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeStringField(Sheet.WORD_KEY, row.word());
    for (int i = 0; i < row.figures().size(); i++) {
      json.writeFieldName(sheet.columns().get(i).key());
      json.writeNumber(Numerals.exact(row.figures().get(i)));
    }
    json.writeEndObject();
  }
}
