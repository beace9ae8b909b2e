package dev.wordmill.format.workbook;

import dev.wordmill.format.zipped.XmlCursor;
import dev.wordmill.format.zipped.ZippedXml;
import dev.wordmill.input.Content;
import dev.wordmill.records.Damage;
import dev.wordmill.records.Format;
import dev.wordmill.records.Reading;
import java.io.IOException;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** An OpenDocument spreadsheet, as LibreOffice saves it. */
public final class Ods implements Format {
  @Override
  public void read(Content content, Reading reading) throws IOException {
    reading.parse(
        content,
        () -> {
          Workbook workbook = new Workbook(content, reading);
          ZippedXml zip = new ZippedXml(content, reading, workbook.unpacking());
          zip.checkManifest();
          zip.read("content.xml", new Sheets(content, workbook)::read);
          workbook.end();
        });
  }

  private static final class Sheets {
    /** The most that LibreOffice allows. */
    private static final long MOST_ROWS = 1 << 24;

    /** The names of the copies of other files' sheets, which formulas refer to. */
    private static final Pattern LINKED = Pattern.compile("'.*'#");

    private final Content content;
    private final Workbook workbook;
    private final StringBuilder text = new StringBuilder();
    private final XmlCursor.TextSink toText;

    Sheets(Content content, Workbook workbook) {
      this.content = content;
      this.workbook = workbook;
      this.toText = workbook.appenderTo(text);
    }

    void read(XmlCursor xml) throws IOException, XMLStreamException {
      boolean isSpreadsheet = false;
      while (!isSpreadsheet && xml.nextInside(1)) {
        isSpreadsheet = xml.name().equals("spreadsheet");
      }
      if (!isSpreadsheet) {
        throw Damage.of(content, "it holds no spreadsheet");
      }
      for (int body = xml.depth(); xml.nextInside(body); ) {
        String name = xml.attribute("name");
        if (xml.name().equals("table") && !LINKED.matcher(name).lookingAt()) {
          workbook.startSheet(name);
          readSheet(xml);
          workbook.endSheet();
        } else {
          xml.skip();
        }
      }
    }

    private void readSheet(XmlCursor xml) throws IOException, XMLStreamException {
      long number = 1;
      for (int sheet = xml.depth(); xml.nextInside(sheet); ) {
        if (xml.name().equals("shapes")) {
          xml.skip();
        } else if (xml.name().equals("table-row")) {
          int repeats = Math.max(1, xml.number("number-rows-repeated", 1));
          if (readRow(xml) && number + repeats > MOST_ROWS + 1) {
            throw Damage.of(content, "a cell is outside the sheet");
          }
          workbook.endRows(number, repeats);
          number += repeats;
        }
      }
    }

    /** Returns whether the row has anything in it. */
    private boolean readRow(XmlCursor xml) throws IOException, XMLStreamException {
      boolean hasCells = false;
      long column = 0;
      for (int row = xml.depth(); xml.nextInside(row); ) {
        int repeats = Math.max(1, xml.number("number-columns-repeated", 1));
        String value = readCell(xml);
        for (int i = 0; i < repeats && !value.isEmpty(); i++) {
          workbook.setCell(column + i, value);
        }
        hasCells |= !value.isEmpty();
        column += repeats;
      }
      return hasCells;
    }

    private String readCell(XmlCursor xml) throws IOException, XMLStreamException {
      boolean hasFormula = !xml.attribute("formula").isEmpty();
      boolean hasType = !xml.attribute("value-type").isEmpty();
      String value = typedValue(xml);
      text.setLength(0);
      for (int cell = xml.depth(); xml.nextInside(cell); ) {
        // The others are comments and drawings.
        if (value == null && (xml.name().equals("p") || xml.name().equals("h"))) {
          readParagraph(xml);
        } else {
          xml.skip();
        }
      }
      if (hasFormula && !hasType && text.length() == 0 && value == null) {
        workbook.addUnsavedResult();
      }
      return value != null ? value : text.toString();
    }

    /** The value in a cell's attributes, if any. Its paragraphs then only show that in a format. */
    private @Nullable String typedValue(XmlCursor xml) throws IOException {
      if (xml.hasAttribute("value-type", "error")) {
        return "";
      }
      switch (xml.attribute("value-type")) {
        case "float":
        case "percentage":
        case "currency":
          String number = xml.attribute("value").trim();
          return number.matches("[-+]?[0-9.].*") ? workbook.digitsOf(number) : "";
        case "date":
          return xml.attribute("date-value").replace("T00:00:00", "").replace('T', ' ');
        case "time":
          // PT09H30M00S becomes 09:30:00.
          return xml.attribute("time-value").replaceAll("[HM]", ":").replaceAll("[PTS]", "");
        case "boolean":
          return xml.attribute("boolean-value").toUpperCase(Locale.ROOT);
        default:
          String string = xml.attribute("string-value");
          return string.isEmpty() ? null : string;
      }
    }

    private void readParagraph(XmlCursor xml) throws IOException, XMLStreamException {
      text.append(text.length() > 0 ? "\n" : "");
      for (int paragraph = xml.depth(); xml.nextInside(paragraph, toText); ) {
        workbook.checkLength(text.length());
        switch (xml.name()) {
          case "s":
          case "tab":
            text.append(' ');
            break;
          case "line-break":
            text.append('\n');
            break;
          case "annotation":
          case "ruby-text":
            xml.skip();
            break;
          default:
            break;
        }
      }
      workbook.checkLength(text.length());
    }
  }
}
