package dev.wordmill.format.subtitles;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.format.values.TextLines;
import dev.wordmill.input.Content;
import dev.wordmill.records.Damage;
import dev.wordmill.records.Format;
import dev.wordmill.records.Prose;
import dev.wordmill.records.Reading;
import java.io.IOException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** SubStation Alpha, plain and advanced: the lines of dialogue, as one document. */
public final class SubStation implements Format {
  /** How many fields a line of dialogue has, unless a line of format says otherwise. */
  private static final int USUAL_FIELDS = 10;

  /** The text after a scale other than 0 is the outline of a drawing. */
  private static final Pattern DRAWING_SCALE = Pattern.compile("\\\\p(\\d)");

  @Override
  public void read(Content content, Reading reading) throws IOException {
    Prose prose = new Prose(reading.records(content.file()));
    TextLines lines = new TextLines(content);
    String section = "";
    boolean isScript = false;
    boolean isBlank = true;
    int fieldCount = USUAL_FIELDS;
    String lastEvent = "";
    for (String read = lines.next(); read != null; read = lines.next()) {
      String line = read.trim();
      isBlank &= line.isEmpty();
      if (line.startsWith("[") && line.endsWith("]")) {
        section = line.toLowerCase(Locale.ROOT);
        isScript |= section.equals("[events]");
      } else if (line.startsWith("Format:") && section.equals("[events]")) {
        fieldCount = Math.max(4, line.split(",", -1).length);
      } else if (line.startsWith("Dialogue:")) {
        isScript = true;
        String[] fields = line.split(",", fieldCount);
        if (fields.length < fieldCount) {
          throw Damage.of(content, "the dialogue on line " + lines.number() + " lacks fields");
        }
        // A line with a border or a glow is drawn once on each layer, but is seen once.
        String spoken = spoken(fields[fieldCount - 1]);
        String event = fields[1] + fields[2] + spoken;
        if (!event.equals(lastEvent)) {
          prose.appendLines(spoken);
          prose.endParagraph();
        }
        lastEvent = event;
      }
    }
    if (!isScript && !isBlank) {
      throw new BadInputException(
          content.file() + ": is cut, or is not a file of subtitles: it has no [Events]",
          Remedy.NAME_FORMAT);
    }
    prose.end();
  }

  /** Braces hold styles and comments, and may stand inside a word. */
  private static String spoken(String text) {
    StringBuilder spoken = new StringBuilder();
    boolean isDrawing = false;
    int at = 0;
    while (true) {
      int open = text.indexOf('{', at);
      int close = open < 0 ? -1 : text.indexOf('}', open);
      spoken.append(isDrawing ? " " : text.substring(at, close < 0 ? text.length() : open));
      if (close < 0) {
        return spoken.toString().replace("\\N", "\n").replace("\\n", " ").replace("\\h", " ");
      }
      for (Matcher scale = DRAWING_SCALE.matcher(text).region(open, close); scale.find(); ) {
        isDrawing = !scale.group(1).equals("0");
      }
      at = close + 1;
    }
  }
}
