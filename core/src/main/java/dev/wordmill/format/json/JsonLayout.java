package dev.wordmill.format.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.input.Peekable;
import dev.wordmill.input.SplitText;
import java.io.IOException;
import java.util.regex.Pattern;

/** Tells from its start whether JSON has one record a line, even if some of those are bad. */
final class JsonLayout {
  private static final int LINES_SEEN = 20;

  /** Enough lines to judge by, if they are long. */
  private static final int SHORT_LOOK = 64 << 10;

  /** If the first line is longer, the file is read as a stream, which gives the same records. */
  private static final int LONGEST_LOOK = 4 << 20;

  /** The start of the JSON and the JSON Lines that {@code top} writes, up to the first rate. */
  private static final Pattern TABLE_OF_TOP =
      Pattern.compile(
          "(\\{\"total\":[^\\[]*\\[)?\\{(\"[^\"]*\":\".*)?\"word\":.*,\"count\":\\d+,\"per_million\":");

  private final byte[] head;
  private int lines;
  private int objects;
  private int length;

  private JsonLayout(byte[] head, boolean isWholeFile) {
    this.head = head;
    for (int start = 0, end = 0; end <= head.length && lines < LINES_SEEN; end++) {
      if (end < head.length ? head[end] == '\n' : isWholeFile) {
        addLine(start, end);
        start = end + 1;
      }
    }
  }

  static boolean isTableOfTop(Peekable text) {
    return TABLE_OF_TOP.matcher(new String(text.peek(1 << 10), ISO_8859_1)).lookingAt();
  }

  static boolean hasRecordALine(Peekable text) throws IOException {
    for (int look = 4 << 10; ; look *= 4) {
      byte[] head = text.peek(look);
      JsonLayout layout = new JsonLayout(head, head.length < look);
      int wanted = look < SHORT_LOOK ? LINES_SEEN : 2;
      if (layout.lines >= wanted || head.length < look || look >= LONGEST_LOOK) {
        // One endless line that opens nothing is a record too long, whatever else it is.
        if (layout.lines == 0 && head.length == look && Character.isLetterOrDigit(head[0])) {
          return true;
        }
        return layout.lines > 1 && (layout.objects == layout.lines || layout.hasBadLines());
      }
    }
  }

  private void addLine(int start, int end) {
    int first = SplitText.afterMark(head, start, end);
    int last = end - 1;
    while (first < end && ChunkReader.isSeparator(head[first])) {
      first++;
    }
    while (last > first && ChunkReader.isSeparator(head[last])) {
      last--;
    }
    if (first < end) {
      lines++;
      objects += head[first] == '{' && head[last] == '}' ? 1 : 0;
      length = end;
    }
  }

  /** Whether the lines that are no objects are faults, and not parts of an array or an object. */
  private boolean hasBadLines() throws IOException {
    boolean hasSoundRecord = false;
    try (JsonParser parser = JsonLibrary.FOR_LINES.createParser(head, 0, length)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        int line = parser.currentLocation().getLineNr();
        parser.skipChildren();
        if (token.isStructStart() && parser.currentLocation().getLineNr() > line) {
          return false;
        }
        hasSoundRecord |= token == JsonToken.START_OBJECT;
      }
    } catch (JsonProcessingException e) {
      // A value that is open where we stop looking is most likely a large one.
      if (e.getOriginalMessage().startsWith("Unexpected end-of-input")) {
        return 2 * objects > lines || (hasSoundRecord && 2 * objects == lines);
      }
    }
    return hasSoundRecord || 2 * objects >= lines;
  }
}
