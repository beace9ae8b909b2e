package dev.wordmill.format.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.wordmill.input.Content;
import java.io.IOException;
import java.io.UncheckedIOException;

/** How the library's parser is set up, and its failures are worded. Plain lines never load it. */
public final class JsonLibrary {
  private static final int DEEPEST_NESTING = 1000;

  /** For text that is in memory already. */
  static final JsonFactory FOR_LINES =
      factory(
          StreamReadConstraints.builder()
              .maxNestingDepth(DEEPEST_NESTING)
              .maxStringLength(Integer.MAX_VALUE)
              .maxNameLength(Integer.MAX_VALUE)
              .maxNumberLength(Integer.MAX_VALUE)
              .build());

  private JsonLibrary() {}

  /** A string may be as long as {@code content} can hold. */
  public static JsonFactory factory(Content content) {
    int most = Integer.MAX_VALUE;
    return factory(
        new StreamReadConstraints(DEEPEST_NESTING, -1, most, most, most, -1) {
          private static final long serialVersionUID = 1L;

          /** The parser asks whenever its buffer grows, also for a name or a number. */
          @Override
          public void validateStringLength(int length) throws StreamConstraintsException {
            try {
              if (!content.holdText(length)) {
                throw new StreamConstraintsException("too long");
              }
            } catch (StreamConstraintsException e) {
              throw e;
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
          }
        });
  }

  private static JsonFactory factory(StreamReadConstraints limits) {
    return new JsonFactoryBuilder()
        .disable(JsonFactory.Feature.CHARSET_DETECTION)
        // Names may be data, and a table of them would grow with the input.
        .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
        // Python writes NaN, and numbers are not our business.
        .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
        .streamReadConstraints(limits)
        .build();
  }

  public static boolean isTooDeep(JsonProcessingException failure) {
    return failure instanceof StreamConstraintsException
        && failure.getOriginalMessage().contains("nesting depth");
  }

  public static String problemOf(JsonProcessingException failure) {
    if (isTooDeep(failure)) {
      return "the JSON is nested deeper than the limit of 1,000 levels";
    }
    // The parser goes on with its own settings and places. Of those, keep the character that it
    // met.
    String detail =
        failure
            .getOriginalMessage()
            .replaceFirst("(?s) \\(('.').*", " $1")
            .split(": | \\(|\n", 2)[0]
            .trim();
    return "is not a JSON object: "
        + (detail.startsWith("Unexpected end-of-input") ? "it is cut short" : detail);
  }
}
