package dev.wordmill.format.markup;

import dev.wordmill.format.values.TextLines;
import dev.wordmill.input.Content;
import dev.wordmill.records.Format;
import dev.wordmill.records.Prose;
import dev.wordmill.records.Reading;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Markdown as it is rendered, as one document. */
public final class Markdown implements Format {
  /** The text is in a buffer that grows, and then in a string. */
  private static final int HEAP_PER_CHARACTER = 6;

  /** Settings in YAML or TOML. A blank line after the dashes shows that they are a rule. */
  private static final Pattern FRONT_MATTER =
      Pattern.compile(
          "\\s*+(?:---[ \t]*+(?=\n)(?!\n[ \t]*+\n(?![\\w-]++:)).*?\n(?:---|\\.\\.\\.)"
              + "|\\+\\+\\+[ \t]*+(?=\n).*?\n\\+\\+\\+)[ \t]*+(?:\n|\\z)",
          Pattern.DOTALL);

  @Override
  public void read(Content content, Reading reading) throws IOException {
    Prose prose = new Prose(reading.records(content.file()));
    reading.parse(
        content,
        () -> {
          String text = new TextLines(content).rest(HEAP_PER_CHARACTER);
          Matcher frontMatter = FRONT_MATTER.matcher(text);
          int start = frontMatter.lookingAt() ? frontMatter.end() : 0;
          MarkedText.writeMarkdown(text.substring(start), prose, content);
        });
    prose.end();
  }
}
