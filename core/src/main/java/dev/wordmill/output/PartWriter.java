package dev.wordmill.output;

import dev.wordmill.fault.WordmillException;
import dev.wordmill.group.Fold;
import dev.wordmill.group.PartLines;
import dev.wordmill.group.Result;
import dev.wordmill.input.ResultFolder;
import dev.wordmill.sort.KeyRange;
import dev.wordmill.sort.SortedCounts;
import dev.wordmill.storage.Failures;
import dev.wordmill.storage.Location;
import dev.wordmill.table.CountCursor;
import dev.wordmill.work.Workers;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Merges, formats and writes the parts of a result, on all threads. */
public final class PartWriter {
  private final Result result;
  private final SortedCounts counts;
  private final OutputSettings settings;
  private final OutputFolder out;
  private final List<KeyRange> ranges;
  private final List<Part> parts = new ArrayList<>();
  private @Nullable OutputStream totals;
  private final AtomicLong words = new AtomicLong();

  private PartWriter(Result result, OutputSettings settings, OutputFolder out) throws IOException {
    this.result = result;
    this.counts = result.keys();
    this.settings = settings;
    this.out = out;
    this.ranges = counts.ranges();
  }

  /**
   * Writes the result into {@code staged}, the place that {@code out} gave. Returns the number of
   * different words.
   */
  public static long write(
      Result result, OutputSettings settings, OutputFolder out, Location staged)
      throws IOException {
    PartWriter writer = new PartWriter(result, settings, out);
    try {
      staged.makeFolder();

    } catch (IOException e) {
      throw Failures.cannot("write", out, e);
    }
    for (int part = 0; part < settings.reducers(); part++) {
      writer.parts.add(new Part(staged.child(settings.partName(part)), settings.codec()));
    }
    try {
      if (result.aggregation().columns().hasGroups()) {
        writer.writeRangesAndTotals(staged.child(ResultFolder.GROUP_TOTALS));
      } else {
        writer.writeRanges();
      }
    } finally {
      writer.parts.forEach(Part::discard);
    }
    return writer.words.get();
  }

  private void writeRangesAndTotals(Location file) throws IOException {
    try (OutputStream lines = new BufferedOutputStream(file.create())) {
      totals = lines;
      writeRanges();
      // Java 8's close swallows a failure to flush.
      lines.flush();
    } catch (WordmillException | InterruptedIOException e) {
      throw e;
    } catch (IOException e) {
      throw Failures.cannot("write", out, e);
    }
    file.sync();
  }

  private void writeRanges() throws IOException {
    // Each thread makes its own buffer, so that no two share a cache line.
    LineBuffer[] buffers = new LineBuffer[counts.threads()];
    Workers.forEach(
        ranges.size(),
        counts.threads(),
        (thread, range) -> {
          if (buffers[thread] == null) {
            int prefixLength =
                result.aggregation().hasTuples() ? 0 : counts.partitioner().prefixLength();
            buffers[thread] = new LineBuffer(settings.separator(), prefixLength);
          }
          words.addAndGet(writeRange(ranges.get(range), buffers[thread]));
        },
        () -> parts.forEach(Part::abort));
  }

  /** Returns the number of different words. */
  private long writeRange(KeyRange range, LineBuffer text) throws IOException {
    if (!result.aggregation().hasTuples()) {
      return writeLines(counts.cursor(range), range, text);
    }
    Fold rows = result.fold(counts.cursor(range));
    if (totals != null) {
      rows.writeTotalsTo(totals);
    }
    writeLines(
        new PartLines(rows, result.aggregation().columns(), settings.separator()), range, text);
    return rows.words();
  }

  private long writeLines(CountCursor lines, KeyRange range, LineBuffer text) throws IOException {
    int bufferBytes = counts.budget().outputBytes();
    long written = 0;
    try (CountCursor cursor = lines) {
      while (cursor.next()) {
        text.add(cursor);
        written++;
        if (text.length() >= bufferBytes) {
          flush(range, text, false);
        }
      }
    }
    flush(range, text, true);
    return written;
  }

  private void flush(KeyRange range, LineBuffer text, boolean endsRange) throws IOException {
    Part part = parts.get(range.part());
    boolean endsPart = endsRange && range.endsPart();
    try {
      part.append(range.indexInPart(), text.bytes(), text.length(), endsRange, endsPart);
    } catch (IOException e) {
      throw Failures.cannot("write", out, e);
    }
    text.clear();
  }
}
