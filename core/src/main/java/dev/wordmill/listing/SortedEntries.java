package dev.wordmill.listing;

import dev.wordmill.storage.Entries;
import dev.wordmill.storage.ReadablePath;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/**
 * The entries of a folder by name, so that every run meets them in one order.
 *
 * <p>A local disk lists in any order, so the whole folder is read first. Of a very large one only
 * the names are kept, packed into sorted runs that are then merged. HDFS and object stores list by
 * name already, apart from small differences, such as a page's folders coming after its files. A
 * window that slides over their listing evens those out, and keeps the status of each entry, which
 * would cost a request to fetch again.
 */
final class SortedEntries implements Entries<ReadablePath> {
  /** The size of the window, and of a run. */
  private static final int MOST_HELD = 50_000;

  /** No name holds this. */
  private static final String SEPARATOR = "/";

  private final ReadablePath folder;
  private final Entries<? extends ReadablePath> entries;
  private final PriorityQueue<Named> queue =
      new PriorityQueue<>((one, other) -> one.name.compareTo(other.name));
  private final List<String> run = new ArrayList<>();
  private boolean hasEnded;

  SortedEntries(ReadablePath folder) throws IOException {
    this.folder = folder;
    this.entries = folder.list();
  }

  @Override
  public @Nullable ReadablePath next() throws IOException {
    while (!hasEnded && (queue.size() < MOST_HELD || !folder.isRemote())) {
      readEntry();
    }
    Named first = queue.poll();
    if (first == null) {
      return null;
    }
    if (first.restOfRun != null) {
      queueNextOf(first.restOfRun);
    }
    return first.place != null ? first.place : folder.child(first.name);
  }

  private void readEntry() throws IOException {
    ReadablePath entry = entries.next();
    hasEnded = entry == null;
    if (entry != null) {
      String name = entry.name();
      if (queue.size() < MOST_HELD || mayBeMisread(name)) {
        queue.add(new Named(name, entry, null));
      } else {
        run.add(name);
      }
    }
    if (hasEnded || run.size() == MOST_HELD) {
      Collections.sort(run);
      queueNextOf(new StringTokenizer(String.join(SEPARATOR, run), SEPARATOR));
      run.clear();
    }
  }

  /** A name that the locale cannot decode does not lead back to its file. */
  private static boolean mayBeMisread(String name) {
    return name.indexOf('\uFFFD') >= 0 || name.indexOf('?') >= 0;
  }

  private void queueNextOf(StringTokenizer names) {
    if (names.hasMoreTokens()) {
      queue.add(new Named(names.nextToken(), null, names));
    }
  }

  @Override
  public void close() throws IOException {
    entries.close();
  }

  /** An entry as it was listed, or the next name of a run. */
  private static final class Named {
    final String name;
    final @Nullable ReadablePath place;
    final @Nullable StringTokenizer restOfRun;

    Named(String name, @Nullable ReadablePath place, @Nullable StringTokenizer restOfRun) {
      this.name = name;
      this.place = place;
      this.restOfRun = restOfRun;
    }
  }
}
