package dev.wordmill.rank;

import static java.util.Objects.requireNonNull;

import dev.wordmill.Resources;
import dev.wordmill.group.Rows;
import dev.wordmill.sort.SortedCounts;
import dev.wordmill.sort.Sorter;
import dev.wordmill.table.CountCursor;
import dev.wordmill.table.TupleKey;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Selects any number of words of any number of groups by sorting all, on disk if need be. */
final class SelectionBySorting implements Selection, RowSource.Sink {
  private final SortKey key = new SortKey();
  private final Scorer scorer;
  private final long limit;
  private final Sorter sorter;
  private @Nullable SortedCounts sorted;
  private long size;
  private int figures;

  private SelectionBySorting(Scorer scorer, long limit, Sorter sorter) {
    this.scorer = scorer;
    this.limit = limit;
    this.sorter = sorter;
  }

  static Selection of(RowSource rows, Scorer scorer, long limit, Resources resources)
      throws IOException {
    Sorter sorter = new Sorter(rows.makeRoom(resources), resources.tempDir());
    try {
      SelectionBySorting all = new SelectionBySorting(scorer, limit, sorter);
      rows.forEach(all);
      // Not left to forEach, which may be called again: a sort that has failed cannot be repeated.
      all.sorted = sorter.sort();
      return all;
    } catch (IOException | RuntimeException e) {
      sorter.close();
      throw e;
    }
  }

  @Override
  public void group(Group group) throws IOException {
    group.offered = 0;
    sorter.add(key.ofTotals(group), 0);
  }

  @Override
  public void row(Group group, Rows row) throws IOException {
    long score = scorer.score(group, row);
    if (score != Scorer.LEFT_OUT) {
      size += ++group.offered <= limit ? 1 : 0;
      TupleKey ranked =
          key.ofRow(group.utf8, group.utf8.length)
              .descending(score)
              .descending(row.count())
              .string(row.word(), 0, row.wordLength());
      long[] carried = scorer.carried(row);
      figures = carried.length;
      for (int i = 1; i < figures; i++) {
        ranked.number(carried[i]);
      }
      sorter.add(ranked, carried[0]);
    }
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public void forEach(Selection.Sink sink) throws IOException {
    Group group = null;
    long given = 0;
    try (CountCursor cursor = requireNonNull(sorted).cursor()) {
      while (cursor.next()) {
        TupleKey.Reader reader = new TupleKey.Reader(cursor);
        Group next = SortKey.readStart(reader);
        if (next != null) {
          endGroup(group, sink);
          group = next;
          given = 0;
        } else if (given++ < limit) {
          sink.word(requireNonNull(group), candidate(reader, cursor.count()));
        }
      }
    }
    endGroup(group, sink);
  }

  private Candidate candidate(TupleKey.Reader key, long firstFigure) {
    long score = key.descending();
    long count = key.descending();
    byte[] word = key.utf8();
    long[] carried = new long[figures];
    carried[0] = firstFigure;
    for (int i = 1; i < figures; i++) {
      carried[i] = key.number();
    }
    return new Candidate(word, score, count, carried);
  }

  private static void endGroup(@Nullable Group group, Selection.Sink sink) throws IOException {
    if (group != null) {
      sink.endGroup(group);
    }
  }

  @Override
  public void close() throws IOException {
    sorter.close();
  }
}
