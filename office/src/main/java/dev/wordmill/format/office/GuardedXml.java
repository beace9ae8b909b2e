package dev.wordmill.format.office;

import dev.wordmill.input.Content;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Set;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.ContentHandler;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.XMLFilterImpl;

/** The JDK's XML parser, kept within the memory, and from anything outside the document. */
final class GuardedXml extends XMLFilterImpl {
  private static final int DEEPEST_NESTING = 1000;

  /** Two bytes a character, in a buffer that doubles and is then copied. */
  private static final int HEAP_PER_BYTE = 8;

  private static final int HEAP_PER_NAME = 200;

  /** Neither the parser nor a handler holds text past the end of a paragraph, heading or run. */
  private static final Set<String> FLUSHING = Set.of("p", "h", "r");

  private final Content content;
  private final Footprint buffered;

  /** The parser keeps every name that it meets. */
  private final Set<String> names = new HashSet<>();

  private int depth;

  GuardedXml(Content content) throws SAXException {
    super(newReader());
    this.content = content;
    this.buffered = new Footprint(content);
  }

  private static XMLReader newReader() throws SAXException {
    XMLReader reader;
    try {
      reader = SAXParserFactory.newDefaultNSInstance().newSAXParser().getXMLReader();
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
    reader.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
    reader.setProperty("http://xml.org/sax/properties/declaration-handler", new NoEntities());
    // Newer JDKs set these so low that a long book's &amp; or a nested table is over them.
    reader.setProperty("jdk.xml.totalEntitySizeLimit", "0");
    reader.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
    reader.setProperty("jdk.xml.maxElementDepth", "0");
    return reader;
  }

  /** {@link Content#claim}, for a handler. */
  static void claim(Content content, long heapBytes) throws SAXException {
    try {
      content.claim(heapBytes);
    } catch (IOException e) {
      throw new SAXException(e);
    }
  }

  void parse(InputStream in, ContentHandler handler) throws IOException, SAXException {
    buffered.clear();
    setContentHandler(handler);
    parse(
        new InputSource(
            new ProxyInputStream(in) {
              @Override
              protected void afterRead(int count) throws IOException {
                buffered.add((long) HEAP_PER_BYTE * Math.max(0, count));
              }
            }));
  }

  @Override
  public void startPrefixMapping(String prefix, String uri) throws SAXException {
    remember(prefix);
    remember(uri);
  }

  @Override
  public void endPrefixMapping(String prefix) {}

  @Override
  public void processingInstruction(String target, String data) throws SAXException {
    remember(target);
  }

  @Override
  public void startElement(String uri, String name, String qualified, Attributes attributes)
      throws SAXException {
    if (++depth > DEEPEST_NESTING) {
      throw new SAXException("it is nested deeper than the limit of " + DEEPEST_NESTING);
    }
    remember(qualified);
    for (int i = 0; i < attributes.getLength(); i++) {
      remember(attributes.getQName(i));
    }
    super.startElement(uri, name, qualified, attributes);
  }

  @Override
  public void endElement(String uri, String name, String qualified) throws SAXException {
    depth--;
    super.endElement(uri, name, qualified);
    if (FLUSHING.contains(name)) {
      buffered.clear();
    }
  }

  private void remember(String name) throws SAXException {
    if (names.add(name)) {
      claim(content, HEAP_PER_NAME + (long) HEAP_PER_BYTE * name.length());
    }
  }

  /** No office program declares any, and without them there is nothing to fetch or to expand. */
  private static final class NoEntities extends DefaultHandler2 {
    @Override
    public void internalEntityDecl(String name, String value) throws SAXException {
      throw new SAXException("it declares an XML entity");
    }

    @Override
    public void externalEntityDecl(String name, @Nullable String publicId, String systemId)
        throws SAXException {
      internalEntityDecl(name, systemId);
    }
  }
}
