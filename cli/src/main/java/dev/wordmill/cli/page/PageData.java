package dev.wordmill.cli.page;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import dev.wordmill.Summary;
import dev.wordmill.rank.RankCurve;
import dev.wordmill.rank.TopWords;
import dev.wordmill.rank.Vocabulary;
import dev.wordmill.rank.WordLengths;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that the page shows. Counts are written as strings: JavaScript's numbers end at 2^53. */
public record PageData(Recipe recipe, Summary summary, Vocabulary vocabulary, TopWords top) {
  /** In code points. No page can show more, and a few such words would make it huge. */
  private static final int LONGEST_WORD = 200;

  /** Writes JSON that is safe inside a script element. */
  void write(Writer out) throws IOException {
    // The fast writer's digits are the same in every Java version.
    JsonGenerator json =
        JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build()
            .createGenerator(out)
            .setCharacterEscapes(new NoMarkup());
    json.writeStartObject();
    writeRecipe(json);
    writeTotals(json);
    writeCurve(json);
    writeLengths(json);
    json.writeArrayFieldStart("words");
    top.forEach(word -> writeWord(word, json));
    json.writeEndArray();
    json.writeEndObject();
    json.flush();
  }

  private void writeRecipe(JsonGenerator json) throws IOException {
    json.writeStringField("title", recipe.title());
    json.writeNumberField("ngram", recipe.counting().ngram());
    json.writeStringField("language", recipe.counting().words().language());
    json.writeObjectFieldStart("settings");
    for (Map.Entry<String, String> setting : recipe.settings().entrySet()) {
      json.writeStringField(setting.getKey(), setting.getValue());
    }
    json.writeEndObject();
  }

  private void writeTotals(JsonGenerator json) throws IOException {
    json.writeStringField("total", Long.toString(summary.words()));
    json.writeStringField("occurrences", Long.toString(vocabulary.occurrences()));
    json.writeStringField("distinct", Long.toString(vocabulary.distinct()));
    json.writeStringField("seenOnce", Long.toString(vocabulary.seenOnce()));
    json.writeStringField("files", Long.toString(summary.files()));
    json.writeStringField("skippedFiles", Long.toString(summary.skippedFiles()));
    json.writeStringField("bytes", Long.toString(summary.bytes()));
  }

  private void writeCurve(JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("curve");
    for (RankCurve.Point point : vocabulary.curve().points()) {
      writePair(point.rank(), point.count(), json);
    }
    json.writeEndArray();
  }

  private void writeLengths(JsonGenerator json) throws IOException {
    WordLengths lengths = vocabulary.lengths();
    json.writeObjectFieldStart("lengths");
    json.writeNumberField("mean", lengths.mean());
    json.writeNumberField("median", lengths.median());
    json.writeNumberField("deviation", lengths.standardDeviation());
    json.writeArrayFieldStart("histogram");
    for (Map.Entry<Integer, Long> bar : lengths.histogram().entrySet()) {
      writePair(bar.getKey(), bar.getValue(), json);
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private static void writePair(long place, long count, JsonGenerator json) throws IOException {
    json.writeStartArray();
    json.writeNumber(place);
    json.writeString(Long.toString(count));
    json.writeEndArray();
  }

  private static void writeWord(TopWords.Word word, JsonGenerator json) throws IOException {
    String text = word.text();
    if (text.codePointCount(0, text.length()) > LONGEST_WORD) {
      text = text.substring(0, text.offsetByCodePoints(0, LONGEST_WORD - 1)) + "…";
    }
    json.writeStartArray();
    json.writeString(text);
    json.writeString(Long.toString(word.count()));
    json.writeNumber(word.perMillion());
    json.writeEndArray();
  }

  /** Without a {@code <}, nothing can end the script element or start a comment in it. */
  private static final class NoMarkup extends CharacterEscapes {
    private static final long serialVersionUID = 1L;

    @Override
    public int[] getEscapeCodesForAscii() {
      int[] codes = standardAsciiEscapesForJSON();
      codes['<'] = ESCAPE_STANDARD;
      return codes;
    }

    @Override
    public @Nullable SerializableString getEscapeSequence(int character) {
      return null;
    }
  }
}
