package dev.wordmill.format.markup;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.format.json.JsonLibrary;
import dev.wordmill.format.values.TextLimits;
import dev.wordmill.input.Content;
import dev.wordmill.records.Damage;
import dev.wordmill.records.Format;
import dev.wordmill.records.Prose;
import dev.wordmill.records.Reading;
import java.io.IOException;

/** A Jupyter notebook: the source of its cells, as one document. It is read a cell at a time. */
public final class Notebook implements Format {
  @Override
  public void read(Content content, Reading reading) throws IOException {
    Prose prose = new Prose(reading.records(content.file()));
    JsonParser json = JsonLibrary.factory(content).createParser(content.characters(null));
    reading.parse(content, () -> readNotebook(json, prose, content));
    prose.end();
  }

  private static void readNotebook(JsonParser json, Prose prose, Content content)
      throws IOException {
    try {
      // Jupyter leaves an empty file until a new notebook is first saved.
      for (JsonToken start = json.nextToken(); start != null; start = json.nextToken()) {
        if (start != JsonToken.START_OBJECT || !readCellsIn(json, prose, content)) {
          throw new BadInputException(
              content.file() + ": is not a notebook: it has no cells", Remedy.NAME_FORMAT);
        }
      }
    } catch (JsonProcessingException e) {
      String line = "line " + json.currentLocation().getLineNr();
      if (e instanceof StreamConstraintsException && !JsonLibrary.isTooDeep(e)) {
        throw content.limits().tooLong(content.file() + ": the string on " + line);
      }
      throw Damage.of(content, line + ": " + JsonLibrary.problemOf(e)).causedBy(e);
    }
  }

  /** Reads the object that has just begun, and returns whether it has a list of cells. */
  private static boolean readCellsIn(JsonParser json, Prose prose, Content content)
      throws IOException {
    boolean hasCells = false;
    for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
      // Before version 4 of the format, the cells were in worksheets.
      boolean isCells = name.equals("cells");
      if (json.nextToken() != JsonToken.START_ARRAY || !(isCells || name.equals("worksheets"))) {
        json.skipChildren();
        continue;
      }
      hasCells = true;
      while (json.nextToken() != JsonToken.END_ARRAY) {
        if (json.currentToken() != JsonToken.START_OBJECT) {
          throw Damage.of(content, "one of its " + name + " is not an object");
        } else if (isCells) {
          readCell(json, prose, content);
        } else {
          readCellsIn(json, prose, content);
        }
      }
    }
    return hasCells;
  }

  private static void readCell(JsonParser json, Prose prose, Content content) throws IOException {
    boolean isMarkdown = false;
    StringBuilder source = new StringBuilder();
    for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
      json.nextToken();
      if (name.equals("cell_type")) {
        isMarkdown = json.getText().equals("markdown") || json.getText().equals("heading");
      } else if (name.equals("source") || name.equals("input")) {
        readSource(json, source, content);
      }
      json.skipChildren();
    }
    if (isMarkdown) {
      MarkedText.writeMarkdown(source.toString(), prose, content);
    } else {
      prose.appendLines(source);
    }
    prose.endParagraph();
  }

  /** A source is one string, or a list of them. */
  private static void readSource(JsonParser json, StringBuilder source, Content content)
      throws IOException {
    boolean isList = json.currentToken() == JsonToken.START_ARRAY;
    while (!isList || json.nextToken() != JsonToken.END_ARRAY) {
      source.append(json.currentToken() == JsonToken.VALUE_STRING ? json.getText() : "");
      json.skipChildren();
      TextLimits.hold(content, source.length(), () -> "a cell");
      if (!isList) {
        return;
      }
    }
  }
}
