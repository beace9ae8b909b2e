package dev.wordmill.format.workbook;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.format.zipped.XmlCursor;
import dev.wordmill.input.Content;
import dev.wordmill.records.Damage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;

/** Reads the strings and styles of an Excel workbook, and then the sheets that refer to them. */
final class XlsxCells {
  private static final int HEAP_PER_STRING = 56;

  /** How a character that XML cannot hold is written. */
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  private final Content content;
  private final Workbook workbook;
  private final List<String> strings = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private final XmlCursor.TextSink toText;
  private boolean hasFormula;

  XlsxCells(Content content, Workbook workbook) {
    this.content = content;
    this.workbook = workbook;
    this.toText = workbook.appenderTo(text);
  }

  void readStrings(XmlCursor xml) throws IOException, XMLStreamException {
    while (xml.nextInside(1)) {
      if (xml.name().equals("si")) {
        String string = unescaped(readValue(xml));
        content.claim(HEAP_PER_STRING + 2L * string.length());
        strings.add(string);
      }
    }
  }

  void readStyles(XmlCursor xml) throws IOException, XMLStreamException {
    String list = "";
    while (xml.nextInside(1)) {
      if (xml.depth() == 2) {
        list = xml.name();
      } else if (list.equals("numFmts")) {
        workbook.dates().addFormat(xml.number("numFmtId", 0), xml.attribute("formatCode"));
      } else if (list.equals("cellXfs") && xml.name().equals("xf")) {
        workbook.dates().addStyle(xml.number("numFmtId", 0));
      }
    }
  }

  void readSheet(XmlCursor xml) throws IOException, XMLStreamException {
    long number = 0;
    while (xml.nextInside(1)) {
      // The anchor of a form's control has an element "row" too.
      if (xml.depth() == 2 && !xml.name().equals("sheetData")) {
        xml.skip();
      } else if (xml.name().equals("row")) {
        // Rows need not be numbered.
        number = Math.max(number + 1, xml.number("r", 0));
        readRow(xml);
        workbook.endRow(number);
      }
    }
  }

  private void readRow(XmlCursor xml) throws IOException, XMLStreamException {
    int column = -1;
    for (int row = xml.depth(); xml.nextInside(row); ) {
      if (xml.name().equals("c")) {
        String address = xml.attribute("r");
        column = address.isEmpty() ? column + 1 : columnOf(address);
        workbook.setCell(column, readCell(xml));
      }
    }
  }

  /** The column of an address such as AB12, from 0. */
  private int columnOf(String address) throws BadInputException {
    int column = 0;
    for (int i = 0; i < address.length() && column <= Workbook.MOST_COLUMNS; i++) {
      char c = Character.toUpperCase(address.charAt(i));
      column = c >= 'A' && c <= 'Z' ? 26 * column + c - 'A' + 1 : column;
    }
    if (column == 0 || column > Workbook.MOST_COLUMNS) {
      throw Damage.of(content, "a cell is outside the sheet");
    }
    return column - 1;
  }

  private String readCell(XmlCursor xml) throws IOException, XMLStreamException {
    String type = xml.attribute("t");
    int style = workbook.showsDates() ? xml.number("s", 0) : 0;
    String value = readValue(xml);
    boolean isNumber = type.isEmpty() || type.equals("n");
    if (value.trim().isEmpty()) {
      if (hasFormula && isNumber) {
        workbook.addUnsavedResult();
      }
      return "";
    }
    if (isNumber) {
      return workbook.textOfNumber(value.trim(), style);
    }
    switch (type) {
      case "s":
        int index = Integer.parseInt(value.trim());
        if (index < 0 || index >= strings.size()) {
          throw Damage.of(content, "a cell refers to a string that is not there");
        }
        return strings.get(index);
      case "b":
        return value.trim().matches("0|false") ? "FALSE" : "TRUE";
      case "e":
        // An error, such as #N/A, stands for a value that is missing.
        return "";
      default:
        return unescaped(value);
    }
  }

  /** The value of a cell or a shared string: its runs of text, without their phonetic guides. */
  private String readValue(XmlCursor xml) throws IOException, XMLStreamException {
    text.setLength(0);
    hasFormula = false;
    for (int element = xml.depth(); xml.nextInside(element); ) {
      switch (xml.name()) {
        case "is":
          // Some programs store an inline string as a value too.
          text.setLength(0);
          break;
        case "v":
        case "t":
          xml.readText(toText);
          break;
        case "f":
          hasFormula = true;
          break;
        case "rPh":
        case "extLst":
          xml.skip();
          break;
        default:
          break;
      }
    }
    return text.toString();
  }

  private static String unescaped(String text) {
    if (!text.contains("_x")) {
      return text;
    }
    StringBuilder plain = new StringBuilder();
    int copied = 0;
    for (Matcher escape = ESCAPE.matcher(text); escape.find(); copied = escape.end()) {
      plain.append(text, copied, escape.start());
      plain.append((char) Integer.parseInt(escape.group(1), 16));
    }
    return plain.append(text, copied, text.length()).toString();
  }
}
