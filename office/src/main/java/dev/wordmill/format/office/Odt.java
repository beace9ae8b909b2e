package dev.wordmill.format.office;

import dev.wordmill.format.zipped.XmlCursor;
import dev.wordmill.format.zipped.ZippedXml;
import dev.wordmill.records.Prose;
import java.io.IOException;
import java.util.List;
import javax.xml.stream.XMLStreamException;

/** An OpenDocument text: its content, and the headers and footers among its styles. */
final class Odt {
  private static final String STYLES = "styles.xml";
  private static final String CONTENT = "content.xml";

  /** In the elements of any other vocabulary, characters are settings or descriptions. */
  private static final String TEXT_NAMESPACE = "urn:oasis:names:tc:opendocument:xmlns:text:1.0";

  private final Prose prose;
  private final WordText out;
  private final SeenOdf seen;

  private Odt(Prose prose, SeenOdf seen) {
    this.prose = prose;
    this.out = new WordText(prose);
    this.seen = seen;
  }

  static void read(ZippedXml parts, Prose prose) throws IOException, XMLStreamException {
    parts.checkManifest();
    Odt text = new Odt(prose, new SeenOdf(parts.content()));
    // The content needs the styles, and only the content tells which of their headers are in use.
    for (String part : parts.has(STYLES) ? List.of(STYLES, CONTENT, STYLES) : List.of(CONTENT)) {
      parts.read(part, xml -> text.readElement(xml, false));
      if (part.equals(CONTENT)) {
        text.seen.admitPagesInUse();
      }
    }
  }

  /** Reads the element that has just started, up to its end. */
  private void readElement(XmlCursor xml, boolean isInRaised)
      throws IOException, XMLStreamException {
    if (!seen.isSeen(xml)) {
      xml.skip();
      return;
    }
    boolean isParagraph = xml.name().equals("p") || xml.name().equals("h");
    if (isParagraph) {
      prose.endParagraph();
    } else if (xml.name().equals("line-break")) {
      prose.breakLine();
    } else if (isGap(xml)) {
      prose.breakWord();
    }
    boolean isRaised = isInRaised || seen.isRaised(xml);
    XmlCursor.TextSink append =
        (text, start, length) -> {
          out.setRaised(isRaised);
          out.append(new String(text, start, length));
        };
    XmlCursor.TextSink text = xml.namespace().equals(TEXT_NAMESPACE) ? append : null;
    for (int parent = xml.depth(); xml.nextInside(parent, text); ) {
      readElement(xml, isRaised);
    }
    if (isParagraph) {
      prose.endParagraph();
    }
  }

  /** A space, a tab, or a picture or formula that stands in the line as a character does. */
  private static boolean isGap(XmlCursor xml) {
    return xml.name().equals("s")
        || xml.name().equals("tab")
        || xml.attribute("anchor-type").equals("as-char");
  }
}
