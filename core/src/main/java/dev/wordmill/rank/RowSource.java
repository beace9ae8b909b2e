package dev.wordmill.rank;

import static java.util.Objects.requireNonNull;

import dev.wordmill.Counts;
import dev.wordmill.Resources;
import dev.wordmill.group.Rows;
import dev.wordmill.sort.SortedCounts;
import java.io.Closeable;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The rows of a count, each with its {@link Group}. They can be read any number of times. */
interface RowSource extends Closeable {
  /** The rows of each group, with the groups in memory if an eighth of it holds them. */
  static AsCounted byGroup(Counts counts, Resources resources) throws IOException {
    AsCounted held = HeldGroups.load(counts, resources.memoryBytes() / 8);
    return held != null ? held : SortedByGroup.of(counts, resources);
  }

  /** All groups in natural order, or null if they are too many to hold. */
  @Nullable List<Group> heldGroups();

  /** Gives each group, in natural order, at some time before its rows. */
  void forEach(Sink sink) throws IOException;

  /**
   * Gives only the rows of held groups, on up to {@link #threads}. Words come in any order, but the
   * rows of one word come together.
   */
  default <T extends Sink> List<T> scan(Supplier<T> newSink) throws IOException {
    T sink = newSink.get();
    forEach(sink);
    return Collections.singletonList(sink);
  }

  default int threads() {
    return 1;
  }

  default long groups() {
    return requireNonNull(heldGroups()).size();
  }

  /** The different words, once the rows have been read. */
  long words();

  /** Moves large counts to disk, and returns how much of the memory a sort may take. */
  long makeRoom(Resources resources) throws IOException;

  /** The same for any counts. */
  static long makeRoom(Resources resources, SortedCounts... sources) throws IOException {
    long memory = resources.memoryBytes();
    long free = memory;
    for (SortedCounts source : sources) {
      if (source.heapBytes() > memory / 2 / sources.length) {
        source.moveToDisk();
      }
      free -= source.heapBytes() + source.cursorBytes();
    }
    // The rest is for held groups.
    return Math.max(memory / 8, free - free / 4);
  }

  @Override
  default void close() throws IOException {}

  /** A source whose groups are those of the count. */
  interface AsCounted extends RowSource {
    /** The groups in which a word was read. */
    long groupsWithWords();
  }

  /** Takes rows. */
  @FunctionalInterface
  interface Sink {
    default void group(Group group) throws IOException {}

    void row(Group group, Rows row) throws IOException;
  }
}
