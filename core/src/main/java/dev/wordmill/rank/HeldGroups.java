package dev.wordmill.rank;

import dev.wordmill.Counts;
import dev.wordmill.Resources;
import dev.wordmill.group.GroupTotals;
import dev.wordmill.group.Result;
import dev.wordmill.group.Rows;
import dev.wordmill.input.NaturalOrder;
import dev.wordmill.sort.SortedCounts;
import dev.wordmill.table.CountCursor;
import dev.wordmill.work.UnsignedBytes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The rows of a count as they are merged, for groups that are few enough to look up in memory. */
final class HeldGroups implements RowSource.AsCounted {
  /** A group, and what each thread may keep for it. */
  private static final int GROUP_BYTES = 144;

  private static final int BYTES_PER_THREAD = 64;

  private final SortedCounts keys;
  private final Function<CountCursor, Rows> reader;
  private final Result result;
  private final GroupIndex index;
  private final List<Group> natural;
  private final AtomicLong words = new AtomicLong();

  private HeldGroups(Result result, Function<CountCursor, Rows> reader, List<Group> byBytes) {
    this.keys = result.keys();
    this.result = result;
    this.reader = reader;
    this.index = new GroupIndex(byBytes);
    SortedMap<byte[], Group> inOrder = new TreeMap<>(UnsignedBytes::compare);
    byBytes.forEach(group -> inOrder.put(NaturalOrder.keyOf(group.utf8, group.utf8.length), group));
    this.natural = new ArrayList<>(inOrder.values());
    for (int i = 0; i < natural.size(); i++) {
      natural.get(i).index = i;
    }
  }

  /** All groups as one. */
  static HeldGroups whole(Counts counts) {
    Result result = counts.result();
    Function<CountCursor, Rows> reader =
        result.aggregation().columns().hasGroups()
            ? range -> Rows.of(result.words(range))
            : result::rows;
    return new HeldGroups(result, reader, Collections.singletonList(Group.whole(counts.summary())));
  }

  /** Null if the groups take more than so many bytes. */
  static @Nullable HeldGroups load(Counts counts, long mostBytes) throws IOException {
    if (!counts.result().aggregation().columns().hasGroups()) {
      return whole(counts);
    }
    List<Group> groups = new ArrayList<>();
    long bytes = 0;
    try (Rows totals = new GroupTotals(counts.sorted().cursor())) {
      while (totals.next()) {
        bytes +=
            GROUP_BYTES
                + 2L * totals.groupLength()
                + (long) BYTES_PER_THREAD * counts.sorted().threads();
        if (bytes > mostBytes) {
          return null;
        }
        groups.add(Group.of(totals));
      }
    }
    return new HeldGroups(counts.result(), counts.result()::rows, groups);
  }

  @Override
  public List<Group> heldGroups() {
    return natural;
  }

  @Override
  public void forEach(Sink sink) throws IOException {
    for (Group group : natural) {
      sink.group(group);
    }
    words.set(0);
    read(keys.cursor(), sink);
  }

  @Override
  public <T extends Sink> List<T> scan(Supplier<T> newSink) throws IOException {
    words.set(0);
    return result.scanInAnyOrder(newSink, this::read);
  }

  private void read(CountCursor range, Sink sink) throws IOException {
    try (Rows rows = reader.apply(range)) {
      while (rows.next()) {
        sink.row(groupOf(rows), rows);
      }
      words.addAndGet(rows.words());
    }
  }

  /** Every row's group has totals, so the search cannot miss. */
  private Group groupOf(Rows row) {
    return natural.size() == 1 ? natural.get(0) : index.find(row.group(), row.groupLength());
  }

  @Override
  public int threads() {
    return keys.threads();
  }

  @Override
  public long groupsWithWords() {
    return natural.stream().filter(group -> group.words() > 0).count();
  }

  @Override
  public long words() {
    return words.get();
  }

  @Override
  public long makeRoom(Resources resources) throws IOException {
    return RowSource.makeRoom(resources, keys);
  }
}
