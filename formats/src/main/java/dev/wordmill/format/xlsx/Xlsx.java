package dev.wordmill.format.xlsx;

import static java.nio.charset.StandardCharsets.UTF_16LE;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.format.table.Table;
import dev.wordmill.input.Content;
import dev.wordmill.input.Unpacking;
import dev.wordmill.records.Damage;
import dev.wordmill.records.Format;
import dev.wordmill.records.Reading;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Sheet;

/** An Excel workbook. Each sheet is a table, hidden or not. */
public final class Xlsx implements Format {
  private static final int SIGNATURE_BYTES = 8;

  /** An OLE file's directory has entries of this size, each of which starts with its name. */
  private static final int OLE_ENTRY_BYTES = 128;

  private static final String ENCRYPTED_ENTRY = "EncryptedPackage\0";

  @Override
  public void read(Content content, Reading reading) throws IOException {
    checkIsZip(content);
    Unpacking unpacking = Unpacking.of(content.file());
    reading.parse(
        content,
        () -> {
          try (ReadableWorkbook workbook = XlsxPackage.open(content, reading, unpacking)) {
            readSheets(workbook, content, reading, new XlsxRows(content, reading, unpacking));
          }
        });
  }

  private static void readSheets(
      ReadableWorkbook workbook, Content content, Reading reading, XlsxRows rows)
      throws IOException {
    List<Table.MissingColumnException> lacking = new ArrayList<>();
    boolean hasTable = false;
    for (Iterator<Sheet> sheets = workbook.getSheets().iterator(); sheets.hasNext(); ) {
      try {
        hasTable |= rows.read(sheets.next());
      } catch (Table.MissingColumnException e) {
        content.claim(XlsxPart.HEAP_PER_LINK + 2L * e.toString().length());
        lacking.add(e);
      }
    }
    if (!hasTable && !lacking.isEmpty()) {
      throw lacking.get(0);
    }
    for (int i = 0; i < lacking.size(); i++) {
      String warning = lacking.get(i).getMessage() + "; the sheet was left out";
      reading.report().warnings().add(content.file(), i + 1, warning);
    }
  }

  private static void checkIsZip(Content content) throws IOException {
    SeekableByteChannel file = content.seekable();
    ByteBuffer start = ByteBuffer.allocate(SIGNATURE_BYTES);
    file.position(0).read(start);
    if (ReadableWorkbook.isOLE2Header(start.array())) {
      throw new BadInputException(
          content.file()
              + (hasEncryptedEntry(file)
                  ? ": is encrypted; save it without its password first"
                  : ": is an .xls file, or another of the older Office; save it as .xlsx first"));
    }
    if (!ReadableWorkbook.isOOXMLZipHeader(start.array())) {
      throw Damage.of(content, file.size() == 0 ? "it is empty" : "it is not a zip file");
    }
  }

  private static boolean hasEncryptedEntry(SeekableByteChannel file) throws IOException {
    ByteBuffer sought = UTF_16LE.encode(ENCRYPTED_ENTRY);
    ByteBuffer name = ByteBuffer.allocate(sought.remaining());
    for (long at = 0; at + OLE_ENTRY_BYTES <= file.size(); at += OLE_ENTRY_BYTES) {
      file.position(at).read(name);
      name.flip();
      if (name.equals(sought)) {
        return true;
      }
    }
    return false;
  }
}
