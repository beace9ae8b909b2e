package dev.wordmill.format.parquet;

import static org.apache.parquet.format.CompressionCodec.UNCOMPRESSED;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.Content;
import dev.wordmill.input.Unpacking;
import dev.wordmill.records.Damage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.zip.CRC32;
import org.apache.commons.io.IOUtils;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.DataPageV1;
import org.apache.parquet.column.page.DataPageV2;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Type;
import org.jspecify.annotations.Nullable;
import shaded.parquet.org.apache.thrift.TException;

/** Fetches the pages of one column in one row group. It holds the dictionary and one page. */
final class ParquetPages implements PageReader {
  private static final int HEAP_PER_DICTIONARY_ENTRY = 48;
  private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;
  private static final byte[] NO_PAGE = {};

  /** What a value costs beside its bytes, so that a billion nulls count for something. */
  private static final int BYTES_PER_VALUE = 4;

  private final Content content;
  private final Unpacking unpacking;
  private final String name;
  private final ColumnDescriptor descriptor;
  private final ColumnMetaData chunk;
  private final long end;
  private long position;
  private long valuesLeft;
  private long dictionaryHeap;
  private long pageHeap;
  private byte[] dictionaryArray = NO_PAGE;
  private byte[] pageArray = NO_PAGE;

  ParquetPages(Content content, Unpacking unpacking, ParquetColumn column, ColumnMetaData chunk) {
    this.content = content;
    this.unpacking = unpacking;
    this.name = column.name();
    this.descriptor = column.descriptor();
    this.chunk = chunk;
    this.position = ParquetFooter.startOf(chunk);
    this.end = position + chunk.getTotal_compressed_size();
    this.valuesLeft = chunk.getNum_values();
  }

  @Override
  public long getTotalValueCount() {
    return chunk.getNum_values();
  }

  @Override
  public @Nullable DictionaryPage readDictionaryPage() {
    try {
      long start = position;
      PageHeader header = readHeader();
      if (header.getType() != PageType.DICTIONARY_PAGE) {
        position = start;
        return null;
      }
      DictionaryPageHeader facts = header.getDictionary_page_header();
      int entries = facts.getNum_values();
      require(entries >= 0 && entries <= header.getUncompressed_page_size(), "a wrong size");
      claim((long) HEAP_PER_DICTIONARY_ENTRY * entries);
      ByteBuffer bytes = plain(readStored(header), header.getUncompressed_page_size(), true);
      checkDictionary(bytes.duplicate(), entries);
      dictionaryHeap = pageHeap;
      pageHeap = 0;
      dictionaryArray = pageArray;
      pageArray = NO_PAGE;
      return new DictionaryPage(input(bytes), entries, encoding(facts.getEncoding()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The library would take strings from the array beyond the page. */
  private void checkDictionary(ByteBuffer page, int entries) {
    int width = descriptor.getPrimitiveType().getTypeLength();
    for (int i = 0; i < entries; i++) {
      if (chunk.getType() == Type.BYTE_ARRAY) {
        ParquetDecoding.withLength(page);
      } else if (chunk.getType() == Type.FIXED_LEN_BYTE_ARRAY) {
        page.position(page.position() + width);
      }
    }
  }

  @Override
  public DataPage readPage() {
    try {
      DataPage page = nextPage();
      // Arrow has written pages without values, which the library cannot read.
      while (page.getValueCount() == 0) {
        page = nextPage();
      }
      return page;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private DataPage nextPage() throws IOException {
    endPage();
    PageHeader header = readHeader();
    if (header.getType() == PageType.DATA_PAGE) {
      return readVersion1(header, header.getData_page_header());
    }
    require(header.getType() == PageType.DATA_PAGE_V2, "a page of the wrong kind");
    return readVersion2(header, header.getData_page_header_v2());
  }

  private DataPage readVersion1(PageHeader header, DataPageHeader facts) throws IOException {
    int values = take(facts.getNum_values());
    ByteBuffer bytes = plain(readStored(header), header.getUncompressed_page_size(), true);
    Encoding repetition = encoding(facts.getRepetition_level_encoding());
    Encoding definition = encoding(facts.getDefinition_level_encoding());
    Encoding encoding = encoding(facts.getEncoding());
    ParquetDecoding decoding = new ParquetDecoding(values, this::claim);
    ByteBuffer rest = bytes.duplicate();
    decoding.skipLevels(rest, repetition, descriptor.getMaxRepetitionLevel());
    decoding.skipLevels(rest, definition, descriptor.getMaxDefinitionLevel());
    decoding.checkValues(rest, encoding);
    return new DataPageV1(
        input(bytes), values, bytes.remaining(), null, repetition, definition, encoding);
  }

  private DataPage readVersion2(PageHeader header, DataPageHeaderV2 facts) throws IOException {
    int values = take(facts.getNum_values());
    ByteBuffer stored = readStored(header);
    ByteBuffer repetition = copyLevels(stored, facts.getRepetition_levels_byte_length());
    ByteBuffer definition = copyLevels(stored, facts.getDefinition_levels_byte_length());
    int size = header.getUncompressed_page_size() - stored.position();
    ByteBuffer bytes = plain(stored, size, facts.isIs_compressed());
    Encoding encoding = encoding(facts.getEncoding());
    ParquetDecoding decoding = new ParquetDecoding(values, this::claim);
    decoding.checkLevels(repetition, descriptor.getMaxRepetitionLevel());
    decoding.checkLevels(definition, descriptor.getMaxDefinitionLevel());
    decoding.checkValues(bytes.duplicate(), encoding);
    return DataPageV2.uncompressed(
        facts.getNum_rows(),
        facts.getNum_nulls(),
        values,
        input(repetition),
        input(definition),
        encoding,
        input(bytes),
        null);
  }

  /** In version 2, levels are not compressed. A copy lets the rest of the stored page go. */
  private ByteBuffer copyLevels(ByteBuffer stored, int length) throws IOException {
    require(length >= 0 && length <= stored.remaining(), "a page of a wrong size");
    claim(length);
    byte[] levels = new byte[length];
    stored.get(levels);
    return ByteBuffer.wrap(levels);
  }

  private int take(int values) throws BadInputException {
    require(values >= 0 && values <= valuesLeft, "more values than the footer says");
    valuesLeft -= values;
    unpacking.add((long) BYTES_PER_VALUE * values);
    return values;
  }

  private PageHeader readHeader() throws IOException {
    require(position < end, "fewer values than the footer says");
    SeekableByteChannel file = content.seekable().position(position);
    PageHeader header = new PageHeader();
    try {
      long longest = Math.min(end - position, content.limits().windowBytes());
      header.read(ParquetFooter.protocol(Channels.newInputStream(file), longest));
    } catch (TException e) {
      throw damaged("a page whose header cannot be read").causedBy(e);
    }
    position = file.position();
    return header;
  }

  private ByteBuffer readStored(PageHeader header) throws IOException {
    int size = header.getCompressed_page_size();
    require(size >= 0 && size <= end - position, "a page of a wrong size");
    ByteBuffer stored = allocate(size, header.getUncompressed_page_size());
    IOUtils.readFully(content.seekable().position(position), stored.duplicate());
    position += size;
    if (header.isSetCrc()) {
      CRC32 checksum = new CRC32();
      checksum.update(stored.array(), 0, size);
      require((int) checksum.getValue() == header.getCrc(), "a page whose checksum is wrong");
    }
    return stored;
  }

  /** Takes over the memory of {@code stored}. */
  private ByteBuffer plain(ByteBuffer stored, int size, boolean isCompressed) throws IOException {
    if (!isCompressed || chunk.getCodec() == UNCOMPRESSED || !stored.hasRemaining()) {
      require(size == stored.remaining(), "a page of a wrong size");
      return stored;
    }
    require(size >= 0 && size <= chunk.getTotal_uncompressed_size(), "a page of a wrong size");
    unpacking.add(size);
    ByteBuffer plain = allocate(size, 0);
    long window = content.limits().windowBytes();
    require(
        ParquetCodecs.decompress(chunk.getCodec(), stored, plain, window),
        "a page of a wrong size");
    release(stored.capacity());
    SpareArrays.giveBack(stored.array());
    return plain;
  }

  /** Takes a larger array than it needs only where memory is plenty, even for what is to come. */
  private ByteBuffer allocate(int size, long toCome) throws IOException {
    require(size <= LONGEST_ARRAY, "a page of a wrong size");
    claim(size);
    long spare = Math.max(0, Math.min(size, (content.room() - toCome) / 4));
    pageArray = SpareArrays.take(size, Math.min(size + spare, LONGEST_ARRAY));
    claim(pageArray.length - size);
    return ByteBuffer.wrap(pageArray, 0, size);
  }

  private void endPage() {
    release(pageHeap);
    SpareArrays.giveBack(pageArray);
    pageArray = NO_PAGE;
  }

  private static BytesInput input(ByteBuffer bytes) {
    return BytesInput.from(bytes.array(), bytes.position(), bytes.remaining());
  }

  private static Encoding encoding(org.apache.parquet.format.Encoding stored) {
    return Encoding.valueOf(stored.name());
  }

  private void claim(long bytes) throws IOException {
    content.claim(bytes);
    pageHeap += bytes;
  }

  private void release(long bytes) {
    content.release(bytes);
    pageHeap -= bytes;
  }

  /** Returns all memory. */
  void end() {
    endPage();
    content.release(dictionaryHeap);
    SpareArrays.giveBack(dictionaryArray);
  }

  void require(boolean holds, String problem) throws BadInputException {
    if (!holds) {
      throw damaged(problem);
    }
  }

  BadInputException damaged(String problem) {
    return Damage.of(content, "the column " + name + " has " + problem);
  }
}
