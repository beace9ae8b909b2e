package dev.wordmill.cli.results;

import dev.wordmill.context.Match;
import java.io.IOException;
import java.io.OutputStream;

/** The result of {@code kwic}, which is found while it is written, and so only once. */
@FunctionalInterface
public interface Matches {
  void forEach(Match.Sink sink) throws IOException;

  /** {@code context} is the number of words on each side. It leaves {@code out} open. */
  default void write(OutputFormat format, int context, OutputStream out) throws IOException {
    if (format == OutputFormat.TABLE) {
      MatchTable.write(this, context, out);
    } else {
      format.write(Sheets.of(this), out);
    }
  }
}
