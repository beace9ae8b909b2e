package dev.wordmill.cli.results;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/** Aligned columns with a bar, for people. It reads the rows twice: to measure, and to write. */
final class TableFormat {
  private static final String GAP = "  ";
  private static final String RANK = "rank";

  /** Bars take what is left of this, whatever the terminal, so that the output never varies. */
  private static final int LINE_WIDTH = 79;

  private static final int SHORTEST_BAR = 10;
  private static final int LONGEST_BAR = 30;
  private static final String EIGHTHS = "▏▎▍▌▋▊▉█";

  private static final int SCORE_DECIMALS = 2;
  private static final int SIGNIFICANT_DIGITS = 3;

  private final Sheet sheet;
  private final Writer out;
  private final List<FigureColumn> columns = new ArrayList<>();
  private final int rankWidth;
  private int wordWidth = Sheet.WORD_KEY.length();
  private int barWidth;
  private long rank;

  // Neighbours often have the same figures, and rounding is the slow part.
  private List<Number> lastFigures = List.of();
  private String lastFiguresText = "";

  private TableFormat(Sheet sheet, Writer out) {
    this.sheet = sheet;
    this.out = out;
    this.rankWidth = Math.max(RANK.length(), Long.toString(sheet.size()).length());
    sheet.columns().forEach(column -> columns.add(new FigureColumn(column)));
  }

  static void write(Sheet sheet, Writer out) throws IOException {
    if (sheet.size() == 0) {
      out.write("No words to show.\n");
    } else {
      TableFormat table = new TableFormat(sheet, out);
      sheet.rows().forEach(table::measure);
      table.writeHeader();
      sheet.rows().forEach(table::writeRow);
      out.write('\n');
    }
    out.write(sheet.note() + "\n");
  }

  private void measure(Sheet.Row row) {
    wordWidth = Math.max(wordWidth, TerminalWord.of(row.word()).width());
    for (int i = 0; i < columns.size(); i++) {
      columns.get(i).measure(row.figures().get(i));
    }
  }

  private void writeHeader() throws IOException {
    StringBuilder line = start(RANK, TerminalWord.of(Sheet.WORD_KEY));
    for (FigureColumn column : columns) {
      column.settle();
      alignRight(line.append(GAP), column.column.heading(), column.width);
    }
    int room = LINE_WIDTH - line.length() - GAP.length();
    barWidth = Math.max(SHORTEST_BAR, Math.min(LONGEST_BAR, room));
    out.append(line.append('\n'));
  }

  private void writeRow(Sheet.Row row) throws IOException {
    if (!row.figures().equals(lastFigures)) {
      lastFigures = row.figures();
      lastFiguresText = figuresAndBar(lastFigures);
    }
    out.append(start(Long.toString(++rank), TerminalWord.of(row.word()))).append(lastFiguresText);
  }

  private StringBuilder start(String rankText, TerminalWord word) {
    StringBuilder line = new StringBuilder();
    alignRight(line, rankText, rankWidth);
    return line.append(GAP).append(word.text()).append(" ".repeat(wordWidth - word.width()));
  }

  private String figuresAndBar(List<Number> figures) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < columns.size(); i++) {
      alignRight(text.append(GAP), columns.get(i).text(figures.get(i)), columns.get(i).width);
    }
    double share =
        figures.get(sheet.rankedBy()).doubleValue()
            / columns.get(sheet.rankedBy()).largest.doubleValue();
    int eighths = (int) Math.max(1, Math.round(share * barWidth * 8));
    text.append(GAP).append(EIGHTHS.substring(7).repeat((eighths - 1) / 8));
    return text.append(EIGHTHS.charAt((eighths - 1) % 8)).append('\n').toString();
  }

  private static void alignRight(StringBuilder line, String text, int width) {
    line.append(" ".repeat(Math.max(0, width - text.length()))).append(text);
  }

  /** Learns its width and its decimals from its largest and smallest figure. */
  private static final class FigureColumn {
    final Sheet.Column column;
    Number smallest = Double.POSITIVE_INFINITY;
    Number largest = Double.NEGATIVE_INFINITY;
    int decimals = SCORE_DECIMALS;
    int width;

    FigureColumn(Sheet.Column column) {
      this.column = column;
    }

    void measure(Number figure) {
      smallest = figure.doubleValue() < smallest.doubleValue() ? figure : smallest;
      largest = figure.doubleValue() > largest.doubleValue() ? figure : largest;
    }

    void settle() {
      if (column.kind() == Sheet.Kind.RATE) {
        int wholeDigits = 1 + (int) Math.floor(StrictMath.log10(smallest.doubleValue()));
        decimals = Math.max(0, SIGNIFICANT_DIGITS - wholeDigits);
      }
      for (String text : List.of(column.heading(), text(smallest), text(largest))) {
        width = Math.max(width, text.length());
      }
    }

    String text(Number figure) {
      return column.kind() == Sheet.Kind.COUNT
          ? Numerals.grouped(figure.longValue())
          : Numerals.grouped(figure.doubleValue(), decimals);
    }
  }
}
