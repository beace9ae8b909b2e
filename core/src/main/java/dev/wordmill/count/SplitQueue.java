package dev.wordmill.count;

import dev.wordmill.input.BadInputException;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.input.InputFile;
import dev.wordmill.input.InputListing;
import dev.wordmill.input.Split;
import dev.wordmill.input.TextFormat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Hands out the splits of a listing in order. When none is left, idle threads join those still in a
 * pipe or a compressed file: one decompresses a chunk while the others count theirs.
 */
final class SplitQueue {
  private final InputListing.Files files;
  private final TextFormat format;
  private final long splitBytes;
  private final boolean canShare;
  private final Function<Split, ChunkReader> newReader;
  private final List<Task> shared = new ArrayList<>();

  private @Nullable InputFile current;
  private long position;
  private long handedOut;
  private int helpers;
  private volatile boolean stopped;
  private volatile long firstBadTask = Long.MAX_VALUE;
  private @Nullable BadInputException firstFault;

  SplitQueue(
      InputListing.Files files,
      CountSettings settings,
      long splitBytes,
      Function<Split, ChunkReader> newReader) {
    this.files = files;
    this.format = settings.format();
    this.splitBytes = splitBytes;
    this.canShare = Counter.canShareReaders(settings);
    this.newReader = newReader;
  }

  /** Counts splits until none is left. Returns false if the count has been stopped. */
  boolean drainInto(Counter counter) throws IOException {
    for (Task task = next(); task != null; task = next()) {
      perform(task, counter);
    }
    return !stopped;
  }

  private void perform(Task task, Counter counter) throws IOException {
    try (ChunkReader reader = task.reader) {
      // Earlier splits go on, so that the fault reported is the first in the file.
      counter.count(reader, () -> stopped && (reader.isWholeFile() || task.number > firstBadTask));
    } catch (BadInputException e) {
      record(task, e);
      throw e;
    } finally {
      unshare(task);
    }
  }

  private synchronized @Nullable Task next() throws IOException {
    if (stopped) {
      return null;
    }
    InputFile file = current != null ? current : files.next();
    if (file == null) {
      return shared.isEmpty() ? null : shared.get(helpers++ % shared.size());
    }
    long start = position;
    boolean isLast = !file.isSplittable(format) || file.size() - start <= splitBytes;
    current = isLast ? null : file;
    position = isLast ? 0 : start + splitBytes;
    Split split = new Split(file, start, isLast ? Long.MAX_VALUE : position);
    Task task = new Task(handedOut++, newReader.apply(split));
    if (canShare && !file.isSplittable(format)) {
      shared.add(task);
    }
    return task;
  }

  private synchronized void unshare(Task task) {
    shared.remove(task);
  }

  private synchronized void record(Task task, BadInputException fault) {
    if (firstFault == null
        || task.number < firstBadTask
        || (task.number == firstBadTask && fault.offset() < firstFault.offset())) {
      firstFault = fault;
      firstBadTask = task.number;
    }
    stopped = true;
  }

  /** The earliest fault that any thread has met in the input. */
  synchronized BadInputException earliestOr(BadInputException fault) {
    return firstFault != null ? firstFault : fault;
  }

  void stop() {
    stopped = true;
  }

  private static final class Task {
    final long number;
    final ChunkReader reader;

    Task(long number, ChunkReader reader) {
      this.number = number;
      this.reader = reader;
    }
  }
}
