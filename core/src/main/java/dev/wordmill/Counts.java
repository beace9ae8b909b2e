package dev.wordmill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wordmill.api.Api;
import dev.wordmill.api.Internal;
import dev.wordmill.count.CountSettings;
import dev.wordmill.count.Plan;
import dev.wordmill.group.Result;
import dev.wordmill.group.Rows;
import dev.wordmill.sort.SortedCounts;
import dev.wordmill.table.CountCursor;
import dev.wordmill.table.CountSink;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The result of {@link Wordmill#count}. It may be far larger than memory, and must be closed. */
@Api
public final class Counts implements Closeable {
  private final Result result;
  private final @Nullable SortedCounts sideKeys;
  private final Plan plan;
  private final Summary summary;

  Counts(Result result, @Nullable SortedCounts sideKeys, Plan plan, Summary summary) {
    this.sideKeys = sideKeys;
    this.result = result;
    this.plan = plan;
    this.summary = summary;
  }

  public Summary summary() {
    return summary;
  }

  /** The settings of the count. Those of saved counts include the rules that these were made by. */
  public CountSettings settings() {
    return plan.settings();
  }

  @Internal
  public Plan plan() {
    return plan;
  }

  /** Gives each word with its count to {@code action}, in the order of the words' UTF-8 bytes. */
  public void forEach(ObjLongConsumer<String> action) throws IOException {
    try (CountCursor cursor = cursor()) {
      while (cursor.next()) {
        action.accept(new String(cursor.key(), 0, cursor.length(), UTF_8), cursor.count());
      }
    }
  }

  /** The same as bytes, to read without a {@code String} per word. */
  public CountCursor cursor() throws IOException {
    return result.words(sorted().cursor());
  }

  /**
   * The same on all threads. Each gives its words, in order, to a sink of its own.
   *
   * @return the sinks, at least one, for the caller to combine
   */
  public <T extends CountSink> List<T> scan(Supplier<T> newSink) throws IOException {
    return sorted().scan(newSink, this::read);
  }

  /** The same in no particular order, which may spare the counts their sort. */
  @Internal
  public <T extends CountSink> List<T> scanInAnyOrder(Supplier<T> newSink) throws IOException {
    return result.scanInAnyOrder(newSink, this::read);
  }

  private void read(CountCursor range, CountSink sink) throws IOException {
    try (CountCursor words = result.words(range)) {
      while (words.next()) {
        sink.accept(words.key(), words.length(), words.count());
      }
    }
  }

  /** A row for each word and group, in the order of the words' bytes and then of the groups'. */
  @Internal
  public Rows rows() throws IOException {
    return result.rows(sorted().cursor());
  }

  /** For this library's rankings. */
  @Internal
  public Result result() {
    return result;
  }

  /** The merged keys, which with groups or documents are more than words. */
  @Internal
  public SortedCounts sorted() {
    return result.keys();
  }

  /** The figures that are no counts of words, such as pairs. Only some plans have them. */
  @Internal
  public SortedCounts sideKeys() {
    return requireNonNull(sideKeys);
  }

  /** The resources for a second count while this is open: at least three quarters of the memory. */
  @Internal
  public Resources leaveRoom(Resources all) throws IOException {
    if (sorted().heapBytes() > all.memoryBytes() / 4) {
      sorted().moveToDisk();
    }
    return all.withMemory(all.memoryBytes() - sorted().heapBytes());
  }

  /** Removes the temporary files. */
  @Override
  public void close() throws IOException {
    try {
      sorted().close();
    } finally {
      if (sideKeys != null) {
        sideKeys.close();
      }
    }
  }
}
