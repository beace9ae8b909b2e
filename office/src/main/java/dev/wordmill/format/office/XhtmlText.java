package dev.wordmill.format.office;

import dev.wordmill.records.Prose;
import java.io.IOException;
import java.util.Set;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Writes the text of the XHTML that Tika makes of a document. */
final class XhtmlText extends DefaultHandler {
  /** The elements that may start or end inside a word. */
  private static final Set<String> INLINE =
      Set.of(
          "a", "abbr", "acronym", "b", "bdi", "bdo", "big", "cite", "code", "data", "del", "dfn",
          "em", "font", "i", "ins", "kbd", "mark", "nobr", "rb", "ruby", "s", "samp", "small",
          "span", "strike", "strong", "sub", "sup", "time", "tt", "u", "var", "wbr");

  private static final String SOFT_HYPHEN = "\u00AD";

  private final Prose prose;

  XhtmlText(Prose prose) {
    this.prose = prose;
  }

  @Override
  public void startElement(String uri, String name, String qualified, Attributes attributes) {
    endElement(uri, name, qualified);
  }

  @Override
  public void endElement(String uri, String name, String qualified) {
    if (name.equals("br")) {
      prose.breakLine();
    } else if (!INLINE.contains(name)) {
      prose.endParagraph();
    }
  }

  @Override
  public void characters(char[] text, int start, int length) throws SAXException {
    try {
      String[] lines = new String(text, start, length).replace(SOFT_HYPHEN, "").split("\n", -1);
      prose.append(lines[0]);
      for (int i = 1; i < lines.length; i++) {
        // A line break is one that the author typed, so it ends a word in Chinese too.
        prose.breakLine();
        prose.append(lines[i]);
      }
    } catch (IOException e) {
      throw new SAXException(e);
    }
  }
}
