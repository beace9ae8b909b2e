package dev.wordmill.format.xlsx;

import dev.wordmill.format.archive.ZipIndex;
import dev.wordmill.input.Content;
import dev.wordmill.input.Unpacking;
import dev.wordmill.records.Damage;
import dev.wordmill.records.Reading;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.output.ProxyOutputStream;
import org.apache.commons.io.output.UnsynchronizedByteArrayOutputStream;
import org.dhatim.fastexcel.reader.ReadableWorkbook;

/**
 * Gives the library a copy of a workbook, in memory, that has only the cells. Given the file
 * itself, it would hold all of it, pictures too, verify no checksum and know no limit.
 */
final class XlsxPackage {
  static final String MISSING_STRING = "a cell refers to a string that is not there";

  /** Our buffers, the library's, and the array into which it joins them. */
  private static final int COPIES = 3;

  private XlsxPackage() {}

  static ReadableWorkbook open(Content content, Reading reading, Unpacking unpacking)
      throws IOException, XMLStreamException {
    ZipFile zip = ZipIndex.open(content, reading);
    UnsynchronizedByteArrayOutputStream bytes = UnsynchronizedByteArrayOutputStream.builder().get();
    XlsxPart.Workbook workbook =
        new XlsxPart.Workbook(content.settings().grouping().field() != null);
    List<ZipArchiveEntry> entries = Collections.list(zip.getEntriesInPhysicalOrder());
    // These two say which cells are dates.
    entries.sort(
        Comparator.comparing(
            entry -> !entry.getName().matches("(?is).*/(styles|workbook)\\d*\\.xml")));
    try (ZipOutputStream copy = new ZipOutputStream(claiming(bytes, content))) {
      copy.setLevel(Deflater.BEST_SPEED);
      for (ZipArchiveEntry entry : entries) {
        String name = entry.getName().toLowerCase(Locale.ROOT);
        if ((name.endsWith(".xml") || name.endsWith(".rels")) && entry.getSize() > 0) {
          unpacking.add(entry.getSize());
          copy.putNextEntry(new ZipEntry(entry.getName()));
          String shown = content.file() + ": " + entry.getName();
          try (InputStream part = ZipIndex.member(content, zip, entry, shown)) {
            new XlsxPart(content, workbook, part, copy).copy();
          }
        }
      }
    }
    if (!workbook.hasMainPart) {
      throw Damage.of(content, "it is a zip file without a workbook");
    }
    if (workbook.stringsNeeded > workbook.strings) {
      throw Damage.of(content, MISSING_STRING);
    }
    if (workbook.hasUnsavedResult) {
      String problem = "has formulas without a saved result; open and save it to count theirs";
      reading.warn(content.file(), 0, problem);
    }
    return new ReadableWorkbook(bytes.toInputStream());
  }

  private static OutputStream claiming(OutputStream bytes, Content content) {
    return new ProxyOutputStream(bytes) {
      @Override
      protected void beforeWrite(int count) throws IOException {
        content.claim((long) COPIES * count);
      }
    };
  }
}
