package dev.wordmill.format.parquet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.Content;
import dev.wordmill.records.Damage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import shaded.parquet.org.apache.thrift.TException;
import shaded.parquet.org.apache.thrift.protocol.TCompactProtocol;
import shaded.parquet.org.apache.thrift.protocol.TProtocol;
import shaded.parquet.org.apache.thrift.transport.TIOStreamTransport;

/** The columns and row groups of a Parquet file, checked against each other and the file's size. */
final class ParquetFooter {
  private static final String MARK = "PAR1";
  private static final String ENCRYPTED_MARK = "PARE";
  private static final int MARK_BYTES = 4;
  private static final int TAIL_BYTES = Integer.BYTES + MARK_BYTES;

  /** What the library's objects take. */
  private static final int HEAP_PER_BYTE = 16;

  private final Content content;
  private final List<ParquetColumn> columns;
  private final List<RowGroup> groups = new ArrayList<>();

  private ParquetFooter(Content content, FileMetaData stored) throws IOException {
    this.content = content;
    this.columns = ParquetSchema.columnsOf(content, stored.getSchema());
    long rows = 0;
    long unclaimed = content.seekable().size();
    for (RowGroup group : stored.getRow_groups()) {
      if (group.getNum_rows() != 0) {
        unclaimed -= checkedSize(group);
        require(unclaimed >= 0, "its row groups overlap");
        rows += group.getNum_rows();
        groups.add(group);
      }
    }
    // Some writers have left the total at 0.
    require(stored.getNum_rows() == rows || stored.getNum_rows() == 0, "its rows do not add up");
  }

  static ParquetFooter read(Content content) throws IOException {
    int length = length(content);
    content.claim((long) HEAP_PER_BYTE * length);
    byte[] bytes = bytesAt(content, content.seekable().size() - TAIL_BYTES - length, length);
    FileMetaData stored = new FileMetaData();
    try {
      stored.read(protocol(new ByteArrayInputStream(bytes), length));
    } catch (TException | StackOverflowError e) {
      throw Damage.of(content, "its footer cannot be read").causedBy(e);
    }
    if (stored.isSetEncryption_algorithm()) {
      throw encrypted(content);
    }
    return new ParquetFooter(content, stored);
  }

  /** The footer's length, as the end of the file gives it. */
  static int length(Content content) throws IOException {
    long size = content.seekable().size();
    if (size < MARK_BYTES + TAIL_BYTES) {
      throw Damage.of(content, size == 0 ? "it is empty" : "it is too short");
    }
    byte[] tail = bytesAt(content, size - TAIL_BYTES, TAIL_BYTES);
    String mark = new String(tail, Integer.BYTES, MARK_BYTES, ISO_8859_1);
    if (mark.equals(ENCRYPTED_MARK)) {
      throw encrypted(content);
    }
    if (!mark.equals(MARK)) {
      boolean startsWell = new String(bytesAt(content, 0, MARK_BYTES), ISO_8859_1).equals(MARK);
      throw Damage.of(content, startsWell ? "it ends too early" : "it does not start with " + MARK);
    }
    int length = ByteBuffer.wrap(tail).order(ByteOrder.LITTLE_ENDIAN).getInt();
    if (length < 0 || length > size - MARK_BYTES - TAIL_BYTES) {
      throw Damage.of(content, "its footer is longer than the file");
    }
    return length;
  }

  private static byte[] bytesAt(Content content, long position, int length) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(length);
    IOUtils.readFully(content.seekable().position(position), bytes);
    return bytes.array();
  }

  private static BadInputException encrypted(Content content) {
    return new BadInputException(content.file() + ": is encrypted; write it again without a key");
  }

  /** The library's own way to read a structure allocates whatever a damaged length asks for. */
  static TProtocol protocol(InputStream in, long longestStringOrList) throws TException {
    return new TCompactProtocol(
        new TIOStreamTransport(in), longestStringOrList, longestStringOrList);
  }

  private long checkedSize(RowGroup group) throws IOException {
    require(
        group.getNum_rows() > 0 && !columns.isEmpty() && group.getColumnsSize() == columns.size(),
        "a row group does not match the schema");
    long size = 0;
    for (ParquetColumn column : columns) {
      ColumnChunk chunk = group.getColumns().get(column.index());
      if (chunk.isSetFile_path() && !chunk.getFile_path().isEmpty()) {
        throw new BadInputException(content.file() + ": only points to rows in other files");
      }
      ColumnMetaData pages = chunk.getMeta_data();
      require(
          pages != null && column.isStoredAs(pages) && pages.getNum_values() >= group.getNum_rows(),
          "a row group does not match the schema");
      long length = pages.getTotal_compressed_size();
      long start = startOf(pages);
      require(
          start >= MARK_BYTES && length > 0 && length <= content.seekable().size() - start,
          "a row group lies outside the file");
      size += length;
    }
    return size;
  }

  private void require(boolean holds, String problem) throws BadInputException {
    if (!holds) {
      throw Damage.of(content, problem);
    }
  }

  /** Where the first page is. Some writers put 0 for a dictionary that is not there. */
  static long startOf(ColumnMetaData pages) {
    long dictionary = pages.getDictionary_page_offset();
    long data = pages.getData_page_offset();
    return dictionary > 0 && dictionary < data ? dictionary : data;
  }

  /** Throws unless we have the codecs of these columns. */
  void checkReadable(List<ParquetColumn> needed) throws BadInputException {
    for (RowGroup group : groups) {
      for (ParquetColumn column : needed) {
        ParquetCodecs.check(content.file(), column.chunkIn(group).getCodec());
      }
    }
  }

  /** The leaves of the schema, in the order in which a row group has them. */
  List<ParquetColumn> columns() {
    return columns;
  }

  /** The row groups that have rows. */
  List<RowGroup> groups() {
    return groups;
  }
}
