package dev.wordmill.group;

import dev.wordmill.table.CountCursor;
import java.io.IOException;

/**
 * A row for each group, in the order of their bytes. Its count is of all words that were read,
 * before any filter, and its documents are all of the group's.
 */
public final class GroupTotals extends Rows {
  private final CountCursor cursor;
  private final KeyRows keys;

  /** Takes charge of a cursor over all {@link Keys} of a count in one part. */
  public GroupTotals(CountCursor cursor) {
    this.cursor = cursor;
    this.keys = new KeyRows(cursor, 0);
  }

  @Override
  public boolean next() throws IOException {
    if (!keys.next() || !keys.isOfAllWords()) {
      return false;
    }
    group = withRoom(group, keys.groupRoom());
    groupLength = keys.getGroup(group);
    count = keys.count;
    documents = keys.documents;
    return true;
  }

  @Override
  public void close() throws IOException {
    cursor.close();
  }
}
