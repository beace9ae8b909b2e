package dev.wordmill.format.office;

import dev.wordmill.format.values.Footprint;
import dev.wordmill.input.Content;
import dev.wordmill.input.Unpacking;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.Adler32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.output.ProxyOutputStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.filter.FilterFactory;
import org.jspecify.annotations.Nullable;

/**
 * Keeps PDFBox within the limits. It unpacks a stream whole, whatever the size, and stops in
 * silence where one is damaged. So each is first unpacked here, only to be measured.
 */
final class PdfMeter {
  private static final int HEAP_PER_VALUE = 64;
  private static final int HEAP_PER_GLYPH = 400;

  /** A stream's bytes, and what a font or a page makes of them. */
  private static final int HEAP_PER_STREAM_BYTE = 2;

  /** All that is in a stream of objects or offsets is parsed at once, and kept. */
  private static final int HEAP_PER_OBJECT_BYTE = 12;

  /** Starting to draw a stream takes as long as this much of its content. */
  private static final int LEAST_DRAWN_BYTES = 1 << 10;

  private static final int ZLIB_HEADER_BYTES = 2;

  private final Content content;
  private final Unpacking unpacking;
  private final Footprint page;

  PdfMeter(Content content) throws IOException {
    this.content = content;
    this.unpacking = Unpacking.of(content.file());
    this.page = new Footprint(content);
  }

  void startPage() {
    page.clear();
  }

  void addGlyphs(long count) throws IOException {
    page.add(HEAP_PER_GLYPH * count);
  }

  /** A stream can be drawn any number of times, also by others that are. */
  void draw(COSStream stream) throws IOException {
    unpacking.add(Math.max(LEAST_DRAWN_BYTES, stream.getLong(COSName.DL)));
  }

  /** PDFBox keeps each object that it has parsed. */
  void keep(@Nullable COSBase object) throws IOException {
    content.claim(HEAP_PER_VALUE + heapOf(object));
  }

  private static long heapOf(@Nullable COSBase object) {
    long heap = HEAP_PER_VALUE;
    if (object instanceof COSDictionary dictionary) {
      for (COSBase value : dictionary.getValues()) {
        heap += heapOf(value);
      }
    } else if (object instanceof COSArray array) {
      for (COSBase value : array) {
        heap += heapOf(value) / 2;
      }
    } else if (object instanceof COSString string) {
      heap += string.getBytes().length;
    }
    return heap;
  }

  /** Claims what the stream unpacks to, and notes that size in it. Throws if it is damaged. */
  void measure(COSStream stream, boolean isDecrypted) throws IOException {
    if (isDecrypted) {
      content.claim(stream.getLength());
    }
    if (COSName.IMAGE.equals(stream.getCOSName(COSName.SUBTYPE))) {
      // Pictures are not needed, and nothing else may pass unmeasured by calling itself one.
      stream.removeItem(COSName.FILTER);
      return;
    }
    boolean holdsObjects = stream.containsKey(COSName.FIRST) || stream.containsKey(COSName.W);
    COSBase named = stream.getFilters();
    List<? extends COSBase> filters =
        named instanceof COSArray array
            ? array.toList()
            : named == null ? List.of() : List.of(named);
    IOSupplier<InputStream> in = stream::createRawInputStream;
    long size = stream.getLength();
    for (int i = 0; i < filters.size() && size > 0; i++) {
      if (!(filters.get(i) instanceof COSName filter)) {
        throw new IOException("a stream's filter has no name");
      }
      ByteArrayOutputStream forNext = new ByteArrayOutputStream();
      Counter out = new Counter(i + 1 < filters.size() ? forNext : OutputStream.nullOutputStream());
      if (filter.equals(COSName.FLATE_DECODE)) {
        inflate(in.get(), out);
      } else {
        FilterFactory.INSTANCE.getFilter(filter).decode(in.get(), out, stream, i);
      }
      size = out.size;
      in = () -> new ByteArrayInputStream(forNext.toByteArray());
    }
    stream.setLong(COSName.DL, size);
    if (holdsObjects) {
      content.claim(HEAP_PER_OBJECT_BYTE * size);
    }
  }

  private static void inflate(InputStream zlib, OutputStream out) throws IOException {
    zlib.skipNBytes(ZLIB_HEADER_BYTES);
    Inflater inflater = new Inflater(true);
    try {
      Deflated in = new Deflated(zlib, inflater);
      CheckedOutputStream summed = new CheckedOutputStream(out, new Adler32());
      in.transferTo(summed);
      // Some programs write no checksum, and readers do not mind.
      byte[] checksum = in.following(Integer.BYTES);
      if (checksum.length == Integer.BYTES
          && ByteBuffer.wrap(checksum).getInt() != (int) summed.getChecksum().getValue()) {
        throw new IOException("a stream's checksum is wrong");
      }
    } finally {
      inflater.end();
    }
  }

  private static final class Deflated extends InflaterInputStream {
    Deflated(InputStream in, Inflater inflater) {
      super(in, inflater);
    }

    /** Up to so many of the bytes that come after the compressed ones. */
    byte[] following(int count) throws IOException {
      int unread = inf.getRemaining();
      return new SequenceInputStream(new ByteArrayInputStream(buf, len - unread, unread), in)
          .readNBytes(count);
    }
  }

  private final class Counter extends ProxyOutputStream {
    private long size;

    Counter(OutputStream out) {
      super(out);
    }

    @Override
    protected void beforeWrite(int count) throws IOException {
      size += count;
      unpacking.add(count);
      page.add((long) HEAP_PER_STREAM_BYTE * count);
    }
  }
}
