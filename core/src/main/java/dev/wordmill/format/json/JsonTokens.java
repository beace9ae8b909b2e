package dev.wordmill.format.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.RecordSink;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** JSON, one token at a time. Names are asked for inside objects, and tokens everywhere else. */
interface JsonTokens {
  /** Null at the end. */
  @Nullable JsonToken next() throws IOException;

  @Nullable JsonToken current();

  /** Null at the end of the object. */
  @Nullable String nextName() throws IOException;

  /** Passes over the object or array that has just begun, if one has. */
  void skipChildren() throws IOException;

  /** A string, or any other plain value as it is written. */
  String text() throws IOException;

  /** Passes over a string as fast as may be, without checking what is in it. */
  default void skipString() throws IOException {}

  /** Adds a string to the open value. */
  void appendTo(RecordSink records) throws IOException, BadRecord;

  /** The tokens of the library's parser, which reads all JSON and explains its faults. */
  static JsonTokens of(JsonParser parser) {
    return new JsonTokens() {
      @Override
      public @Nullable JsonToken next() throws IOException {
        return parser.nextToken();
      }

      @Override
      public @Nullable JsonToken current() {
        return parser.currentToken();
      }

      @Override
      public @Nullable String nextName() throws IOException {
        return parser.nextFieldName();
      }

      @Override
      public void skipChildren() throws IOException {
        parser.skipChildren();
      }

      @Override
      public String text() throws IOException {
        return parser.getText();
      }

      @Override
      public void appendTo(RecordSink records) throws IOException, BadRecord {
        records.append(parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength());
      }
    };
  }
}
