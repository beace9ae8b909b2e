package dev.wordmill.cli.results;

import dev.wordmill.input.GroupNames;
import dev.wordmill.options.Numerals;
import java.io.IOException;
import java.io.Writer;
import org.jspecify.annotations.Nullable;

/** Tab-separated lines. Only a group's name can hold a tab or a line end, and is escaped. */
final class TsvFormat {
  private static final int LONGEST_COPIED = 64 << 10;

  private TsvFormat() {}

  static void write(Sheet sheet, Writer out) throws IOException {
    StringBuilder line = new StringBuilder();
    sheet
        .rows()
        .forEach(
            row -> {
              // Readers drop one byte-order mark at the start, so a word's own needs another.
              if (line.isEmpty()
                  && row.get(0) instanceof String text
                  && text.startsWith("\uFEFF")) {
                out.append('\uFEFF');
              }
              line.setLength(0);
              for (int i = 0; i < row.size(); i++) {
                Sheet.Kind kind = sheet.columns().get(i).kind();
                // Without the rate, the lines of top are saved counts.
                if (kind != Sheet.Kind.RATE) {
                  append(line.append(i == 0 ? "" : "\t"), cell(row.get(i), kind), out);
                }
              }
              out.append(line.append('\n'));
            },
            out);
  }

  /** A very long word is not copied. */
  private static void append(StringBuilder line, String cell, Writer out) throws IOException {
    if (cell.length() <= LONGEST_COPIED) {
      line.append(cell);
    } else {
      out.append(line).append(cell);
      line.setLength(0);
    }
  }

  private static String cell(@Nullable Object value, Sheet.Kind kind) {
    if (value instanceof String text) {
      return kind == Sheet.Kind.GROUP ? GroupNames.escape(text) : text;
    }
    return value instanceof Number figure ? Numerals.exact(figure) : "";
  }
}
