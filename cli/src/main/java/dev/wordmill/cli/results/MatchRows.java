package dev.wordmill.cli.results;

import dev.wordmill.cli.results.Sheet.Column;
import dev.wordmill.cli.results.Sheet.Kind;
import dev.wordmill.context.Match;
import dev.wordmill.input.GroupNames;
import dev.wordmill.rank.Visitor;
import java.io.Flushable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Matches as the rows of a {@link Sheet}: any group, file, number, left, match and right. */
record MatchRows(Matches matches, Cells<Match> cells) implements Sheet.Rows {
  static Sheet sheet(Matches matches, Matches.Layout layout) {
    Cells<Match> cells =
        new Cells<Match>()
            .addGroups(layout.settings(), match -> GroupNames.columnsOf(match.group()))
            .add(new Column("file", Kind.GROUP), Match::file)
            .add(new Column("line", Kind.COUNT), Match::number)
            .add(new Column("left", Kind.TEXT), Match::left)
            .add(new Column("match", Kind.TEXT), Match::text)
            .add(new Column("right", Kind.TEXT), Match::right);
    Sheet.Rows rows = new MatchRows(matches, cells);
    return new Sheet(
        "matches", cells.columns(), Sheet.UNRANKED, List.of(), "", Sheet.STREAMED, rows);
  }

  @Override
  public void forEach(Visitor<List<@Nullable Object>> visitor) throws IOException {
    forEach(visitor, () -> {});
  }

  @Override
  public void forEach(Visitor<List<@Nullable Object>> visitor, Flushable out) throws IOException {
    matches.forEach(
        new Match.Sink() {
          @Override
          public void accept(Match match) throws IOException {
            visitor.visit(cells.rowOf(match));
          }

          @Override
          public void flush() throws IOException {
            out.flush();
          }
        });
  }
}
