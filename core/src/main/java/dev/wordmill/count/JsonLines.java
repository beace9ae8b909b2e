package dev.wordmill.count;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.wordmill.input.Chunk;
import dev.wordmill.input.ChunkReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/** Reads JSON Lines, and passes one string of each record on as a document. */
final class JsonLines extends LineCounter {
  private static final int DEEPEST_NESTING = 1000;
  private static final int LONGEST_NAME_SHOWN = 60;

  private static final JsonFactory JSON =
      new JsonFactoryBuilder()
          .disable(JsonFactory.Feature.CHARSET_DETECTION)
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
          // Python writes NaN, and the other fields are not our business.
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(DEEPEST_NESTING)
                  .maxStringLength(Integer.MAX_VALUE)
                  .maxNameLength(Integer.MAX_VALUE)
                  .maxNumberLength(Integer.MAX_VALUE)
                  .build())
          .build();

  private final String field;
  private final boolean replaces;
  private final ChunkCounter next;
  private final Totals totals;
  private final CharsetEncoder encoder;
  private final Chunk text = new Chunk();
  private boolean hasField;
  private boolean hasText;

  JsonLines(String field, boolean replaces, TextCheck check, ChunkCounter next, Totals totals) {
    super(check);
    this.field = field;
    this.replaces = replaces;
    this.next = next;
    this.totals = totals;
    this.encoder =
        StandardCharsets.UTF_8
            .newEncoder()
            .onMalformedInput(replaces ? CodingErrorAction.REPLACE : CodingErrorAction.REPORT)
            .replaceWith(new byte[] {(byte) 0xEF, (byte) 0xBF, (byte) 0xBD});
  }

  @Override
  void countLine(byte[] bytes, int start, int end, ChunkReader origin) throws IOException, BadLine {
    hasField = false;
    hasText = false;
    if (start < end) {
      parse(bytes, start, end);
      totals.addRecord(hasField);
    }
    if (hasText) {
      next.count(text, origin);
      next.endDocument();
    } else {
      totals.addSkippedRecord();
    }
  }

  private void parse(byte[] bytes, int start, int end) throws IOException, BadLine {
    try (JsonParser parser = JSON.createParser(bytes, start, end - start)) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw notAnObject("");
      }
      readObject(parser, 0);
      if (parser.nextToken() != null) {
        throw notAnObject(": more follows the first");
      }
    } catch (StreamConstraintsException e) {
      throw new BadLine("the JSON is nested deeper than the limit of 1,000 levels");
    } catch (JsonProcessingException e) {
      throw notAnObject(": " + e.getOriginalMessage().split("[:(\n]", 2)[0].trim());
    }
  }

  private static BadLine notAnObject(String detail) {
    return new BadLine(
        "is not a JSON object" + detail + "; --json-field reads one whole object a line");
  }

  /** Reads an object in which the part of the field's path from {@code from} on is looked for. */
  private void readObject(JsonParser parser, int from) throws IOException, BadLine {
    for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
      JsonToken value = parser.nextToken();
      int nameEnd = from + name.length();
      boolean isOnPath = field.startsWith(name, from);
      if (isOnPath && nameEnd == field.length()) {
        readField(parser, value);
      } else if (isOnPath && field.charAt(nameEnd) == '.' && value == JsonToken.START_OBJECT) {
        readObject(parser, nameEnd + 1);
      } else {
        if (totals.recordsWithField() == 0 && name.length() <= LONGEST_NAME_SHOWN) {
          totals.addOtherField(field.substring(0, from) + name);
        }
        parser.skipChildren();
      }
    }
  }

  /** If a record has the field twice, the last one counts, as in most JSON readers. */
  private void readField(JsonParser parser, JsonToken value) throws IOException, BadLine {
    hasField = true;
    hasText = value == JsonToken.VALUE_STRING;
    if (hasText) {
      encode(parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength());
    } else if (value != JsonToken.VALUE_NULL) {
      throw new BadLine("the field " + field + " is not a string");
    }
  }

  private void encode(char[] chars, int offset, int length) throws BadLine {
    for (int i = offset; !replaces && i < offset + length; i++) {
      if (chars[i] == 0) {
        throw notText("a NUL character");
      }
    }
    CharBuffer source = CharBuffer.wrap(chars, offset, length);
    int done = 0;
    CoderResult result;
    encoder.reset();
    do {
      int room = source.remaining() + 4;
      text.reserve(done + room);
      ByteBuffer target = ByteBuffer.wrap(text.bytes(), done, room);
      result = encoder.encode(source, target, true);
      done = target.position();
    } while (result.isOverflow());
    if (result.isError()) {
      throw notText("half of a surrogate pair");
    }
    text.setLength(done);
  }

  private BadLine notText(String what) {
    return new BadLine(
        "the field " + field + " holds " + what + "; accept it with --malformed replace");
  }

  @Override
  public void finish() throws IOException {
    next.finish();
  }
}
