package dev.wordmill.format.office;

import dev.wordmill.records.Prose;
import java.io.IOException;
import java.util.Set;
import org.apache.commons.io.function.IORunnable;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;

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
          // Pronunciation guides, the places of tab stops, and what is no text.
          "rt",
          "tabs",
          "tabLst",
          "pic",
          "OLEObject",
          "sdtPr");

  /** What takes room in a line but has no words of its own. */
  private static final Set<String> GAPS =
      Set.of("tab", "ptab", "sym", "oMath", "footnoteReference", "endnoteReference");

  private static final Set<String> OFF = Set.of("0", "false", "off");

  private final WordText out;
  private boolean isInText;

  // Of the last drop-down list: the number of the chosen entry, and of the next one.
  private String chosenEntry = "";
  private int nextEntry;

  OpenXmlText(Prose prose) {
    this.out = new WordText(prose);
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
    write(() -> start(name, attributes));
    return !GAPS.contains(name) && !UNSEEN.contains(name);
  }

  private void start(String name, Attributes attributes) throws IOException {
    switch (name) {
      case "t" -> {
        // A code is written as instrText, so a field that is still in its code has lost its end.
        while (out.isInOwnCode()) {
          out.endField();
        }
        isInText = true;
      }
      case "instrText" -> isInText = out.isInCode();
      case "fldChar" -> markField(value(attributes, "fldCharType"));
      case "ddList", "default", "result", "listEntry" -> readList(name, value(attributes, "val"));
      case "p" -> out.endParagraph();
      case "br", "cr" -> out.breakLine();
      case "noBreakHyphen" -> out.append(WordText.HARD_HYPHEN);
      case "textpath" -> out.appendApart(value(attributes, "string"));
      case "inline", "object" -> out.append(" ");
      default -> out.append(GAPS.contains(name) ? " " : "");
    }
  }

  private void markField(String mark) throws IOException {
    switch (mark) {
      case "begin" -> out.startField();
      case "separate" -> out.startResult();
      default -> out.endField();
    }
  }

  /** A drop-down list names its chosen and its default entry, and then lists them all. */
  private void readList(String name, String value) {
    if (name.equals("ddList")) {
      chosenEntry = "";
      nextEntry = 0;
    } else if (!name.equals("listEntry")) {
      chosenEntry = chosenEntry.isEmpty() ? value : chosenEntry;
    } else if (String.valueOf(nextEntry++).equals(chosenEntry) || nextEntry == 1) {
      out.setChoice(value);
    }
  }

  @Override
  void seenText(char[] text, int start, int length) throws SAXException {
    if (isInText) {
      write(() -> out.append(new String(text, start, length)));
    }
  }

  @Override
  void ending(String name) throws SAXException {
    isInText = false;
    if (name.equals("p")) {
      write(out::endParagraph);
    }
  }

  private static void write(IORunnable writing) throws SAXException {
    try {
      writing.run();
    } catch (IOException e) {
      throw new SAXException(e);
    }
  }
}
