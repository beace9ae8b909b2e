package dev.wordmill.format.office;

import dev.wordmill.records.Prose;
import java.util.Map;
import java.util.Set;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.parser.microsoft.ooxml.OOXMLTikaBodyPartHandler;
import org.apache.tika.parser.microsoft.ooxml.OOXMLWordAndPowerPointTextHandler;
import org.apache.tika.sax.XHTMLContentHandler;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;

/** Writes the text that is seen in one part of a .docx or .pptx file. */
class OpenXmlText extends Pruner {
  private static final Set<String> UNSEEN =
      Set.of(
          // Tracked changes, and second copies for older programs.
          "del",
          "moveFrom",
          "rPrChange",
          "pPrChange",
          "sectPrChange",
          "Fallback",
          // Field codes, pronunciation guides, formulas, and what is no text.
          "instrText",
          "fldChar",
          "rt",
          "oMath",
          "pic",
          "imagedata",
          "OLEObject",
          "bookmarkStart",
          "bookmarkEnd",
          "commentReference",
          "sdtPr");

  /** Of these, Tika would write a number or nothing. */
  private static final Set<String> GAPS = Set.of("footnoteReference", "endnoteReference", "ptab");

  private static final Set<String> OFF = Set.of("0", "false", "off");

  OpenXmlText(Prose prose) {
    XHTMLContentHandler xhtml = new XHTMLContentHandler(new XhtmlText(prose), new Metadata());
    setContentHandler(
        new OOXMLWordAndPowerPointTextHandler(new OOXMLTikaBodyPartHandler(xhtml), Map.of()));
  }

  /** Whether a switch with this value is on. It is when it has none. */
  static boolean isOn(String value) {
    return !OFF.contains(value);
  }

  @Override
  boolean isSeen(String uri, String name, Attributes attributes) throws SAXException {
    if (name.equals("vanish") && isOn(value(attributes, "val"))) {
      // Up from the properties to their run, or to the properties of a paragraph's mark.
      pruneAncestor(2);
    }
    boolean isGap = GAPS.contains(name);
    if (isGap || name.equals("p")) {
      breakWord();
    }
    return !isGap && !UNSEEN.contains(name);
  }

  @Override
  void ending(String name) throws SAXException {
    // Tika runs the paragraphs of a text box or a cell into those around them.
    if (name.equals("p")) {
      breakWord();
    }
  }

  private void breakWord() throws SAXException {
    getContentHandler().startElement("", "tab", "tab", new AttributesImpl());
    getContentHandler().endElement("", "tab", "tab");
  }
}
