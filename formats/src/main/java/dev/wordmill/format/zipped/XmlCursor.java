package dev.wordmill.format.zipped;

import static javax.xml.stream.XMLStreamConstants.CDATA;
import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.DTD;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.ENTITY_REFERENCE;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.format.values.Footprint;
import dev.wordmill.input.Content;
import dev.wordmill.records.Damage;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Walks through the XML of one part, within the memory and without loading anything else.
 * Namespaces play no part, because they differ between the editions of a format. A caller notes the
 * {@link #depth} of an element, and then asks for the elements inside it:
 *
 * <pre>{@code
 * for (int row = xml.depth(); xml.nextInside(row); ) { ... }
 * }</pre>
 */
public final class XmlCursor {
  private static final int HEAP_PER_NAME = 150;
  private static final int DEEPEST_NESTING = 1000;

  /** Two bytes a character, in a buffer that doubles and is then copied. */
  private static final int HEAP_PER_BYTE = 8;

  private final Content content;
  private final Parsers parsers;
  private final XMLStreamReader in;
  private boolean hasDoctype;
  private int depth;

  /** Starts at the root element. */
  XmlCursor(Content content, Parsers parsers, InputStream part)
      throws IOException, XMLStreamException {
    this.content = content;
    this.parsers = parsers;
    this.in = parsers.open(part);
    for (int event = next(); event != START_ELEMENT; event = next()) {
      hasDoctype |= event == DTD;
      // No office program declares any, and without them there is nothing to fetch or to expand.
      require(event != DTD || !in.getText().contains("<!ENTITY"), "it declares an XML entity");
    }
  }

  /** How many elements are open, with the one that has just started. */
  public int depth() {
    return depth;
  }

  public String name() {
    return in.getLocalName();
  }

  /** For the few names that two vocabularies in one file share. Empty if there is none. */
  public String namespace() {
    return Objects.toString(in.getNamespaceURI(), "");
  }

  /**
   * All attributes of the current element. Of two with one name, such as a slide's {@code id} and
   * {@code r:id}, the one with a prefix wins.
   */
  Map<String, String> attributes() {
    Map<String, String> all = new HashMap<>();
    for (int i = 0; i < in.getAttributeCount(); i++) {
      String name = in.getAttributeLocalName(i);
      if (!in.getAttributeName(i).getPrefix().isEmpty() || !all.containsKey(name)) {
        all.put(name, in.getAttributeValue(i));
      }
    }
    return all;
  }

  /** The value of the current element's attribute, or the empty string. */
  public String attribute(String name) {
    String value = in.getAttributeValue(null, name);
    return value == null ? "" : value;
  }

  /** Whether any attribute of that name has this value. Two namespaces may use the same name. */
  public boolean hasAttribute(String name, String value) {
    for (int i = 0; i < in.getAttributeCount(); i++) {
      if (in.getAttributeLocalName(i).equals(name) && in.getAttributeValue(i).equals(value)) {
        return true;
      }
    }
    return false;
  }

  public int number(String attribute, int ifAbsent) {
    String value = attribute(attribute);
    return value.isEmpty() ? ifAbsent : Integer.parseInt(value.trim());
  }

  /** Goes to the next start tag at any depth inside an element, or past the element's end. */
  public boolean nextInside(int element) throws IOException, XMLStreamException {
    return nextInside(element, null);
  }

  /** Does the same, and gives the text on the way to {@code text}. */
  public boolean nextInside(int element, @Nullable TextSink text)
      throws IOException, XMLStreamException {
    while (depth >= element) {
      int event = next();
      if (event == START_ELEMENT) {
        return true;
      }
      if (text != null && (event == CHARACTERS || event == CDATA)) {

        text.append(in.getTextCharacters(), in.getTextStart(), in.getTextLength());
      }
    }
    return false;
  }

  /** Gives the text of the current element, which must hold nothing else. */
  public void readText(TextSink text) throws IOException, XMLStreamException {
    require(!nextInside(depth, text), "a value holds a tag");
  }

  /** Goes past the end of the current element. */
  public void skip() throws IOException, XMLStreamException {
    leave(depth);
  }

  /** Goes past the end of the open element at this depth. */
  public void leave(int element) throws IOException, XMLStreamException {
    while (depth >= element) {
      next();
    }
  }

  void finish() throws IOException, XMLStreamException {
    while (in.hasNext()) {
      next();
    }
  }

  private int next() throws IOException, XMLStreamException {
    parsers.buffered.clear();
    int event = in.next();
    if (event == END_ELEMENT) {
      depth--;
    } else if (event == START_ELEMENT) {
      depth++;
      require(depth <= DEEPEST_NESTING, "it is nested deeper than the limit of " + DEEPEST_NESTING);
      parsers.claimName(in.getLocalName());
      for (int i = 0; i < in.getAttributeCount(); i++) {
        parsers.claimName(in.getAttributeLocalName(i));
      }
      for (int i = 0; i < in.getNamespaceCount(); i++) {
        parsers.claimName(in.getNamespacePrefix(i) + in.getNamespaceURI(i));
      }
    } else if (event == ENTITY_REFERENCE) {
      // Older books use the entities of a DTD in their titles, which are not counted.
      require(hasDoctype, "it has an XML entity that is not declared");
      parsers.claimName(in.getLocalName());
    }
    return event;
  }

  private void require(boolean holds, String problem) throws BadInputException {
    if (!holds) {
      throw Damage.of(content, problem);
    }
  }

  /** Takes text in pieces of any length. */
  @FunctionalInterface
  public interface TextSink {
    void append(char[] text, int start, int length) throws IOException;
  }

  /** Makes the parsers for the parts of one file, and claims the memory that they hold. */
  static final class Parsers {
    private final Content content;

    /** Each file has its own, since a factory keeps the names that its parsers have seen. */
    private final XMLInputFactory factory = new WstxInputFactory();

    private final Set<String> names = new HashSet<>();

    /** What was read for the current event. Text comes in pieces, but a tag is held whole. */
    private final Footprint buffered;

    Parsers(Content content) {
      this.content = content;
      this.buffered = new Footprint(content);
      factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
      factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
      factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
      // Our own limits take the place of these two. Word stores whole drawings in an attribute.
      factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, Integer.MAX_VALUE);
      factory.setProperty(WstxInputProperties.P_MAX_ELEMENT_DEPTH, Integer.MAX_VALUE);
    }

    private XMLStreamReader open(InputStream part) throws XMLStreamException {
      return factory.createXMLStreamReader(
          new ProxyInputStream(part) {
            @Override
            protected void afterRead(int count) throws IOException {
              buffered.add((long) HEAP_PER_BYTE * Math.max(0, count));
            }
          });
    }

    private void claimName(String name) throws IOException {
      if (names.add(name)) {
        content.claim(HEAP_PER_NAME + 2L * name.length());
      }
    }
  }
}
