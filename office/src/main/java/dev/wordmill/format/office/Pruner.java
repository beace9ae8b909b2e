package dev.wordmill.format.office;

import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.XMLFilterImpl;

/** Leaves out of a document's XML the elements that a reader never sees. */
abstract class Pruner extends XMLFilterImpl {
  private static final int NOTHING = Integer.MAX_VALUE;

  private int depth;

  /** How many of the open elements the handler has been told of. */
  private int passedDepth;

  /** The depth of the open element whose remaining content is left out. */
  private int prunedDepth = NOTHING;

  /** Hears of each element that is not inside a pruned one. False leaves it out, whole. */
  abstract boolean isSeen(String uri, String name, Attributes attributes) throws SAXException;

  /** Hears of the end of each element that was passed on, before the handler does. */
  void ending(String name) throws SAXException {}

  /** Leaves out the rest of an element around the current one: 1 is its parent. */
  final void pruneAncestor(int levels) {
    prunedDepth = Math.max(1, depth - levels);
  }

  /** An attribute's value whatever its namespace, or the empty string. */
  static String value(Attributes attributes, String name) {
    for (int i = 0; i < attributes.getLength(); i++) {
      if (attributes.getLocalName(i).equals(name)) {
        return attributes.getValue(i);
      }
    }
    return "";
  }

  @Override
  public final void startElement(String uri, String name, String qualified, Attributes attributes)
      throws SAXException {
    depth++;
    if (prunedDepth == NOTHING && isSeen(uri, name, attributes)) {
      passedDepth = depth;
      super.startElement(uri, name, qualified, attributes);
    } else {
      prunedDepth = Math.min(prunedDepth, depth);
    }
  }

  @Override
  public final void endElement(String uri, String name, String qualified) throws SAXException {
    if (depth == prunedDepth) {
      prunedDepth = NOTHING;
    }
    if (depth == passedDepth) {
      passedDepth--;
      ending(name);
      super.endElement(uri, name, qualified);
    }
    depth--;
  }

  @Override
  public final void characters(char[] text, int start, int length) throws SAXException {
    if (prunedDepth == NOTHING) {
      seenText(text, start, length);
    }
  }

  /** Takes the text that is outside all pruned elements, and passes it on to the handler. */
  void seenText(char[] text, int start, int length) throws SAXException {
    super.characters(text, start, length);
  }
}
