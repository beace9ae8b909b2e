package dev.wordmill.group;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.input.GroupNames;
import dev.wordmill.input.SavedColumns;
import dev.wordmill.table.CountCursor;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * The rows of a fold as the lines of a part. Its key is a line up to the last column, and its count
 * that column, so whatever writes words and counts can write these.
 */
public final class PartLines extends CountCursor {
  private static final int LONGEST_COUNT = 19;

  private final Fold rows;
  private final SavedColumns columns;
  private final byte[] separator;
  private ByteBuffer line = keyBuffer(new byte[0], 64);

  /** Takes charge of the fold. */
  public PartLines(Fold rows, SavedColumns columns, String separator) {
    this.rows = rows;
    this.columns = columns;
    this.separator = separator.getBytes(UTF_8);
  }

  @Override
  public boolean next() throws IOException {
    if (!rows.next()) {
      return false;
    }
    line =
        withRoom(
            line,
            rows.wordLength()
                + 2 * rows.groupLength()
                + (columns.by().size() + 1) * separator.length
                + LONGEST_COUNT);
    line.clear();
    line.put(rows.word(), 0, rows.wordLength());
    if (columns.hasGroups()) {
      line.put(separator);
      putGroup();
    }
    if (columns.hasDocuments()) {
      line.put(separator).put(Long.toString(rows.count()).getBytes(UTF_8));
    }
    show(line, line.position(), columns.hasDocuments() ? rows.documents() : rows.count());
    return true;
  }

  private void putGroup() {
    for (int i = 0; i < rows.groupLength(); i++) {
      char letter = GroupNames.escapeOf(rows.group()[i] & 0xFF);
      if (rows.group()[i] == GroupNames.SEPARATOR) {
        line.put(separator);
      } else if (letter == 0) {
        line.put(rows.group()[i]);
      } else {
        line.put((byte) '\\').put((byte) letter);
      }
    }
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
