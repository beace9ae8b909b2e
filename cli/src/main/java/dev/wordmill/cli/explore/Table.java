package dev.wordmill.cli.explore;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wordmill.Summary;
import dev.wordmill.cli.results.Matches;
import dev.wordmill.cli.results.Sheet;
import dev.wordmill.context.Place;
import dev.wordmill.rank.Visitor;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A command's result with its rows in a temporary file, to be read any number of times.
 *
 * @param shape the result without its rows
 * @param totals those of the sheet, and what else the page shows
 * @param hasPlaces whether the rows are matches
 */
record Table(Sheet shape, Map<String, Long> totals, boolean hasPlaces, long size, Path file) {
  /** One row. Its rank is its place in the table, from 1, and only a match has a place. */
  record Row(long rank, List<@Nullable Object> cells, @Nullable Place place) {}

  static Table write(Sheet sheet, Summary read, Path file) throws IOException {
    return write(sheet, file, null).withTotal("documents", read.documents());
  }

  static Table write(Matches matches, Matches.Layout layout, Path file) throws IOException {
    AtomicReference<Place> last = new AtomicReference<>();
    Matches noted =
        sink ->
            matches.forEach(
                match -> {
                  last.set(match.place());
                  sink.accept(match);
                });
    return write(noted.sheet(layout), file, last);
  }

  private static Table write(Sheet sheet, Path file, @Nullable AtomicReference<Place> ofRow)
      throws IOException {
    AtomicLong size = new AtomicLong();
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      sheet
          .rows()
          .forEach(
              cells -> {
                stopIfAbandoned();
                for (int i = 0; i < cells.size(); i++) {
                  writeCell(cells.get(i), out);
                }
                if (ofRow != null) {
                  Place place = requireNonNull(ofRow.get());
                  out.writeLong(place.block());
                  out.writeInt(place.start());
                  out.writeInt(place.end());
                }
                size.incrementAndGet();
              });
    }
    Map<String, Long> totals = new LinkedHashMap<>();
    sheet.totals().forEach(total -> totals.put(total.key(), total.value()));
    // The sheet's own rows would keep the whole count in memory.
    return new Table(sheet.withRows(visitor -> {}), totals, ofRow != null, size.get(), file);
  }

  private static void writeCell(@Nullable Object cell, DataOutput out) throws IOException {
    if (cell instanceof String text) {
      byte[] bytes = text.getBytes(UTF_8);
      out.writeByte('T');
      out.writeInt(bytes.length);
      out.write(bytes);
    } else if (cell instanceof Long count) {
      out.writeByte('L');
      out.writeLong(count);
    } else if (cell instanceof Double figure) {
      out.writeByte('D');
      out.writeDouble(figure);
    } else {
      out.writeByte('-');
    }
  }

  private static @Nullable Object readCell(DataInputStream in) throws IOException {
    return switch (in.readByte()) {
      case 'T' -> new String(in.readNBytes(in.readInt()), UTF_8);
      case 'L' -> Long.valueOf(in.readLong());
      case 'D' -> Double.valueOf(in.readDouble());
      default -> null;
    };
  }

  private static void stopIfAbandoned() throws InterruptedIOException {
    if (Thread.currentThread().isInterrupted()) {
      throw new InterruptedIOException("interrupted");
    }
  }

  Table withTotal(String key, long value) {
    Map<String, Long> more = new LinkedHashMap<>(totals);
    more.put(key, value);
    return new Table(shape, more, hasPlaces, size, file);
  }

  /** Gives the first {@code limit} rows. */
  void forEach(long limit, Visitor<Row> visitor) throws IOException {
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      for (long rank = 1; rank <= Math.min(size, limit); rank++) {
        stopIfAbandoned();
        List<@Nullable Object> cells = new ArrayList<>();
        while (cells.size() < shape.columns().size()) {
          cells.add(readCell(in));
        }
        Place place = hasPlaces ? new Place(in.readLong(), in.readInt(), in.readInt()) : null;
        visitor.visit(new Row(rank, cells, place));
      }
    }
  }

  /** The result as its command has it. */
  Sheet sheet() {
    return shape.withRows(visitor -> forEach(size, row -> visitor.visit(row.cells())));
  }
}
