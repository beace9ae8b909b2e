package dev.wordmill.format.parquet;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.airlift.compress.snappy.SnappyCompressor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import org.apache.commons.io.output.CountingOutputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.values.ValuesWriter;
import org.apache.parquet.column.values.plain.PlainValuesWriter;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridValuesWriter;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.StringType;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.Util;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;

/**
 * Writes a flat table as Parquet, to a stream. Only one small row group is held at a time, and each
 * of its columns becomes one page. The library encodes the values and the structures; its own file
 * writer needs Hadoop.
 */
public final class ParquetWriter {
  /** The footer has the names of the columns under this key, joined by commas. */
  public static final String COLUMNS_KEY = "wordmill.columns";

  private static final byte[] MAGIC = "PAR1".getBytes(US_ASCII);
  private static final int GROUP_BYTES = 4 << 20;
  private static final int FIRST_SLAB_BYTES = 1 << 10;

  /** What a column holds, unless a cell is null. */
  public enum Kind {
    STRING(Type.BYTE_ARRAY),
    LONG(Type.INT64),
    DOUBLE(Type.DOUBLE);

    private final Type stored;

    Kind(Type stored) {
      this.stored = stored;
    }
  }

  private final CountingOutputStream out;
  private final List<Column> columns = new ArrayList<>();
  private final List<RowGroup> groups = new ArrayList<>();
  private final SnappyCompressor snappy = new SnappyCompressor();
  private int rowsHeld;
  private long rows;

  /** Starts a file with these columns, in the order of the map. */
  public ParquetWriter(Map<String, Kind> kindsByName, OutputStream out) throws IOException {
    this.out = new CountingOutputStream(out);
    kindsByName.forEach((name, kind) -> columns.add(new Column(name, kind)));
    this.out.write(MAGIC);
  }

  /** Adds a row, which has a cell for each column. */
  public void add(List<@Nullable Object> row) throws IOException {
    long held = 0;
    for (int i = 0; i < columns.size(); i++) {
      columns.get(i).add(row.get(i));
      held += columns.get(i).values.getBufferedSize();
    }
    rowsHeld++;
    if (held >= GROUP_BYTES) {
      writeGroup();
    }
  }

  private void writeGroup() throws IOException {
    List<ColumnChunk> chunks = new ArrayList<>();
    long plainBytes = 0;
    for (Column column : columns) {
      ColumnMetaData page = writePage(column);
      chunks.add(new ColumnChunk(0).setMeta_data(page));
      plainBytes += page.getTotal_uncompressed_size();
    }
    groups.add(new RowGroup(chunks, plainBytes, rowsHeld));
    rows += rowsHeld;
    rowsHeld = 0;
  }

  private ColumnMetaData writePage(Column column) throws IOException {
    byte[] plain = column.takePage();
    byte[] stored = new byte[snappy.maxCompressedLength(plain.length)];
    int length = snappy.compress(plain, 0, plain.length, stored, 0, stored.length);
    CRC32 checksum = new CRC32();
    checksum.update(stored, 0, length);
    long start = out.getByteCount();
    Util.writePageHeader(
        new PageHeader(PageType.DATA_PAGE, plain.length, length)
            .setCrc((int) checksum.getValue())
            .setData_page_header(
                new DataPageHeader(rowsHeld, Encoding.PLAIN, Encoding.RLE, Encoding.RLE)),
        out);
    long headerBytes = out.getByteCount() - start;
    out.write(stored, 0, length);
    return new ColumnMetaData(
        column.kind.stored,
        Arrays.asList(Encoding.PLAIN, Encoding.RLE),
        Collections.singletonList(column.name),
        CompressionCodec.SNAPPY,
        rowsHeld,
        headerBytes + plain.length,
        headerBytes + length,
        start);
  }

  /** Writes the last rows and the footer, and leaves the stream open. */
  public void finish() throws IOException {
    if (rowsHeld > 0) {
      writeGroup();
    }
    List<SchemaElement> schema = new ArrayList<>();
    List<String> names = new ArrayList<>();
    schema.add(new SchemaElement("schema").setNum_children(columns.size()));
    for (Column column : columns) {
      schema.add(column.schema());
      names.add(column.name);
    }
    FileMetaData footer = new FileMetaData(1, schema, rows, groups);
    footer.addToKey_value_metadata(new KeyValue(COLUMNS_KEY).setValue(String.join(",", names)));
    // Readers parse this form, to allow for the faults of known writers.
    footer.setCreated_by("wordmill version " + version());
    long start = out.getByteCount();
    Util.writeFileMetaData(footer, out);
    int length = (int) (out.getByteCount() - start);
    out.write(ByteBuffer.allocate(4).order(ByteOrder.LITTLE_ENDIAN).putInt(length).array());
    out.write(MAGIC);
  }

  private static String version() {
    String version = ParquetWriter.class.getPackage().getImplementationVersion();
    return version != null ? version : "0.0.0";
  }

  private static final class Column {
    final String name;
    final Kind kind;

    /** For each row, 1 if it has a value and 0 if not. */
    final ValuesWriter levels =
        new RunLengthBitPackingHybridValuesWriter(
            1, FIRST_SLAB_BYTES, GROUP_BYTES, HeapByteBufferAllocator.getInstance());

    final ValuesWriter values =
        new PlainValuesWriter(FIRST_SLAB_BYTES, GROUP_BYTES, HeapByteBufferAllocator.getInstance());

    Column(String name, Kind kind) {
      this.name = name;
      this.kind = kind;
    }

    void add(@Nullable Object cell) {
      levels.writeInteger(cell == null ? 0 : 1);
      if (cell == null) {
        return;
      }
      if (kind == Kind.STRING) {
        values.writeBytes(Binary.fromConstantByteArray(((String) cell).getBytes(UTF_8)));
      } else if (kind == Kind.LONG) {
        values.writeLong(((Number) cell).longValue());
      } else {
        values.writeDouble(((Number) cell).doubleValue());
      }
    }

    byte[] takePage() throws IOException {
      BytesInput page = BytesInput.concat(levels.getBytes(), values.getBytes());
      ByteArrayOutputStream bytes = new ByteArrayOutputStream((int) page.size());
      page.writeAllTo(bytes);
      levels.reset();
      values.reset();
      return bytes.toByteArray();
    }

    SchemaElement schema() {
      SchemaElement leaf =
          new SchemaElement(name)
              .setType(kind.stored)
              .setRepetition_type(FieldRepetitionType.OPTIONAL);
      return kind != Kind.STRING
          ? leaf
          : leaf.setConverted_type(ConvertedType.UTF8)
              .setLogicalType(LogicalType.STRING(new StringType()));
    }
  }
}
