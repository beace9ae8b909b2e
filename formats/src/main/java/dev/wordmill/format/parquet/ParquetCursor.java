package dev.wordmill.format.parquet;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.format.values.Dates;
import dev.wordmill.format.values.Digits;
import dev.wordmill.input.Content;
import dev.wordmill.input.Unpacking;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import org.apache.parquet.VersionParser.ParsedVersion;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReaderImpl;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/** Steps through the values of one column in one row group, and gives them as text. */
final class ParquetCursor {
  private static final PrimitiveConverter UNUSED = new PrimitiveConverter() {};

  /** If no writer is named, the library allows for an old bug by keeping each page longer. */
  private static final ParsedVersion ANY_WRITER = new ParsedVersion("any", null, null);

  private static final int LONGEST_DECIMAL = 128;
  private static final LocalDateTime EPOCH = LocalDateTime.of(1970, 1, 1, 0, 0);
  private static final int JULIAN_DAY_OF_EPOCH = 2_440_588;

  private final ParquetKind kind;
  private final int scale;
  private final ColumnDescriptor descriptor;
  private final ParquetPages pages;
  private final ColumnReader reader;
  private long left;

  ParquetCursor(Content content, Unpacking unpacking, ParquetColumn column, RowGroup group)
      throws IOException {
    ColumnMetaData chunk = column.chunkIn(group);
    this.kind = column.valueKind();
    this.scale = column.scale();
    this.descriptor = column.descriptor();
    this.pages = new ParquetPages(content, unpacking, column, chunk);
    this.left = chunk.getNum_values();
    try {
      this.reader = new ColumnReaderImpl(descriptor, pages, UNUSED, ANY_WRITER);
    } catch (RuntimeException e) {
      throw explain(e);
    }
  }

  /** The list in which the next value is another element, from the outermost as 1, or else 0. */
  int repetition() {
    return left == 0 ? 0 : reader.getCurrentRepetitionLevel();
  }

  /** How many lists and maps the column is in. */
  int depth() {
    return descriptor.getMaxRepetitionLevel();
  }

  /** Takes the next value, as bytes that are yet to be checked. */
  @Nullable ByteBuffer next() throws IOException {
    int absent = descriptor.getMaxDefinitionLevel() - reader.getCurrentDefinitionLevel();
    pages.require(left-- > 0 && absent >= 0, "values that do not match its rows");
    try {
      return absent > 0 ? null : value();
    } catch (RuntimeException e) {
      throw explain(e);
    }
  }

  /** Moves on, once the last value is no longer needed: its page may go. */
  void advance() throws IOException {
    try {
      reader.consume();
    } catch (RuntimeException e) {
      throw explain(e);
    }
  }

  private @Nullable ByteBuffer value() throws BadInputException {
    if (kind == ParquetKind.TEXT || kind == ParquetKind.BYTES) {
      return reader.getBinary().toByteBuffer();
    }
    String text = written();
    return text == null ? null : ByteBuffer.wrap(text.getBytes(US_ASCII));
  }

  private @Nullable String written() throws BadInputException {
    PrimitiveTypeName stored = descriptor.getPrimitiveType().getPrimitiveTypeName();
    switch (stored) {
      case BOOLEAN:
        return Boolean.toString(reader.getBoolean());
      case FLOAT:
        return floating(Float.toString(reader.getFloat()));
      case DOUBLE:
        return floating(Double.toString(reader.getDouble()));
      case INT32:
        int small = reader.getInteger();
        return whole(kind == ParquetKind.UNSIGNED ? Integer.toUnsignedLong(small) : small);
      case INT64:
        return whole(reader.getLong());
      case INT96:
        ByteBuffer time =
            ByteBuffer.wrap(reader.getBinary().getBytes()).order(ByteOrder.LITTLE_ENDIAN);
        return Dates.of(
            EPOCH.plusNanos(time.getLong()).plusDays((long) time.getInt() - JULIAN_DAY_OF_EPOCH));
      default:
        byte[] bytes = reader.getBinary().getBytes();
        pages.require(bytes.length <= LONGEST_DECIMAL, "a number that is too long");
        return Digits.of(new BigDecimal(new BigInteger(bytes), scale));
    }
  }

  private String whole(long number) {
    if (kind == ParquetKind.DATE || kind == ParquetKind.TIMESTAMP) {
      ChronoUnit unit =
          scale == 3 ? ChronoUnit.MILLIS : scale == 6 ? ChronoUnit.MICROS : ChronoUnit.NANOS;
      return Dates.of(EPOCH.plus(number, kind == ParquetKind.DATE ? ChronoUnit.DAYS : unit));
    }
    if (kind == ParquetKind.DECIMAL) {
      return Digits.of(BigDecimal.valueOf(number, scale));
    }
    return kind == ParquetKind.UNSIGNED ? Long.toUnsignedString(number) : Long.toString(number);
  }

  /** NaN is how many programs say that a number is missing. */
  private static @Nullable String floating(String number) {
    if (number.equals("NaN")) {
      return null;
    }
    return number.endsWith("Infinity")
        ? number
        : Digits.of(new BigDecimal(number).stripTrailingZeros());
  }

  private IOException explain(RuntimeException failure) {
    return failure instanceof UncheckedIOException
        ? requireNonNull(((UncheckedIOException) failure).getCause())
        : pages.damaged("a page that cannot be decoded").causedBy(failure);
  }

  /** Gives the memory of its pages back before the row group's end. */
  void abandon() {
    pages.end();
  }

  /** Says that the row group has no more rows. */
  void end() throws BadInputException {
    pages.require(left == 0, "values that do not match its rows");
    pages.end();
  }
}
