package dev.wordmill.cli.explore;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Some rows of a table, with its command and its totals, and for matches where they stand. */
record TableReply(String command, Table table, Excerpt excerpt, List<Reply> anchors)
    implements Reply {
  @Override
  public void write(JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeStringField("command", command);
    json.writeArrayFieldStart("columns");
    for (String key : table.shape().keys()) {
      json.writeString(key);
    }
    json.writeEndArray();
    json.writeObjectFieldStart("totals");
    for (Map.Entry<String, Long> total : table.totals().entrySet()) {
      json.writeNumberField(total.getKey(), total.getValue());
    }
    json.writeEndObject();
    json.writeNumberField("size", excerpt.size());
    json.writeArrayFieldStart("rows");
    for (Table.Row row : excerpt.rows()) {
      json.writeStartArray();
      for (Object cell : row.cells()) {
        json.writeObject(cell);
      }
      json.writeEndArray();
    }
    json.writeEndArray();
    json.writeFieldName("ranks");
    json.writeArray(
        excerpt.rows().stream().mapToLong(Table.Row::rank).toArray(), 0, excerpt.rows().size());
    if (table.hasPlaces()) {
      json.writeArrayFieldStart("anchors");
      for (Reply anchor : anchors) {
        anchor.write(json);
      }
      json.writeEndArray();
    }
    json.writeEndObject();
  }
}
