package dev.wordmill.format.parquet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.apache.parquet.format.Encoding.PLAIN;
import static org.apache.parquet.format.Encoding.RLE;

import dev.wordmill.input.Codec;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.Util;

/**
 * Writes what DuckDB will not: checksums, pages of version 2, many pages, invalid text, and lies.
 * There is one row group, with the optional column {@code text}. Each character is one byte.
 */
final class ParquetByHand {
  boolean isVersion2;
  Consumer<PageHeader> changeHeader = header -> {};
  Consumer<FileMetaData> changeFooter = footer -> {};

  /** What stands in place of the definition levels, if anything. */
  byte[] wrongLevels = {};

  private final ByteArrayOutputStream pages = new ByteArrayOutputStream();
  private long rows;
  private long plainBytes;

  ParquetByHand page(String... values) throws IOException {
    ByteArrayOutputStream runs = new ByteArrayOutputStream();
    ByteArrayOutputStream strings = new ByteArrayOutputStream();
    int nulls = 0;
    for (String value : values) {
      runs.write(new byte[] {2, (byte) (value == null ? 0 : 1)});
      nulls += value == null ? 1 : 0;
      if (value != null) {
        strings.write(littleEndian(value.length()));
        strings.write(value.getBytes(ISO_8859_1));
      }
    }
    byte[] levels = wrongLevels.length > 0 ? wrongLevels : runs.toByteArray();
    ByteArrayOutputStream stored = new ByteArrayOutputStream();
    stored.write(isVersion2 ? levels : new byte[0]);
    try (OutputStream gzip = Codec.GZIP.compress(stored)) {
      if (!isVersion2) {
        gzip.write(littleEndian(levels.length));
        gzip.write(levels);
      }
      strings.writeTo(gzip);
    }
    int size = (isVersion2 ? 0 : Integer.BYTES) + levels.length + strings.size();
    CRC32 checksum = new CRC32();
    checksum.update(stored.toByteArray());
    PageHeader header =
        new PageHeader(
            isVersion2 ? PageType.DATA_PAGE_V2 : PageType.DATA_PAGE, size, stored.size());
    header.setCrc((int) checksum.getValue());
    if (isVersion2) {
      header.setData_page_header_v2(
          new DataPageHeaderV2(values.length, nulls, values.length, PLAIN, levels.length, 0));
    } else {
      header.setData_page_header(new DataPageHeader(values.length, PLAIN, RLE, RLE));
    }
    changeHeader.accept(header);
    Util.writePageHeader(header, pages);
    stored.writeTo(pages);
    rows += values.length;
    plainBytes += size;
    return this;
  }

  byte[] bytes() throws IOException {
    List<SchemaElement> schema = new ArrayList<>();
    schema.add(new SchemaElement("root").setNum_children(1));
    schema.add(
        new SchemaElement("text")
            .setType(Type.BYTE_ARRAY)
            .setConverted_type(ConvertedType.UTF8)
            .setRepetition_type(FieldRepetitionType.OPTIONAL));
    ColumnMetaData chunk =
        new ColumnMetaData(
            Type.BYTE_ARRAY,
            List.of(PLAIN),
            List.of("text"),
            CompressionCodec.GZIP,
            rows,
            plainBytes,
            pages.size(),
            4);
    RowGroup group =
        new RowGroup(List.of(new ColumnChunk(0).setMeta_data(chunk)), plainBytes, rows);
    FileMetaData footer = new FileMetaData(1, schema, rows, new ArrayList<>(List.of(group)));
    changeFooter.accept(footer);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.write("PAR1".getBytes(ISO_8859_1));
    pages.writeTo(file);
    int footerStart = file.size();
    Util.writeFileMetaData(footer, file);
    file.write(littleEndian(file.size() - footerStart));
    file.write("PAR1".getBytes(ISO_8859_1));
    return file.toByteArray();
  }

  static ColumnChunk chunkOf(FileMetaData footer) {
    return footer.getRow_groups().get(0).getColumns().get(0);
  }

  private static byte[] littleEndian(int number) {
    return ByteBuffer.allocate(Integer.BYTES).putInt(Integer.reverseBytes(number)).array();
  }
}
