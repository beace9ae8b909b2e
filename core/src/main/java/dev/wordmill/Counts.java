package dev.wordmill;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.sort.SortedCounts;
import dev.wordmill.table.CountCursor;
import java.io.Closeable;
import java.io.IOException;
import java.util.function.ObjLongConsumer;

/** The result of {@link Wordmill#count}. It may be far larger than memory, and must be closed. */
public final class Counts implements Closeable {
  private final SortedCounts sorted;
  private final Summary summary;

  Counts(SortedCounts sorted, Summary summary) {
    this.sorted = sorted;
    this.summary = summary;
  }

  public Summary summary() {
    return summary;
  }

  /** Gives each word with its count to {@code action}, in the order of the words' UTF-8 bytes. */
  public void forEach(ObjLongConsumer<String> action) throws IOException {
    try (CountCursor cursor = sorted.cursor()) {
      while (cursor.next()) {
        action.accept(new String(cursor.key(), 0, cursor.length(), UTF_8), cursor.count());
      }
    }
  }

  /** The same as bytes, to read without a {@code String} per word, or on all threads. */
  public SortedCounts sorted() {
    return sorted;
  }

  /** Removes the temporary files. */
  @Override
  public void close() throws IOException {
    sorted.close();
  }
}
