package dev.wordmill.format.office;

import dev.wordmill.records.Prose;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import javax.xml.parsers.SAXParser;
import org.apache.tika.exception.TikaException;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.parser.ParseContext;
import org.apache.tika.parser.odf.OpenDocumentContentParser;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.DefaultHandler;

/** An OpenDocument text: its content, and the headers and footers among its styles. */
final class Odt {
  private static final String MANIFEST = "META-INF/manifest.xml";
  private static final String STYLES = "styles.xml";
  private static final String CONTENT = "content.xml";

  private Odt() {}

  static void read(ZipParts parts, Prose prose) throws IOException, SAXException, TikaException {
    if (parts.has(MANIFEST) && !parts.find(MANIFEST, "encryption-data").isEmpty()) {
      throw Extraction.encrypted(parts.content());
    }
    SeenOdf seen = new SeenOdf(parts.content());
    // The content needs the styles, and only the content tells which of their headers are in use.
    for (String part : parts.has(STYLES) ? List.of(STYLES, CONTENT, STYLES) : List.of(CONTENT)) {
      ParseContext context = new ParseContext();
      context.set(SAXParser.class, new PartParser(parts, part, seen));
      new OpenDocumentContentParser()
          .parse(InputStream.nullInputStream(), new XhtmlText(prose), new Metadata(), context);
      if (part.equals(CONTENT)) {
        seen.admitPagesInUse();
      }
    }
  }

  /** Tika's handler is private, but Tika gives it to the parser that it finds in its context. */
  private static final class PartParser extends SAXParser {
    private final ZipParts parts;
    private final String part;
    private final Pruner pruner;

    PartParser(ZipParts parts, String part, Pruner pruner) {
      this.parts = parts;
      this.part = part;
      this.pruner = pruner;
    }

    @Override
    public void parse(InputStream ignored, DefaultHandler tika) throws IOException, SAXException {
      pruner.setContentHandler(tika);
      parts.parse(part, pruner);
    }

    @Override
    public boolean isNamespaceAware() {
      return true;
    }

    @Override
    public boolean isValidating() {
      return false;
    }

    @Override
    @SuppressWarnings("deprecation")
    public org.xml.sax.Parser getParser() {
      throw new UnsupportedOperationException();
    }

    @Override
    public XMLReader getXMLReader() {
      throw new UnsupportedOperationException();
    }

    @Override
    public void setProperty(String name, Object value) {
      throw new UnsupportedOperationException();
    }

    @Override
    public Object getProperty(String name) {
      throw new UnsupportedOperationException();
    }
  }
}
