package dev.wordmill.format.office;

import dev.wordmill.format.values.Footprint;
import dev.wordmill.format.workbook.Workbook;
import dev.wordmill.input.Content;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.poi.hssf.OldExcelFormatException;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.BoolErrRecord;
import org.apache.poi.hssf.record.BoundSheetRecord;
import org.apache.poi.hssf.record.CellValueRecordInterface;
import org.apache.poi.hssf.record.DateWindow1904Record;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.ExtendedFormatRecord;
import org.apache.poi.hssf.record.FormatRecord;
import org.apache.poi.hssf.record.FormulaRecord;
import org.apache.poi.hssf.record.LabelRecord;
import org.apache.poi.hssf.record.LabelSSTRecord;
import org.apache.poi.hssf.record.NumberRecord;
import org.apache.poi.hssf.record.Record;
import org.apache.poi.hssf.record.RecordFactoryInputStream;
import org.apache.poi.hssf.record.SSTRecord;
import org.apache.poi.hssf.record.StringRecord;

/**
 * Finds the cells among the records of an .xls file. First come those of the whole workbook, and
 * then those of each sheet. Each such part lies between a BOF and an EOF record, and so does a
 * chart inside a sheet.
 */
final class XlsCells {
  private static final int HEAP_PER_CELL = 120;

  private final Workbook workbook;
  private final Footprint held;
  private final List<BoundSheetRecord> sheets = new ArrayList<>();
  private SSTRecord strings = new SSTRecord();

  /** The cells of the open sheet by row and column. Some programs write them column by column. */
  private final SortedMap<Long, String> cells = new TreeMap<>();

  /** The place of the last formula. If its result is text, that is in a later record. */
  private long formula;

  XlsCells(Content content, Workbook workbook) {
    this.held = new Footprint(content);
    this.workbook = workbook;
  }

  void read(InputStream stream) throws IOException {
    RecordFactoryInputStream records = new RecordFactoryInputStream(stream, false);
    if (start(records).getVersion() != BOFRecord.VERSION) {
      throw new OldExcelFormatException("not Excel 97");
    }
    for (Record record = next(records); !(record instanceof EOFRecord); record = next(records)) {
      readShared(record);
    }
    for (BoundSheetRecord sheet : BoundSheetRecord.orderByBofPosition(sheets)) {
      // A chart keeps copies of the cells that it shows.
      boolean hasCells = start(records).getType() == BOFRecord.TYPE_WORKSHEET;
      for (int depth = 1; depth > 0; ) {
        Record record = next(records);
        depth += record instanceof BOFRecord ? 1 : record instanceof EOFRecord ? -1 : 0;
        if (hasCells && depth == 1) {
          readCell(record);
        }
      }
      writeSheet(sheet.getSheetname());
    }
    workbook.end();
  }

  private static BOFRecord start(RecordFactoryInputStream records) throws IOException {
    if (next(records) instanceof BOFRecord start) {
      return start;
    }
    throw new IOException("a sheet has no start");
  }

  private static Record next(RecordFactoryInputStream records) throws EOFException {
    Record record = records.nextRecord();
    if (record == null) {
      throw new EOFException();
    }
    return record;
  }

  private void readShared(Record record) {
    if (record instanceof BoundSheetRecord sheet) {
      sheets.add(sheet);
    } else if (record instanceof SSTRecord table) {
      strings = table;
    } else if (record instanceof FormatRecord format) {
      workbook.dates().addFormat(format.getIndexCode(), format.getFormatString());
    } else if (record instanceof ExtendedFormatRecord style) {
      workbook.dates().addStyle(Short.toUnsignedInt(style.getFormatIndex()));
    } else if (record instanceof DateWindow1904Record window) {
      workbook.dates().setCountsFrom1904(window.getWindowing() == 1);
    }
  }

  private void readCell(Record record) throws IOException {
    if (record instanceof StringRecord result) {
      cells.put(formula, result.getString());
    } else if (record instanceof CellValueRecordInterface cell) {
      long place = (long) cell.getRow() << Integer.SIZE | Short.toUnsignedInt(cell.getColumn());
      formula = cell instanceof FormulaRecord ? place : formula;
      String text = textOf(cell);
      if (!text.isEmpty()) {
        held.add(HEAP_PER_CELL);
        cells.put(place, text);
      }
    }
  }

  /** Is empty for an error such as #N/A, which stands for a value that is missing. */
  private String textOf(CellValueRecordInterface cell) throws IOException {
    if (cell instanceof LabelSSTRecord label) {
      return strings.getString(label.getSSTIndex()).getString();
    } else if (cell instanceof LabelRecord label) {
      return label.getValue();
    } else if (cell instanceof NumberRecord number) {
      return textOf(number.getValue(), cell);
    } else if (cell instanceof BoolErrRecord flag && flag.isBoolean()) {
      return textOf(flag.getBooleanValue());
    } else if (cell instanceof FormulaRecord result) {
      return switch (result.getCachedResultTypeEnum()) {
        case NUMERIC -> textOf(result.getValue(), cell);
        case BOOLEAN -> textOf(result.getCachedBooleanValue());
        default -> "";
      };
    }
    return "";
  }

  private String textOf(double number, CellValueRecordInterface cell) throws IOException {
    if (!Double.isFinite(number)) {
      return "";
    }
    return workbook.textOfNumber(Double.toString(number), Short.toUnsignedInt(cell.getXFIndex()));
  }

  private static String textOf(boolean flag) {
    return flag ? "TRUE" : "FALSE";
  }

  private void writeSheet(String name) throws IOException {
    workbook.startSheet(name);
    long row = -1;
    for (Map.Entry<Long, String> cell : cells.entrySet()) {
      long place = cell.getKey();
      if (row >= 0 && place >> Integer.SIZE != row) {
        workbook.endRow(row + 1);
      }
      row = place >> Integer.SIZE;
      workbook.setCell(place & 0xFFFF, cell.getValue());
    }
    if (row >= 0) {
      workbook.endRow(row + 1);
    }
    cells.clear();
    held.clear();
    workbook.endSheet();
  }
}
