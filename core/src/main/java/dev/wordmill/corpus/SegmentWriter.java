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
 * <p>The header has the {@link BlockLayout}; the <em>field sets</em>, which are the different sets
 * of values that the fields have, each with the number of its documents; and for each value of the
 * text its field set, its end, and the end of its codes. {@link SegmentReader} reads them in that
 * order.
 *
 * <p>A document is counted in whichever segment its reader writes next. Its text may lie in others,
 * and it may have none.
 */
final class SegmentWriter {
  /** In place of the number of codes, if the segment has only its text. */
  static final int NO_CODES = -1;

  private final Map<String, FieldSet> fieldSets = new LinkedHashMap<>();
  private ByteBuffer out = ByteBuffer.allocate(0);
  private int headerBytes;

  void addDocuments(String fieldSet, long number) {
    fieldSetOf(fieldSet).documents += number;
  }

  private FieldSet fieldSetOf(String fields) {
    return fieldSets.computeIfAbsent(fields, unused -> new FieldSet(fields, fieldSets.size()));
  }

  /** How many field sets wait for the next segment. */
  int fieldSets() {
    return fieldSets.size();
  }

  /**
   * The next segment, which is valid until the next call. Its field sets are added to the tally.
   */
  ByteBuffer write(Block block, WordPacker words, FieldValues tally) {
    int[] fieldSetOfValue = new int[block.endCount() + 1];
    Arrays.setAll(fieldSetOfValue, value -> fieldSetOf(block.groupAfter(value)).number);
    byte[] layout = BlockLayout.of(block);
    int codes = words.isComplete() ? words.packed.codes.size : 0;
    int exceptions = words.isComplete() ? words.packed.exceptions.size : 0;
    int ints = codes + exceptions + 4 * (1 + fieldSetOfValue.length);
    int bytes = layout.length + block.length() + Integer.BYTES * ints;
    for (FieldSet fieldSet : fieldSets.values()) {
      bytes += Long.BYTES + Integer.BYTES + fieldSet.fields.length;
    }
    if (out.capacity() < bytes || out.capacity() > 4L * bytes + (1 << 20)) {
      out = ByteBuffer.allocate(bytes + bytes / 4);
    }
    out.clear();
    out.order(ByteOrder.BIG_ENDIAN).put(layout).putInt(fieldSets.size());
    fieldSets.forEach(
        (fields, fieldSet) -> {
          out.putLong(fieldSet.documents).putInt(fieldSet.fields.length).put(fieldSet.fields);
          tally.add(fields, fieldSet.documents);
        });
    fieldSets.clear();
    out.putInt(block.endCount());
    for (int end = 0; end < block.endCount(); end++) {
      out.putInt(fieldSetOfValue[end]).putInt(block.end(end));
      out.put((byte) (block.endsDocument(end) ? 1 : 0)).putInt(words.wordsBeforeEnds.items[end]);
    }
    out.putInt(fieldSetOfValue[block.endCount()]).putInt(words.isComplete() ? codes : NO_CODES);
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

  private static final class FieldSet {
    final byte[] fields;
    final int number;
    long documents;

    FieldSet(String fields, int number) {
      this.fields = fields.getBytes(UTF_8);
      this.number = number;
    }
  }
}
