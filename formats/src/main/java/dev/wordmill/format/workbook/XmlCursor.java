package dev.wordmill.format.workbook;

import static javax.xml.stream.XMLStreamConstants.CDATA;
import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.DTD;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.Content;
import dev.wordmill.records.Damage;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Walks through the XML of a workbook within the memory. Namespaces play no part, because they
 * differ between the editions of a format. A caller notes the {@link #depth} of an element, and
 * then asks for the elements inside it:
 *
 * <pre>{@code
 * for (int row = xml.depth(); xml.nextInside(row); ) { ... }
 * }</pre>
 */
final class XmlCursor {
  private static final int HEAP_PER_NAME = 150;
  private static final int LONGEST_TAG = 1 << 20;

  private final Content content;
  private final Set<String> names;
  private final XMLStreamReader in;
  private long bytesInEvent;
  private int depth;

  /** Starts at the root element. {@code names} are those that the factory's parsers have seen. */
  XmlCursor(Content content, XMLInputFactory parsers, Set<String> names, InputStream part)
      throws IOException, XMLStreamException {
    this.content = content;
    this.names = names;
    this.in = parsers.createXMLStreamReader(inShortEvents(part));
    for (int event = next(); event != START_ELEMENT; event = next()) {
      require(event != DTD, "it has a DTD, which no workbook may");
    }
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

  /** How many elements are open, with the one that has just started. */
  int depth() {
    return depth;
  }

  String name() {
    return in.getLocalName();
  }

  /** The value of the current element's attribute, or the empty string. */
  String attribute(String name) {
    String value = in.getAttributeValue(null, name);
    return value == null ? "" : value;
  }

  /** Whether any attribute of that name has this value. Two namespaces may use the same name. */
  boolean hasAttribute(String name, String value) {
    for (int i = 0; i < in.getAttributeCount(); i++) {
      if (in.getAttributeLocalName(i).equals(name) && in.getAttributeValue(i).equals(value)) {
        return true;
      }
    }
    return false;
  }

  int number(String attribute, int ifAbsent) {
    String value = attribute(attribute);
    return value.isEmpty() ? ifAbsent : Integer.parseInt(value.trim());
  }

  /** Goes to the next start tag at any depth inside an element, or past the element's end. */
  boolean nextInside(int element) throws IOException, XMLStreamException {
    return nextInside(element, null);
  }

  /** Does the same, and adds the text on the way to {@code text}. */
  boolean nextInside(int element, @Nullable StringBuilder text)
      throws IOException, XMLStreamException {
    while (depth >= element) {
      int event = next();
      if (event == START_ELEMENT) {
        return true;
      }
      if (text != null && (event == CHARACTERS || event == CDATA)) {
        Workbook.checkLength(content, (long) text.length() + in.getTextLength());
        text.append(in.getTextCharacters(), in.getTextStart(), in.getTextLength());
      }
    }
    return false;
  }

  /** Adds the text of the current element, which must hold nothing else. */
  void readText(StringBuilder text) throws IOException, XMLStreamException {
    require(!nextInside(depth, text), "a value holds a tag");
  }

  /** Goes past the end of the current element. */
  void skip() throws IOException, XMLStreamException {
    for (int element = depth; depth >= element; ) {
      next();
    }
  }

  void finish() throws IOException, XMLStreamException {
    while (in.hasNext()) {
      next();
    }
  }

  private int next() throws IOException, XMLStreamException {
    bytesInEvent = 0;
    int event = in.next();
    if (event == END_ELEMENT) {
      depth--;
    } else if (event == START_ELEMENT) {
      depth++;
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

  private void require(boolean holds, String problem) throws BadInputException {
    if (!holds) {
      throw Damage.of(content, problem);
    }
  }
}
