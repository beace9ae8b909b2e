package dev.wordmill.group;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.input.GroupNames;
import dev.wordmill.table.CountCursor;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Makes rows of merged {@link Keys}, by word and then by group, for the words that are kept. */
public final class Fold extends Rows {
  private final CountCursor cursor;
  private final KeyRows keys;
  private final Aggregation aggregation;
  private final RowBuffer held;
  private @Nullable OutputStream totals;
  private boolean hasBegun;
  private boolean hasKeyRow;
  private long rowsLeft;
  private boolean addsGroups;

  /**
   * Takes charge of the cursor.
   *
   * @param prefixLength how many bytes of each key are not part of its tuple
   * @param blockBytes how much of a word's rows is held in memory, and not in {@code tempDir}
   */
  public Fold(
      CountCursor cursor, int prefixLength, Aggregation aggregation, int blockBytes, Path tempDir) {
    this.cursor = cursor;
    this.keys = new KeyRows(cursor, prefixLength);
    this.aggregation = aggregation;
    this.held = new RowBuffer(blockBytes, tempDir);
  }

  /** Has the totals of the groups written as lines, if this fold meets them: they come first. */
  public void writeTotalsTo(OutputStream lines) {
    totals = lines;
  }

  /** Makes this give one row for each word, with its figures in all groups together. */
  Rows withGroupsAdded() {
    addsGroups = true;
    return this;
  }

  @Override
  public boolean next() throws IOException {
    if (addsGroups) {
      boolean hasWord = nextWord(false);
      count = countInAll;
      documents = documentsInAll;
      return hasWord;
    }
    if (rowsLeft == 0) {
      if (!nextWord(true)) {
        return false;
      }
      rowsLeft = groupsWithWord;
      held.flip();
    }
    rowsLeft--;
    ByteBuffer row = held.next();
    count = row.getLong();
    documents = row.getLong();
    groupLength = row.getInt();
    row.get(group, 0, groupLength);
    return true;
  }

  private boolean nextWord(boolean holdsRows) throws IOException {
    if (!hasBegun) {
      hasBegun = true;
      hasKeyRow = keys.next();
    }
    while (hasKeyRow) {
      word = withRoom(word, keys.wordRoom());
      wordLength = keys.getWord(word);
      countInAll = 0;
      groupsWithWord = 0;
      documentsInAll = 0;
      held.clear();
      do {
        countInAll += keys.count;
        documentsInAll += keys.documents;
        groupsWithWord++;
        if (holdsRows && wordLength > 0) {
          takeGroup();
          held.add(keys.count, keys.documents, group, groupLength);
        } else if (wordLength == 0 && totals != null) {
          writeTotals(totals);
        }
        hasKeyRow = keys.next();
      } while (hasKeyRow && !keys.startsWord);
      if (wordLength > 0 && aggregation.keeps(countInAll, documentsInAll)) {
        words++;
        return true;
      }
    }
    return false;
  }

  private void takeGroup() {
    if (group.length < keys.groupRoom()) {
      group = withRoom(group, keys.groupRoom());
    }
    groupLength = keys.getGroup(group);
  }

  private void writeTotals(OutputStream lines) throws IOException {
    takeGroup();
    String name = new String(group, 0, groupLength, UTF_8);
    lines.write(
        (GroupNames.escape(name).replace(GroupNames.SEPARATOR, '\t')
                + "\t"
                + keys.count
                + "\t"
                + keys.documents
                + "\n")
            .getBytes(UTF_8));
  }

  /** Each word with its count in all groups, to read in place of the rows. */
  public CountCursor sums() {
    return new CountCursor() {
      private ByteBuffer key = keyBuffer(new byte[0], 64);

      @Override
      public boolean next() throws IOException {
        if (!nextWord(false)) {
          return false;
        }
        key = CountCursor.withRoom(key, wordLength);
        System.arraycopy(word, 0, key.array(), 0, wordLength);
        show(key, wordLength, countInAll);
        return true;
      }

      @Override
      public void close() throws IOException {
        Fold.this.close();
      }
    };
  }

  @Override
  public void close() throws IOException {
    try {
      held.close();
    } finally {
      cursor.close();
    }
  }
}
