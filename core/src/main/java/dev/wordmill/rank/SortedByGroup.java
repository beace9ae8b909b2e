package dev.wordmill.rank;

import static java.util.Objects.requireNonNull;

import dev.wordmill.Counts;
import dev.wordmill.Resources;
import dev.wordmill.group.GroupTotals;
import dev.wordmill.group.Rows;
import dev.wordmill.table.CountCursor;
import dev.wordmill.table.TupleKey;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The rows of any number of groups, sorted again so that each group's follow its totals. */
final class SortedByGroup extends SortedRowSource implements RowSource.AsCounted {
  private long groupsWithWords;

  private SortedByGroup(Counts counts, Resources resources) throws IOException {
    super(RowSource.makeRoom(resources, counts.sorted()), resources);
  }

  static SortedByGroup of(Counts counts, Resources resources) throws IOException {
    SortedByGroup source = new SortedByGroup(counts, resources);
    try {
      source.sort(counts);
      return source;
    } catch (IOException | RuntimeException e) {
      source.close();
      throw e;
    }
  }

  private void sort(Counts counts) throws IOException {
    SortKey key = new SortKey();
    try (Rows totals = new GroupTotals(counts.sorted().cursor())) {
      for (; totals.next(); groups++) {
        groupsWithWords += totals.count() > 0 ? 1 : 0;
        sorter.add(key.ofTotals(Group.of(totals)), 0);
      }
    }
    try (Rows rows = counts.rows()) {
      while (rows.next()) {
        sorter.add(
            key.ofRow(rows.group(), rows.groupLength())
                .number(rows.documents())
                .number(rows.countInAll())
                .number(rows.documentsInAll())
                .number(rows.groupsWithWord())
                .raw(rows.word(), rows.wordLength()),
            rows.count());
      }
      words = rows.words();
    }
    sorted = sorter.sort();
  }

  @Override
  public long groupsWithWords() {
    return groupsWithWords;
  }

  /** A group's rows come right after it, in no order of their own. */
  @Override
  public void forEach(Sink sink) throws IOException {
    try (SortedRows rows = new SortedRows(requireNonNull(sorted).cursor(), sink)) {
      while (rows.next()) {
        sink.row(requireNonNull(rows.current), rows);
      }
    }
  }

  /** Tells the sink of each group that it passes. */
  private static final class SortedRows extends Rows {
    private final CountCursor cursor;
    private final Sink sink;
    @Nullable Group current;

    SortedRows(CountCursor cursor, Sink sink) {
      this.cursor = cursor;
      this.sink = sink;
    }

    @Override
    public boolean next() throws IOException {
      while (cursor.next()) {
        TupleKey.Reader key = new TupleKey.Reader(cursor);
        Group next = SortKey.readStart(key);
        if (next == null) {
          documents = key.number();
          countInAll = key.number();
          documentsInAll = key.number();
          groupsWithWord = key.number();
          word = key.rest();
          wordLength = word.length;
          count = cursor.count();
          return true;
        }
        current = next;
        group = next.utf8;
        groupLength = group.length;
        sink.group(next);
      }
      return false;
    }

    @Override
    public void close() throws IOException {
      cursor.close();
    }
  }
}
