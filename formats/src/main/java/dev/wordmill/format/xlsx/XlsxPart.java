package dev.wordmill.format.xlsx;

import static javax.xml.stream.XMLStreamConstants.CDATA;
import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.DTD;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import com.ctc.wstx.stax.WstxInputFactory;
import com.ctc.wstx.stax.WstxOutputFactory;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.Content;
import dev.wordmill.records.Damage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.XMLStreamWriter;
import org.apache.commons.io.input.ProxyInputStream;
import org.dhatim.fastexcel.reader.CellAddress;

/**
 * Copies one part of a workbook, and claims the memory that the library will take for it.
 *
 * <p>The copy lacks what the library gets wrong. It counts the phonetic runs of an inline string as
 * text, compares every cell with every array formula, and knows neither the namespaces of strict
 * OOXML nor its dates.
 */
final class XlsxPart {
  /** For a sheet, or for what leads to one. */
  static final int HEAP_PER_LINK = 1000;

  private static final int HEAP_PER_STRING = 56;
  private static final int HEAP_PER_NAME = 150;
  private static final int MOST_COLUMNS = 16_384;
  private static final int LONGEST_NUMBER = 400;
  private static final int LONGEST_TAG = 1 << 20;
  private static final String RELATIONSHIPS =
      "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

  private static final Set<String> ROOTS =
      setOf("Types Relationships workbook sst worksheet chartsheet dialogsheet macrosheet");
  private static final Set<String> LINKS = setOf("Override Relationship sheet");
  private static final Set<String> KEPT = setOf("sheets si sheetData row c v is t");
  private static final Set<String> NOT_TEXT = setOf("f rPh extLst");

  /** Dates and inline strings are copied in the form of a formula's text. */
  private static final Set<String> OWN_TEXT = setOf("d inlineStr");

  private final Content content;
  private final Workbook workbook;
  private final XMLStreamReader in;
  private final XMLStreamWriter out;
  private final Set<String> names = new HashSet<>();
  private final StringBuilder text = new StringBuilder();
  private long bytesInEvent;
  private boolean describesDates;

  /** Of the open row, or the open shared string. */
  private long characters;

  // Of the open cell.
  private int column;
  private String type = "";
  private boolean isDate;
  private boolean lacksResult;

  XlsxPart(Content content, Workbook workbook, InputStream part, OutputStream copy)
      throws XMLStreamException {
    this.content = content;
    this.workbook = workbook;
    this.in = workbook.readers.createXMLStreamReader(inShortEvents(part));
    this.out = workbook.writers.createXMLStreamWriter(copy, "UTF-8");
  }

  private static Set<String> setOf(String names) {
    return new HashSet<>(Arrays.asList(names.split(" ", -1)));
  }

  /** Text comes in pieces, but the parser holds a name or a tag whole. */
  private InputStream inShortEvents(InputStream part) {
    return new ProxyInputStream(part) {
      @Override
      protected void afterRead(int count) throws IOException {
        bytesInEvent += count;
        require(bytesInEvent <= LONGEST_TAG, "a tag is over the limit of 1 MiB");
      }
    };
  }

  /** Writes nothing for a part that has no cells, and leads to none. */
  void copy() throws IOException, XMLStreamException {
    boolean hasDtd = false;
    for (int event = next(); event != START_ELEMENT; event = next()) {
      hasDtd |= event == DTD;
    }
    String root = in.getLocalName();
    describesDates = workbook.showsDates && (root.equals("styleSheet") || root.equals("workbook"));
    if (describesDates && !ROOTS.contains(root)) {
      skipChildren();
    } else if (ROOTS.contains(root)) {
      require(!hasDtd, "it has a DTD, which no workbook may");
      require(!root.equals("sst") || workbook.strings == 0, "it has two tables of strings");
      workbook.hasMainPart |= root.equals("workbook");
      out.writeStartElement(root);
      copyChildren();
      out.writeEndElement();
      out.close();
      // The checksum is verified at the end.
      while (in.hasNext()) {
        next();
      }
    }
  }

  private int next() throws IOException, XMLStreamException {
    bytesInEvent = 0;
    int event = in.next();
    if (event == START_ELEMENT) {
      if (describesDates) {
        workbook.dates.read(in);
      }
      claimName(in.getLocalName());
      for (int i = 0; i < in.getAttributeCount(); i++) {
        claimName(in.getAttributeLocalName(i));
      }
      for (int i = 0; i < in.getNamespaceCount(); i++) {
        claimName(in.getNamespacePrefix(i) + in.getNamespaceURI(i));
      }
    }
    return event;
  }

  /** The parser keeps each name that it has seen. */
  private void claimName(String name) throws IOException {
    if (names.add(name)) {
      content.claim(HEAP_PER_NAME + 2L * name.length());
    }
  }

  private void copyChildren() throws IOException, XMLStreamException {
    for (int event = next(); event != END_ELEMENT; event = next()) {
      if (event != START_ELEMENT) {
        continue;
      }
      String name = in.getLocalName();
      if (KEPT.contains(name) || LINKS.contains(name)) {
        out.writeStartElement(name.equals("is") ? "v" : name);
        copyElement(name);
        out.writeEndElement();
      } else if (NOT_TEXT.contains(name)) {
        lacksResult |= name.equals("f");
        skipChildren();
      } else {
        copyChildren();
      }
    }
  }

  private void skipChildren() throws IOException, XMLStreamException {
    for (int depth = 1; depth > 0; ) {
      int event = next();
      depth += event == START_ELEMENT ? 1 : event == END_ELEMENT ? -1 : 0;
    }
  }

  private void copyElement(String name) throws IOException, XMLStreamException {
    switch (name) {
      case "row":
        copyRow();
        break;
      case "c":
        copyCell();
        break;
      case "v":
        copyValue();
        break;
      case "t":
        out.writeCharacters(readText());
        break;
      case "si":
        characters = 0;
        copyChildren();
        content.claim(HEAP_PER_STRING + 2 * characters);
        workbook.strings++;
        break;
      default:
        if (LINKS.contains(name)) {
          copyLinkAttributes();
        }
        copyChildren();
    }
  }

  private void copyLinkAttributes() throws IOException, XMLStreamException {
    content.claim(HEAP_PER_LINK);
    for (int i = 0; i < in.getAttributeCount(); i++) {
      String name = in.getAttributeLocalName(i);
      String value = in.getAttributeValue(i);
      content.claim(2L * value.length());
      if (name.equals("id")) {
        out.writeNamespace("r", RELATIONSHIPS);
        out.writeAttribute("r", RELATIONSHIPS, name, value);
      } else {
        out.writeAttribute(name, value);
      }
    }
  }

  private void copyRow() throws IOException, XMLStreamException {
    String number = in.getAttributeValue(null, "r");
    if (number != null) {
      out.writeAttribute("r", number);
    }
    characters = 0;
    column = -1;
    copyChildren();
  }

  private void copyCell() throws IOException, XMLStreamException {
    String address = in.getAttributeValue(null, "r");
    int previous = column;
    column = address == null ? previous + 1 : new CellAddress(address).getColumn();
    require(column >= 0 && column < MOST_COLUMNS, "a cell is outside the sheet");
    // Without the addresses that go without saying, the copy is far smaller.
    if (address != null && column != previous + 1) {
      out.writeAttribute("r", address);
    }
    String stored = in.getAttributeValue(null, "t");
    type = stored == null ? "n" : OWN_TEXT.contains(stored) ? "str" : stored;
    isDate = type.equals("n") && workbook.dates.isDate(in.getAttributeValue(null, "s"));
    if (isDate) {
      out.writeAttribute("t", "str");
    } else if (!type.equals("n")) {
      out.writeAttribute("t", type);
    }
    lacksResult = false;
    copyChildren();
    workbook.hasUnsavedResult |= lacksResult && type.equals("n");
  }

  private void copyValue() throws IOException, XMLStreamException {
    boolean isText = type.equals("str");
    String value = isText ? readText() : readText().trim();
    require(isText || value.length() <= LONGEST_NUMBER, "a number is too long");
    if (type.equals("s") && !value.isEmpty()) {
      workbook.stringsNeeded = Math.max(workbook.stringsNeeded, Integer.parseInt(value) + 1L);
    }
    lacksResult &= value.isEmpty();
    out.writeCharacters(isDate ? workbook.dates.show(value) : value);
  }

  private String readText() throws IOException, XMLStreamException {
    text.setLength(0);
    for (int event = next(); event != END_ELEMENT; event = next()) {
      require(event != START_ELEMENT, "a value holds a tag");
      if (event == CHARACTERS || event == CDATA) {
        characters += in.getTextLength();
        XlsxRows.checkLength(content, characters);
        text.append(in.getTextCharacters(), in.getTextStart(), in.getTextLength());
      }
    }
    return text.toString();
  }

  private void require(boolean holds, String problem) throws BadInputException {
    if (!holds) {
      throw Damage.of(content, problem);
    }
  }

  /** What the parts of one workbook share. */
  static final class Workbook {
    // Their own, since a factory keeps the names that its parsers have seen.
    private final XMLInputFactory readers = new WstxInputFactory();
    private final WstxOutputFactory writers = new WstxOutputFactory();

    private final XlsxDates dates = new XlsxDates();
    private final boolean showsDates;
    boolean hasMainPart;
    boolean hasUnsavedResult;
    long strings;
    long stringsNeeded;

    Workbook(boolean showsDates) {
      this.showsDates = showsDates;
      readers.setProperty(XMLInputFactory.SUPPORT_DTD, false);
      readers.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    }
  }
}
