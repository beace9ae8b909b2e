package dev.wordmill.format.table;

import dev.wordmill.format.counts.CountCells;
import dev.wordmill.input.InputFile;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.Reading;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Passes the rows of a table on as saved counts, without the marks that guard against formulas. */
final class SavedRows extends Table {
  private final CountCells counts;
  private final boolean isDelimited;
  private final List<ByteBuffer> cells = new ArrayList<>();

  SavedRows(InputFile file, String name, Reading reading, boolean isDelimited) {
    super(file, name, reading);
    this.counts = new CountCells(file, name, reading);
    this.isDelimited = isDelimited;
  }

  @Override
  boolean isKnown() {
    return counts.hasBegun();
  }

  @Override
  void read(Row row) throws IOException, BadRecord {
    cells.clear();
    for (int cell = 0, width = row.width(); cell < width; cell++) {
      int start = row.start(cell) + (isGuarded(row, cell) ? 1 : 0);
      cells.add(ByteBuffer.wrap(row.bytes(), start, row.end(cell) - start));
    }
    counts.add(cells);
  }

  private boolean isGuarded(Row row, int cell) {
    return isDelimited
        && !row.isBlank(cell)
        && row.bytes()[row.start(cell)] == '\''
        && Formulas.needsGuard(row.text(cell));
  }

  @Override
  void finish() throws IOException {
    counts.finish();
  }
}
