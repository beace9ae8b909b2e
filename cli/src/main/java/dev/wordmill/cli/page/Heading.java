package dev.wordmill.cli.page;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.wordmill.Summary;
import dev.wordmill.records.ReadReport;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.util.Map;

/** What every page has: what was read, and how. */
public record Heading(Recipe recipe, Summary summary) implements Part {
  @Override
  public void write(JsonGenerator json) throws IOException {
    json.writeStringField("title", recipe.title());
    json.writeNumberField("ngram", ngram());
    json.writeStringField("language", recipe.counting().words().language());
    json.writeStringField("filters", String.join(", ", recipe.filters()));
    json.writeBooleanField("isChosenList", recipe.countsOnlyAList());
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

  /** Saved counts are of n-grams if all their entries have n words, and are not cut again. */
  private int ngram() {
    ReadReport read = summary.report();
    boolean hasSavedNgrams =
        read.longestSaved() > 1
            && read.longestSaved() == read.shortestSaved()
            && recipe.counting().words().split() == WordRules.Split.WHITESPACE;
    return hasSavedNgrams ? read.longestSaved() : recipe.counting().ngram();
  }
}
