package dev.wordmill.cli.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.context.Match;
import dev.wordmill.input.GroupNames;
import dev.wordmill.options.Escapes;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import org.jspecify.annotations.Nullable;

/**
 * Matches for people: under the names of their group and file, one below the other. Where a sort
 * mixes the files, each row starts with the end of its path. The widths are fixed beforehand, so
 * that each row can be shown as soon as it is found.
 */
final class MatchTable implements Match.Sink {
  private static final String GAP = "  ";
  private static final int NUMBER_WIDTH = 7;
  private static final int COLUMNS_PER_WORD = 8;
  private static final int PATH_WIDTH = 20;

  private final Writer out;
  private final int contextWidth;
  private final Matches.Layout layout;
  private @Nullable String heading;

  private MatchTable(Writer out, Matches.Layout layout) {
    this.layout = layout;
    this.out = out;
    this.contextWidth = COLUMNS_PER_WORD * layout.context();
  }

  static void write(Matches matches, Matches.Layout layout, OutputStream out) throws IOException {
    MatchTable table =
        new MatchTable(new BufferedWriter(new OutputStreamWriter(out, UTF_8)), layout);
    matches.forEach(table);
    if (table.heading == null) {
      table.out.write("No matches to show.\n");
    }
    table.flush();
  }

  @Override
  public void accept(Match match) throws IOException {
    String above = headingOf(match);
    if (!above.equals(heading) && !above.isEmpty()) {
      out.append(heading == null ? "" : "\n").append(Escapes.inLine(above)).append('\n');
    }
    heading = above;
    if (layout.mixesFiles()) {
      TerminalWord path = TerminalWord.endOf(match.file(), PATH_WIDTH);
      out.append(path.text()).append(" ".repeat(Math.max(0, PATH_WIDTH - path.width())));
    }
    String number = String.valueOf(match.number());
    // A long number takes its room from the context, so that the match stays in its column.
    int room = contextWidth - Math.max(0, number.length() - NUMBER_WIDTH);
    TerminalWord left = TerminalWord.endOf(match.left(), Math.max(1, room));
    out.append(" ".repeat(Math.max(0, NUMBER_WIDTH - number.length()))).append(number).append(GAP);
    out.append(" ".repeat(Math.max(0, room - left.width()))).append(left.text()).append(GAP);
    out.append(TerminalWord.of(match.text()).text());
    if (!match.right().isEmpty()) {
      out.append(GAP).append(TerminalWord.of(match.right(), 2 * contextWidth).text());
    }
    out.append('\n');
  }

  private String headingOf(Match match) {
    String file = layout.mixesFiles() ? "" : match.file();
    if (!layout.hasGroups() || match.group().equals(match.file())) {
      return layout.hasGroups() ? match.file() : file;
    }
    return ("[" + GroupNames.label(match.group()) + "] " + file).strip();
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }
}
