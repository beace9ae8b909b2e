package dev.wordmill.format.office;

import dev.wordmill.format.markup.HtmlTable;
import dev.wordmill.format.table.Delimited;
import dev.wordmill.format.workbook.Workbook;
import dev.wordmill.format.workbook.Xlsx;
import dev.wordmill.input.Content;
import dev.wordmill.input.Signatures;
import dev.wordmill.records.Damage;
import dev.wordmill.records.Format;
import dev.wordmill.records.Reading;
import java.io.IOException;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.hssf.OldExcelFormatException;
import org.apache.poi.poifs.filesystem.DocumentEntry;
import org.apache.poi.poifs.filesystem.DocumentInputStream;

/**
 * A workbook of Excel 97 to 2003. Excel also opens a web page, delimited text or a newer workbook
 * under the name .xls, so many programs export those under it.
 */
public final class Xls implements Format {
  /** The shared strings are kept, each in several objects. */
  private static final int HEAP_PER_BYTE = 6;

  @Override
  public void read(Content content, Reading reading) throws IOException {
    Signatures.Kind kind = Signatures.of(content);
    switch (kind) {
      case OLE -> Extraction.guard(content, reading, () -> readRecords(content, reading));
      case ZIP -> new Xlsx().read(content, reading);
      case MARKUP -> new HtmlTable().read(content, reading);
      case UNKNOWN -> new Delimited().read(content, reading);
      default -> throw kind.refusal(content);
    }
  }

  private static void readRecords(Content content, Reading reading) throws IOException {
    try (OleFile container = OleFile.open(content)) {
      DocumentEntry stream = container.stream("Workbook");
      if (stream == null && container.stream("Book") != null) {
        throw Signatures.Kind.OLD_WORKBOOK.refusal(content);
      }
      if (stream == null) {
        throw Damage.of(content, "it holds no workbook");
      }
      content.claim((long) HEAP_PER_BYTE * Math.max(0, stream.getSize()));
      try (DocumentInputStream records = new DocumentInputStream(stream)) {
        new XlsCells(content, new Workbook(content, reading)).read(records);
      }
    } catch (EncryptedDocumentException e) {
      throw Damage.encrypted(content).causedBy(e);
    } catch (OldExcelFormatException e) {
      throw Signatures.Kind.OLD_WORKBOOK.refusal(content).causedBy(e);
    }
  }
}
