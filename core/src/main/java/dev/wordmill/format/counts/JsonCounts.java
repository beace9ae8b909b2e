package dev.wordmill.format.counts;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.wordmill.fault.Remedy;
import dev.wordmill.format.json.Json;
import dev.wordmill.input.Content;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.Format;
import dev.wordmill.records.Reading;
import dev.wordmill.records.Statistic;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Saved counts as JSON objects, one for each row. They stand one after another, in an array, or in
 * the array {@code words} of an object, where {@code top} puts them.
 */
public final class JsonCounts implements Format {
  /** A row has few columns, and an object with any number of names must not be held. */
  private static final int MOST_NAMES = 32;

  @Override
  public void read(Content content, Reading reading) throws IOException {
    Json.parse(content, parser -> new Rows(content, reading, parser).readAll());
    reading.report().add(Statistic.DOCUMENTS, 1);
  }

  private static final class Rows {
    private final Content content;
    private final Reading reading;
    private final JsonParser parser;
    private CountColumns.@Nullable Entries entries;
    private List<String> namesOfEntries = new ArrayList<>();

    Rows(Content content, Reading reading, JsonParser parser) {
      this.content = content;
      this.reading = reading;
      this.parser = parser;
    }

    void readAll() throws IOException {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token == JsonToken.START_ARRAY) {
          readArray();
        } else {
          readObject(true);
        }
      }
    }

    private void readArray() throws IOException {
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        readObject(false);
      }
    }

    private void readObject(boolean mayHoldRows) throws IOException {
      if (parser.currentToken() != JsonToken.START_OBJECT) {
        throw new BadRecord("is not a JSON object", Remedy.NAME_FORMAT).at(content.file(), line());
      }
      List<String> names = new ArrayList<>();
      List<ByteBuffer> cells = new ArrayList<>();
      BitSet texts = new BitSet();
      boolean holdsRows = false;
      for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
        JsonToken value = parser.nextToken();
        if (mayHoldRows && value == JsonToken.START_ARRAY && name.equals("words")) {
          holdsRows = true;
          readArray();
        } else if (names.size() < MOST_NAMES) {
          boolean isEmpty = value == JsonToken.VALUE_NULL || value.isStructStart();
          texts.set(names.size(), !value.isNumeric() && !value.isStructStart());
          names.add(name);
          cells.add(ByteBuffer.wrap((isEmpty ? "" : parser.getText()).getBytes(UTF_8)));
        }
        parser.skipChildren();
      }
      try {
        if (!holdsRows) {
          entriesFor(names, texts).add(cells);
        }
      } catch (BadRecord e) {
        long order = parser.currentLocation().getCharOffset();
        reading.skipRecord(content.file(), order, () -> e.at(content.file(), line()));
      }
    }

    private CountColumns.Entries entriesFor(List<String> names, BitSet texts)
        throws IOException, BadRecord {
      if (entries == null || !names.equals(namesOfEntries)) {
        CountColumns columns = CountColumns.named(names, texts::get);
        if (columns == null) {
          throw CountColumns.notCounts(names);
        }
        entries = columns.open(reading, content.file(), content.file());
        namesOfEntries = names;
      }
      return entries;
    }

    private String line() {
      return "line " + parser.currentLocation().getLineNr();
    }
  }
}
