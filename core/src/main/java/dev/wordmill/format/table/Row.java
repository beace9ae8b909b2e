package dev.wordmill.format.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.input.Chunk;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.records.RecordSink;
import dev.wordmill.records.Spaces;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** One row of a table, as UTF-8. It is used again for the next. */
public final class Row {
  /** A cell longer than this cannot be a column's name or a count. */
  private static final int LONGEST_NAME = 1000;

  private final Chunk cells = new Chunk();
  private long number;

  /** Empties the row. Rows are numbered from 1, as a spreadsheet shows them. */
  public void start(long rowNumber) {
    cells.clear();
    number = rowNumber;
  }

  /** Adds bytes to the open cell. */
  void append(byte[] utf8, int from, int to) {
    cells.append(utf8, from, to);
  }

  void append(byte b) {
    cells.append(new byte[] {b}, 0, 1);
  }

  void endCell() {
    cells.addEnd(cells.length());
  }

  /** Adds a whole cell. */
  public void add(String cell) {
    byte[] utf8 = cell.getBytes(UTF_8);
    append(utf8, 0, utf8.length);
    endCell();
  }

  /** Replaces bytes that are not UTF-8. */
  void repair() {
    List<String> texts = new ArrayList<>();
    for (int cell = 0; cell < size(); cell++) {
      texts.add(text(cell));
    }
    cells.clear();
    texts.forEach(this::add);
  }

  long number() {
    return number;
  }

  int size() {
    return cells.endCount();
  }

  byte[] bytes() {
    return cells.bytes();
  }

  /** Where the cell starts in the {@link #bytes}, after any white space. */
  int start(int cell) {
    int start = cell == 0 ? 0 : cells.end(cell - 1);
    while (start < cells.end(cell) && ChunkReader.isSeparator(bytes()[start])) {
      start++;
    }
    return start;
  }

  /** Where the cell ends, before any white space. */
  int end(int cell) {
    int start = start(cell);
    int end = cells.end(cell);
    while (end > start && ChunkReader.isSeparator(bytes()[end - 1])) {
      end--;
    }
    return end;
  }

  /** Whether the cell is absent, or holds only white space. */
  boolean isBlank(int cell) {
    return cell >= size() || start(cell) == cells.end(cell);
  }

  /** Whether what parts this cell from the one before may be text, as in "a, b" and in 1,50. */
  boolean continuesText(int cell) {
    int edge = cells.end(cell - 1);
    byte first = edge < cells.end(cell) ? bytes()[edge] : 0;
    return first == ' '
        || (Character.isDigit(first) && !isBlank(cell - 1) && Character.isDigit(bytes()[edge - 1]));
  }

  Row copy() {
    Row copy = new Row();
    copy.cells.copyFrom(cells);
    copy.number = number;
    return copy;
  }

  /** How many cells there are, without the blank ones at the end. */
  int width() {
    int width = size();
    while (width > 0 && isBlank(width - 1)) {
      width--;
    }
    return width;
  }

  String text(int cell) {
    return new String(bytes(), start(cell), end(cell) - start(cell), UTF_8);
  }

  /** The cell as a heading: without spaces of any kind around it, and empty if it is long. */
  String name(int cell) {
    if (isBlank(cell) || end(cell) - start(cell) > LONGEST_NAME) {
      return "";
    }
    return Spaces.trimmed(text(cell));
  }

  /** Each cell's {@link #name}, up to the last that is not blank. */
  List<String> names() {
    List<String> names = new ArrayList<>();
    for (int cell = 0, width = width(); cell < width; cell++) {
      names.add(name(cell));
    }
    return names;
  }

  void writeCell(int cell, RecordSink records) throws IOException {
    records.append(bytes(), start(cell), end(cell));
  }
}
