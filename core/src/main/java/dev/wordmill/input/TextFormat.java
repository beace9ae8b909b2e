package dev.wordmill.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** How the bytes of a file become text. Immutable: each {@code with} method returns a copy. */
public final class TextFormat {
  /** Plain UTF-8, with invalid bytes an error. */
  public static final TextFormat PLAIN = new TextFormat(UTF_8, false, null, false);

  private final Charset encoding;
  private final boolean replacesMalformed;
  private final @Nullable String jsonField;
  private final boolean savedCounts;

  private TextFormat(
      Charset encoding,
      boolean replacesMalformed,
      @Nullable String jsonField,
      boolean savedCounts) {
    if (jsonField != null && savedCounts) {
      throw new IllegalArgumentException("--json-field and --counts cannot be used together");
    }
    if (jsonField != null && jsonField.isEmpty()) {
      throw new IllegalArgumentException("--json-field needs a name, such as text or meta.title");
    }
    this.encoding = encoding;
    this.replacesMalformed = replacesMalformed;
    this.jsonField = jsonField;
    this.savedCounts = savedCounts;
  }

  /** The encoding of files that have no byte-order mark. */
  public TextFormat withEncoding(Charset encoding) {
    return new TextFormat(encoding, replacesMalformed, jsonField, savedCounts);
  }

  /** Whether invalid bytes become U+FFFD and NUL is accepted, as in Hadoop. */
  public TextFormat withMalformedReplaced(boolean replace) {
    return new TextFormat(encoding, replace, jsonField, savedCounts);
  }

  /** Reads JSON Lines and counts this string of each record; null for plain text. */
  public TextFormat withJsonField(@Nullable String path) {
    return new TextFormat(encoding, replacesMalformed, path, savedCounts);
  }

  /** Whether the input is {@code word<TAB>count} lines to add up. */
  public TextFormat withSavedCounts(boolean saved) {
    return new TextFormat(encoding, replacesMalformed, jsonField, saved);
  }

  public Charset encoding() {
    return encoding;
  }

  public boolean replacesMalformed() {
    return replacesMalformed;
  }

  public @Nullable String jsonField() {
    return jsonField;
  }

  public boolean isSavedCounts() {
    return savedCounts;
  }

  /** Whether the text is read line by line, and so may be cut at line ends only. */
  public boolean hasRecords() {
    return savedCounts || jsonField != null;
  }
}
