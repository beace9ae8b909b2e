package dev.wordmill.cli.results;

import dev.wordmill.context.Match;
import dev.wordmill.count.CountSettings;
import java.io.IOException;
import java.io.OutputStream;

/** The result of {@code kwic}, which may be found while it is written, and so only once. */
@FunctionalInterface
public interface Matches {
  void forEach(Match.Sink sink) throws IOException;

  /** It leaves {@code out} open. */
  default void write(OutputFormat format, Layout layout, OutputStream out) throws IOException {
    if (format == OutputFormat.TABLE) {
      MatchTable.write(this, layout, out);
    } else {
      format.write(sheet(layout), out);
    }
  }

  default Sheet sheet(Layout layout) {
    return MatchRows.sheet(this, layout);
  }

  /**
   * What decides how matches are shown.
   *
   * @param context the number of words on each side
   * @param mixesFiles whether the matches of different files may alternate
   */
  record Layout(CountSettings settings, int context, boolean mixesFiles) {
    boolean hasGroups() {
      return settings.reading().grouping().hasGroups();
    }
  }
}
