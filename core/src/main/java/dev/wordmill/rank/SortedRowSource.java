package dev.wordmill.rank;

import dev.wordmill.Resources;
import dev.wordmill.sort.SortedCounts;
import dev.wordmill.sort.Sorter;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows that come from a sort of their own, so that any number of groups fits in the memory. */
abstract class SortedRowSource implements RowSource {
  final Sorter sorter;
  @Nullable SortedCounts sorted;
  long groups;
  long words;

  private final long memoryBytes;

  /** Takes half of the free memory, and leaves half for a ranking. */
  SortedRowSource(long freeBytes, Resources resources) throws IOException {
    memoryBytes = freeBytes / 2;
    sorter = new Sorter(memoryBytes, resources.tempDir());
  }

  @Override
  public @Nullable List<Group> heldGroups() {
    return null;
  }

  @Override
  public long groups() {
    return groups;
  }

  @Override
  public long words() {
    return words;
  }

  @Override
  public long makeRoom(Resources resources) {
    return memoryBytes;
  }

  @Override
  public void close() throws IOException {
    sorter.close();
  }
}
