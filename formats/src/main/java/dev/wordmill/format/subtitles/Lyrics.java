package dev.wordmill.format.subtitles;

import dev.wordmill.format.values.TextLines;
import dev.wordmill.input.Content;
import dev.wordmill.records.Format;
import dev.wordmill.records.Prose;
import dev.wordmill.records.Reading;
import java.io.IOException;
import java.util.regex.Pattern;

/** LRC: the sung lines, as one document. A line counts once, however many times it has. */
public final class Lyrics implements Format {
  /** The time of a line, or of a word or a syllable. */
  private static final Pattern TIME =
      Pattern.compile("[\\[<]-?\\d{1,9}(?:[:.,]\\d{1,9}){1,3}(?:-\\d)?[\\]>]");

  /** Facts such as {@code [ar:Ash]}. Some players write their credits as lines of JSON. */
  private static final Pattern UNSUNG =
      Pattern.compile("(?:\\[[a-zA-Z_#]{1,20}+ ?:.*\\]|\\{\".*\\})", Pattern.DOTALL);

  @Override
  public void read(Content content, Reading reading) throws IOException {
    Prose prose = new Prose(reading.records(content.file()));
    TextLines lines = new TextLines(content);
    for (String line = lines.next(); line != null; line = lines.next()) {
      String sung = TIME.matcher(line).replaceAll("").trim();
      if (sung.length() < line.trim().length() || !UNSUNG.matcher(sung).matches()) {
        prose.appendLines(sung + "\n");
      }
    }
    prose.end();
  }
}
