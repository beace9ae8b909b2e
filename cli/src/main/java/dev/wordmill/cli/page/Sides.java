package dev.wordmill.cli.page;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;

/**
 * The two sides of a comparison, each with all the words that it has before any filter.
 *
 * @param arePaths whether their names may be shortened. A condition would lose its field and sign.
 */
public record Sides(
    String target, long targetWords, String reference, long referenceWords, boolean arePaths)
    implements Part {
  @Override
  public void write(JsonGenerator json) throws IOException {
    boolean areShortened =
        arePaths && !Recipe.shortName(target).equals(Recipe.shortName(reference));
    json.writeBooleanField("sidesArePaths", arePaths);
    json.writeArrayFieldStart("sides");
    writeSide(areShortened ? Recipe.shortName(target) : target, targetWords, json);
    writeSide(areShortened ? Recipe.shortName(reference) : reference, referenceWords, json);
    json.writeEndArray();
  }

  private static void writeSide(String name, long words, JsonGenerator json) throws IOException {
    json.writeStartArray();
    json.writeString(name);
    Values.writeCount(words, json);
    json.writeEndArray();
  }
}
