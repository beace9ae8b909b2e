package dev.wordmill.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.block.Block;
import dev.wordmill.context.Place;
import dev.wordmill.input.GroupNames;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CodingErrorAction;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Finds the document in which a match stands, and the text around it. It belongs to one thread, and
 * must be closed. See {@link IndexEntry} for what a position is.
 */
public final class Documents implements Closeable {
  private final SegmentReader reader;
  private final long segments;
  private final StoredFields fields;

  Documents(SegmentReader reader, long segments, StoredFields fields) {
    this.reader = reader;
    this.segments = segments;
    this.fields = fields;
  }

  /** Throws {@link IllegalArgumentException} for a place that the corpus does not have. */
  public Occurrence at(Place place) throws IOException {
    require(place.block() >= 0 && place.block() < segments);
    IndexEntry entry = reader.open(place.block());
    Block block = reader.block;
    require(place.start() >= block.ownStart() && place.start() < block.ownEnd());
    require(place.end() >= place.start() && place.end() <= block.length());
    long origin = entry.position - block.ownStart();
    int value = block.firstEndAfter(place.start());
    List<String> fieldSet = GroupNames.columnsOf(reader.fields(reader.fieldSetOf(value)));
    Map<String, String> values = new LinkedHashMap<>();
    fields.names().forEach(name -> values.put(name, fields.valueOf(name, fieldSet)));
    int first = value;
    while (first > 0 && !reader.endsDocument(first - 1)) {
      first--;
    }
    long start = first == 0 ? entry.documentStart : origin + reader.start(first);
    long end = endOfDocument(entry, value);
    if (end < 0) {
      IndexEntry last = reader.open(lastSegment(later -> later.documentStart <= start));
      end = endOfDocument(last, 0);
    }
    return new Occurrence(values, start, origin + place.start(), origin + place.end(), end);
  }

  private static void require(boolean isInCorpus) {
    if (!isInCorpus) {
      throw new IllegalArgumentException("the corpus has no such place");
    }
  }

  /** The position at which the document of a value ends, or -1 if that is past the open segment. */
  private long endOfDocument(IndexEntry entry, int value) {
    int last = value;
    while (last < reader.values() && !reader.endsDocument(last)) {
      last++;
    }
    return last < reader.values()
        ? entry.position - reader.block.ownStart() + reader.end(last)
        : -1;
  }

  /** The last segment that passes a test, which those up to some segment do, and no later one. */
  private long lastSegment(Predicate<IndexEntry> test) throws IOException {
    long low = 0;
    for (long high = segments - 1; low < high; ) {
      long middle = (low + high + 1) >>> 1;
      if (test.test(reader.entryOf(middle))) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  /** The text between two positions, without any characters that these cut in two. */
  public String text(long from, long to) throws IOException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    long segment = lastSegment(entry -> entry.position <= from);
    for (long at = from; at < to && segment < segments; segment++) {
      long origin = reader.open(segment).position - reader.block.ownStart();
      reader.readText(0, reader.block.length());
      int length = (int) (Math.min(to, origin + reader.block.ownEnd()) - at);
      text.write(reader.block.bytes(), (int) (at - origin), length);
      at += length;
    }
    return UTF_8
        .newDecoder()
        .onMalformedInput(CodingErrorAction.IGNORE)
        .decode(ByteBuffer.wrap(text.toByteArray()))
        .toString();
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }

  /** A match in its document. */
  public static final class Occurrence {
    /** The values of the document's fields. */
    public final Map<String, String> fields;

    // Four positions, in this order.
    public final long documentStart;
    public final long start;
    public final long end;
    public final long documentEnd;

    Occurrence(
        Map<String, String> fields, long documentStart, long start, long end, long documentEnd) {
      this.fields = fields;
      this.documentStart = documentStart;
      this.start = start;
      this.end = end;
      this.documentEnd = documentEnd;
    }
  }
}
