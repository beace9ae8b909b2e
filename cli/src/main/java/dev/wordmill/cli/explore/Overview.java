package dev.wordmill.cli.explore;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.wordmill.Summary;
import dev.wordmill.cli.page.Recipe;
import dev.wordmill.corpus.Field;
import dev.wordmill.corpus.StoredCorpus;
import dev.wordmill.count.CountSettings;
import dev.wordmill.input.Condition;
import dev.wordmill.input.Grouping;
import dev.wordmill.options.Messages;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** What the page has to know of the corpus before it asks anything. */
record Overview(Invocation invocation, Summary read, StoredCorpus corpus, List<String> stopLists)
    implements Reply {
  private static final int EXAMPLES = 20;
  private static final Pattern NUMBER =
      Pattern.compile("(?i)[+-]?(\\d+\\.?\\d*|\\.\\d+)(e[+-]?\\d+)?");
  private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d.*");

  @Override
  public void write(JsonGenerator json) throws IOException {
    CountSettings settings = invocation.settings();
    json.writeStartObject();
    json.writeStringField(
        "title",
        new Recipe(invocation.inputs(), settings, invocation.parsed().commandSpec()).title());

    json.writeNumberField("documents", read.documents());
    json.writeNumberField("words", read.words());
    writeTexts("warnings", Messages.remarks(read), json);
    json.writeStringField("documentUnit", settings.document().name().toLowerCase(Locale.ROOT));
    json.writeBooleanField("canDivide", corpus.canDivide());
    json.writeArrayFieldStart("fields");
    for (Field field : corpus.fields()) {
      if (field.documents().size() > 1) {
        writeField(field, json);
      }
    }
    json.writeEndArray();
    writeFirstGroups(settings.reading().grouping(), json);
    json.writeObjectFieldStart("stopWords");
    writeTexts("lists", WordRules.BUILT_IN_STOP_WORDS, json);
    writeTexts("chosen", stopLists, json);
    json.writeBooleanField("hasOwn", !invocation.stopWordFiles().isEmpty());
    json.writeEndObject();
    json.writeNumberField("ngram", settings.ngram());
    json.writeNumberField("minLength", settings.words().minLength());
    json.writeBooleanField("hasList", !settings.words().only().isEmpty());
    json.writeObjectFieldStart("categories");
    for (Map.Entry<String, List<String>> category : settings.words().categories().entrySet()) {
      json.writeStringField(category.getKey(), String.join("|", category.getValue()));
    }
    json.writeEndObject();
    json.writeEndObject();
  }

  private static void writeTexts(String name, List<String> texts, JsonGenerator json)
      throws IOException {
    json.writeFieldName(name);
    json.writeArray(texts.toArray(String[]::new), 0, texts.size());
  }

  private static void writeFirstGroups(Grouping grouping, JsonGenerator json) throws IOException {
    if (!grouping.hasGroups()) {
      json.writeNullField("by");
      return;
    }
    json.writeObjectFieldStart("by");
    json.writeStringField("field", grouping.fields().get(0));
    json.writeStringField("pattern", grouping.patterns().get(0));
    json.writeEndObject();
  }

  private static void writeField(Field field, JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeStringField("name", field.name());
    json.writeStringField(
        "kind", areAll(NUMBER, field) ? "number" : areAll(DATE, field) ? "date" : "text");
    json.writeBooleanField("complete", field.isComplete());
    json.writeArrayFieldStart("values");
    List<Map.Entry<String, Long>> values = List.copyOf(field.documents().entrySet());
    // The page divides a field at the middle of its examples, so they span all that are known.
    int step = field.isComplete() ? 1 : Math.max(1, values.size() / EXAMPLES);
    for (int at = 0; at < values.size(); at += step) {
      Map.Entry<String, Long> value = values.get(at);
      json.writeStartObject();
      json.writeStringField("value", value.getKey());
      json.writeNumberField("documents", value.getValue());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private static boolean areAll(Pattern kind, Field field) {
    return field.documents().keySet().stream()
        .allMatch(value -> Condition.isMissing(value) || kind.matcher(value).matches());
  }
}
