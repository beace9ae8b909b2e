package dev.wordmill.input;

import dev.wordmill.api.Api;
import dev.wordmill.api.Internal;

/** What the values of records are written in: cells, JSON strings, messages and references. */
@Api
public enum Markup {
  /** Values are read as they are, and a warning says so if the first of them look like HTML. */
  UNSTATED,
  /** Values are plain text, whatever they look like. */
  NONE,
  /** Values are HTML, of which the text that a browser shows is counted. */
  HTML,
  /** Values are Markdown, of which the rendered text is counted. */
  MARKDOWN;

  /** Whether a value has to be parsed to get its text. */
  @Internal
  public boolean isRendered() {
    return this == HTML || this == MARKDOWN;
  }
}
