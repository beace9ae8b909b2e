package dev.wordmill.cli.results;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Aligned columns with a bar, for people. It reads the rows twice: to measure, and to write. */
final class TableFormat {
  private static final String GAP = "  ";
  private static final String RANK = "rank";

  /** Bars take what is left of this, whatever the terminal, so that the output never varies. */
  private static final int LINE_WIDTH = 79;

  private static final int SHORTEST_BAR = 10;
  private static final int LONGEST_BAR = 30;
  private static final String EIGHTHS = "▏▎▍▌▋▊▉█";

  private final Sheet sheet;
  private final Writer out;
  private final List<TableColumn> columns = new ArrayList<>();
  private final boolean isRanked;

  /** The rank stands after the columns of the group, if there are any. */
  private final int rankPlace;

  private int rankWidth = RANK.length();
  private int barWidth;
  private long rank;
  private List<@Nullable Object> group = List.of();

  private TableFormat(Sheet sheet, Writer out) {
    this.sheet = sheet;
    this.out = out;
    this.isRanked = sheet.rankedBy() != Sheet.UNRANKED;
    this.rankPlace =
        (int)
            sheet.columns().stream().takeWhile(column -> column.kind() == Sheet.Kind.GROUP).count();
    sheet.columns().forEach(column -> columns.add(new TableColumn(column)));
  }

  static void write(Sheet sheet, Writer out) throws IOException {
    if (sheet.size() == 0) {
      out.write("No " + sheet.name() + " to show.\n");
    } else {
      TableFormat table = new TableFormat(sheet, out);
      sheet.rows().forEach(table::measure);
      table.writeHeader();
      sheet.rows().forEach(table::writeRow);
      out.write('\n');
    }
    out.write(sheet.note() + "\n");
  }

  private void measure(List<@Nullable Object> row) {
    advance(row);
    rankWidth = Math.max(rankWidth, Long.toString(rank).length());
    for (int i = 0; i < columns.size(); i++) {
      columns.get(i).measure(row.get(i));
    }
  }

  private void advance(List<@Nullable Object> row) {
    rank = group.equals(row.subList(0, rankPlace)) ? rank + 1 : 1;
    group = new ArrayList<>(row.subList(0, rankPlace));
  }

  private void writeHeader() throws IOException {
    columns.forEach(TableColumn::settle);
    StringBuilder line = line(RANK, i -> columns.get(i).heading());
    int room = LINE_WIDTH - line.length() - GAP.length();
    barWidth = Math.max(SHORTEST_BAR, Math.min(LONGEST_BAR, room));
    out.append(line.append('\n'));
    rank = 0;
    group = List.of();
  }

  private void writeRow(List<@Nullable Object> row) throws IOException {
    boolean isFirst = rank == 0;
    advance(row);
    if (isRanked && rank == 1 && !isFirst) {
      out.write('\n');
    }
    StringBuilder line = line(Long.toString(rank), i -> columns.get(i).cell(row.get(i)));
    if (isRanked
        && row.get(sheet.rankedBy()) instanceof Number figure
        && figure.doubleValue() > 0) {
      double share = figure.doubleValue() / columns.get(sheet.rankedBy()).largest();
      int eighths = (int) Math.max(1, Math.round(share * barWidth * 8));
      line.append(GAP)
          .append(EIGHTHS.substring(7).repeat((eighths - 1) / 8))
          .append(EIGHTHS.charAt((eighths - 1) % 8));
    }
    out.append(line.append('\n'));
  }

  private StringBuilder line(String rankText, IntFunction<String> cells) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < columns.size(); i++) {
      line.append(i == 0 ? "" : GAP);
      if (isRanked && i == rankPlace) {
        line.append(" ".repeat(rankWidth - rankText.length())).append(rankText).append(GAP);
      }
      line.append(cells.apply(i));
    }
    return line;
  }
}
