package dev.wordmill.cli.page;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.wordmill.Summary;
import java.io.IOException;
import java.util.Map;

/** What every page has: what was read, and how. */
public record Heading(Recipe recipe, Summary summary) implements Part {
  @Override
  public void write(JsonGenerator json) throws IOException {
    json.writeStringField("title", recipe.title());
    json.writeNumberField("ngram", summary.ngram());
    json.writeStringField("language", recipe.counting().words().language());
    json.writeStringField("filters", String.join(", ", recipe.filters()));
    json.writeBooleanField("isChosenList", recipe.countsOnlyAList());
    json.writeBooleanField("hasCategories", !recipe.counting().words().categories().isEmpty());
    json.writeObjectFieldStart("settings");
    for (Map.Entry<String, String> setting : recipe.settings().entrySet()) {
      json.writeStringField(setting.getKey(), setting.getValue());
    }
    json.writeEndObject();
    Values.writeCount("total", summary.words(), json);
    Values.writeCount("files", summary.files(), json);
    Values.writeCount("skippedFiles", summary.skippedFiles(), json);
    Values.writeCount("bad", summary.bad(), json);
    Values.writeCount("bytes", summary.bytes(), json);
  }
}
