package dev.wordmill.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.block.Block;
import dev.wordmill.block.BlockLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Puts segments together, on one thread. A segment is a header, the {@link WordCodes}, and the
 * text.
 *
 * <p>The header has the {@link BlockLayout}; the <em>records</em>, which are the different sets of
 * values that the fields have, each with the number of its documents; and for each value of the
 * text its record, its end, and the end of its codes. {@link SegmentReader} reads them in that
 * order.
 *
 * <p>A document is counted in whichever segment its reader writes next. Its text may lie in others,
 * and it may have none.
 */
final class SegmentWriter {
  /** In place of the number of codes, if the segment has only its text. */
  static final int NO_CODES = -1;

  private final Map<String, FieldRecord> records = new LinkedHashMap<>();
  private ByteBuffer out = ByteBuffer.allocate(0);
  private int headerBytes;

  void addDocuments(String record, long number) {
    recordOf(record).documents += number;
  }

  private FieldRecord recordOf(String fields) {
    return records.computeIfAbsent(fields, unused -> new FieldRecord(fields, records.size()));
  }

  /** How many records wait for the next segment. */
  int records() {
    return records.size();
  }

  /** The next segment, which is valid until the next call. Its records are added to the tally. */
  ByteBuffer write(Block block, WordPacker words, FieldValues tally) {
    int[] recordOfValue = new int[block.endCount() + 1];
    Arrays.setAll(recordOfValue, value -> recordOf(block.groupAfter(value)).number);
    byte[] layout = BlockLayout.of(block);
    int codes = words.isComplete() ? words.packed.codes.size : 0;
    int exceptions = words.isComplete() ? words.packed.exceptions.size : 0;
    int ints = codes + exceptions + 4 * (1 + recordOfValue.length);
    int bytes = layout.length + block.length() + Integer.BYTES * ints;
    for (FieldRecord record : records.values()) {
      bytes += Long.BYTES + Integer.BYTES + record.fields.length;
    }
    if (out.capacity() < bytes || out.capacity() > 4L * bytes + (1 << 20)) {
      out = ByteBuffer.allocate(bytes + bytes / 4);
    }
    out.clear();
    out.order(ByteOrder.BIG_ENDIAN).put(layout).putInt(records.size());
    records.forEach(
        (fields, record) -> {
          out.putLong(record.documents).putInt(record.fields.length).put(record.fields);
          tally.add(fields, record.documents);
        });
    records.clear();
    out.putInt(block.endCount());
    for (int end = 0; end < block.endCount(); end++) {
      out.putInt(recordOfValue[end]).putInt(block.end(end));
      out.put((byte) (block.endsDocument(end) ? 1 : 0)).putInt(words.wordsBeforeEnds.items[end]);
    }
    out.putInt(recordOfValue[block.endCount()]).putInt(words.isComplete() ? codes : NO_CODES);
    out.putInt(exceptions).putInt(words.ownStart).putInt(words.ownEnd);
    headerBytes = out.position();
    out.order(ByteOrder.nativeOrder())
        .asIntBuffer()
        .put(words.packed.codes.items, 0, codes)
        .put(words.packed.exceptions.items, 0, exceptions);
    out.position(headerBytes + Integer.BYTES * (codes + exceptions));
    out.put(block.bytes(), 0, block.length()).flip();
    return out;
  }

  /** Of the last segment. */
  int headerBytes() {
    return headerBytes;
  }

  private static final class FieldRecord {
    final byte[] fields;
    final int number;
    long documents;

    FieldRecord(String fields, int number) {
      this.fields = fields.getBytes(UTF_8);
      this.number = number;
    }
  }
}
