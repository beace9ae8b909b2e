package dev.wordmill.saved;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.SavedColumns;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes a {@link Manifest} as JSON, and reads that of any version. */
final class ManifestJson {
  private final JsonParser json;
  private final Object file;
  private final List<String> columns = new ArrayList<>();
  private final List<Map<String, String>> groups = new ArrayList<>();
  private final Map<String, String> totals = new TreeMap<>();
  private final Map<String, String> settings = new TreeMap<>();
  private final List<String> unknown = new ArrayList<>();
  private long version;
  private long parts = Manifest.UNKNOWN;

  private ManifestJson(JsonParser json, Object file) {
    this.json = json;
    this.file = file;
  }

  static String write(Manifest manifest) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      json.setPrettyPrinter(
          new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")));
      json.writeStartObject();
      json.writeNumberField("version", Manifest.VERSION);
      json.writeNumberField("parts", manifest.parts());
      writeArray("columns", manifest.columns().names(), json);
      json.writeArrayFieldStart("groups");
      for (int i = 0; i < manifest.columns().by().size(); i++) {
        json.writeStartObject();
        json.writeStringField("by", manifest.columns().by().get(i));
        json.writeStringField("by_pattern", manifest.groupPatterns().get(i));
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeObjectFieldStart("totals");
      writeIfKnown("words", manifest.words(), json);
      writeIfKnown("documents", manifest.documents(), json);
      json.writeEndObject();
      json.writeObjectFieldStart("settings");
      for (Map.Entry<String, String> setting : manifest.settings().entrySet()) {
        if (setting.getValue().contains("\n")) {
          writeArray(setting.getKey(), Arrays.asList(setting.getValue().split("\n", -1)), json);
        } else {
          json.writeStringField(setting.getKey(), setting.getValue());
        }
      }
      json.writeEndObject();
      json.writeEndObject();
    }
    return text + "\n";
  }

  private static void writeArray(String name, List<String> items, JsonGenerator json)
      throws IOException {
    json.writeFieldName(name);
    json.writeArray(items.toArray(new String[0]), 0, items.size());
  }

  private static void writeIfKnown(String name, long figure, JsonGenerator json)
      throws IOException {
    if (figure != Manifest.UNKNOWN) {
      json.writeNumberField(name, figure);
    }
  }

  static Manifest read(InputStream bytes, Object file) throws IOException {
    // Version 1 holds a whole word list in one string.
    StreamReadConstraints limits =
        StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build();
    try (JsonParser json =
        new JsonFactoryBuilder().streamReadConstraints(limits).build().createParser(bytes)) {
      ManifestJson reader = new ManifestJson(json, file);
      json.nextToken();
      for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
        json.nextToken();
        reader.readField(name);
        json.skipChildren();
      }
      return reader.checked();
    } catch (JsonProcessingException | CharConversionException | NumberFormatException e) {
      throw damaged(file).causedBy(e);
    }
  }

  private void readField(String name) throws IOException {
    switch (name) {
      case "version":
        version = json.getValueAsLong();
        break;
      case "parts":
        parts = json.getValueAsLong();
        break;
      case "columns":
        columns.addAll(readStrings());
        break;
      case "groups":
        boolean isList = json.currentToken() == JsonToken.START_ARRAY;
        while (isList && json.nextToken() == JsonToken.START_OBJECT) {
          groups.add(new TreeMap<>());
          readObject(groups.get(groups.size() - 1));
        }
        break;
      case "totals":
        readObject(totals);
        break;
      case "settings":
        readObject(settings);
        break;
      // These three are the names of version 1.
      case "by":
      case "by_pattern":
        if (groups.isEmpty()) {
          groups.add(new TreeMap<>());
        }
        groups.get(0).put(name, json.getValueAsString(""));
        break;
      case "words":
        readVersion1Settings();
        break;
      default:
        unknown.add(name);
    }
  }

  private List<String> readStrings() throws IOException {
    List<String> strings = new ArrayList<>();
    if (json.currentToken() != JsonToken.START_ARRAY) {
      strings.add(json.getText());
      json.skipChildren();
      return strings;
    }
    while (json.nextToken() != JsonToken.END_ARRAY) {
      strings.add(json.getText());
      json.skipChildren();
    }
    return strings;
  }

  private void readObject(Map<String, String> fields) throws IOException {
    if (json.currentToken() == JsonToken.START_OBJECT) {
      for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
        json.nextToken();
        fields.put(name, String.join("\n", readStrings()));
      }
    }
  }

  /** Version 1 did not set the rules for words apart by a prefix, and had only the first cut. */
  private void readVersion1Settings() throws IOException {
    Map<String, String> stored = new TreeMap<>();
    readObject(stored);
    List<String> ofCount = Arrays.asList("ngram", "document", "min-count", "min-doc-freq");
    stored.forEach(
        (name, value) -> settings.put(ofCount.contains(name) ? name : "words." + name, value));
    settings.put("revision", "words".equals(stored.get("split")) ? "1" : "0");
  }

  private Manifest checked() throws BadInputException {
    if (version > Manifest.VERSION) {
      throw BadInputException.fatal(
          file
              + ": is of format version "
              + version
              + ", and this release reads up to version "
              + Manifest.VERSION
              + "; use a newer wordmill",
          Remedy.NONE);
    }
    List<String> by = new ArrayList<>();
    List<String> patterns = new ArrayList<>();
    for (Map<String, String> group : groups) {
      String name = take(group, "by", "");
      String pattern = take(group, "by_pattern", "");
      unknown.addAll(group.keySet());
      if (!name.isEmpty()) {
        by.add(name);
        patterns.add(pattern);
      }
    }
    long words = Long.parseLong(take(totals, "words", "" + Manifest.UNKNOWN));
    long documents = Long.parseLong(take(totals, "documents", "" + Manifest.UNKNOWN));
    unknown.addAll(totals.keySet());
    // Version 1 promised that a reader would pass over the names that it does not know.
    if (version > 1 && !unknown.isEmpty()) {
      throw Manifest.unknownName(file, unknown.get(0));
    }
    SavedColumns saved = new SavedColumns(by, columns.contains("documents"));
    if (version < 1 || !saved.names().equals(columns)) {
      throw damaged(file);
    }
    return new Manifest(saved, patterns, settings, parts, words, documents);
  }

  private static String take(Map<String, String> fields, String name, String otherwise) {
    String value = fields.remove(name);
    return value != null ? value : otherwise;
  }

  private static BadInputException damaged(Object file) {
    return BadInputException.fatal(
        file + ": is damaged: it does not give the version and the columns of this result",
        Remedy.NONE);
  }
}
