package dev.wordmill.format.counts;

import dev.wordmill.fault.Remedy;
import dev.wordmill.input.Chunk;
import dev.wordmill.input.ChunkReader;
import dev.wordmill.input.Content;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.Format;
import dev.wordmill.records.Lines;
import dev.wordmill.records.Reading;
import dev.wordmill.records.Statistic;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Saved counts in a part that Spark's CSV writer has made, with or without a header. Spark puts a
 * backslash before a quote inside a cell, unless it is told to double the quote.
 */
public final class SparkCounts implements Format {
  private static final String SEPARATORS = "\t,;|";

  @Override
  public void read(Content content, Reading reading) throws IOException {
    Chunk chunk = reading.scratch();
    ChunkReader chunks = new ChunkReader(content, ChunkReader.Unit.COUNT_LINE, chunk);
    Part part = new Part(content, reading);
    reading.commit();
    while (chunks.next(chunk)) {
      part.read(chunk, reading);
    }
    reading.report().add(Statistic.DOCUMENTS, 1);
  }

  private static final class Part extends Lines {
    private final Content content;
    private final Reading reading;
    private final List<ByteBuffer> cells = new ArrayList<>();
    private CountColumns.@Nullable Entries entries;
    private byte separator;

    Part(Content content, Reading reading) {
      this.content = content;
      this.reading = reading;
    }

    @Override
    protected void readLine(byte[] bytes, int start, int end, boolean hasLineEnd)
        throws IOException, BadRecord {
      if (start == end) {
        return;
      }
      if (!hasLineEnd) {
        throw new BadRecord(CountLines.CUT_PART, Remedy.NONE);
      }
      if (entries == null) {
        separator = lastSeparator(bytes, start, end);
      }
      cells.clear();
      for (int at = start; at <= end; at++) {
        at = addCell(bytes, at, end);
      }
      if (entries == null) {
        CountColumns header = CountCells.ofHeader(Cells.names(cells));
        CountColumns columns = header != null ? header : CountColumns.PLAIN;
        entries = columns.open(reading, content.file(), content.file());
        if (header != null) {
          return;
        }
      }
      entries.add(cells);
    }

    /** A word may hold any of the separators, but the count after it holds none. */
    private static byte lastSeparator(byte[] bytes, int start, int end) {
      int at = end - 1;
      while (at >= start && SEPARATORS.indexOf(bytes[at]) < 0) {
        at--;
      }
      return at < start ? (byte) ',' : bytes[at];
    }

    /** Adds the cell that starts here, and returns where it ends. */
    private int addCell(byte[] bytes, int start, int lineEnd) {
      if (start < lineEnd && bytes[start] == '"') {
        int end = addQuoted(bytes, start, lineEnd, '\\');
        end = end >= 0 ? end : addQuoted(bytes, start, lineEnd, '"');
        if (end >= 0) {
          return end;
        }
      }
      int end = start;
      while (end < lineEnd && bytes[end] != separator) {
        end++;
      }
      cells.add(ByteBuffer.wrap(bytes, start, end - start));
      return end;
    }

    /** The same for a cell in quotes. Returns -1 if, with this escape, they do not enclose it. */
    private int addQuoted(byte[] bytes, int open, int lineEnd, char escape) {
      ByteArrayOutputStream text = new ByteArrayOutputStream();
      for (int at = open + 1; at < lineEnd; at++) {
        byte next = at + 1 < lineEnd ? bytes[at + 1] : separator;
        if (bytes[at] == escape && (next == '"' || next == escape)) {
          text.write(bytes[++at]);
        } else if (bytes[at] != '"') {
          text.write(bytes[at]);
        } else if (next == separator) {
          cells.add(ByteBuffer.wrap(text.toByteArray()));
          return at + 1;
        } else {
          break;
        }
      }
      return -1;
    }
  }
}
