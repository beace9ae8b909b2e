package dev.wordmill.format.office;

import dev.wordmill.format.zipped.XmlCursor;
import dev.wordmill.records.Prose;
import java.io.IOException;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;

/** Writes the text that is seen in one part of a .docx or .pptx file. */
class OpenXmlText {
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

  private static final Pattern RAISED_BASELINE = Pattern.compile("[1-9]");
  private static final Set<String> OFF = Set.of("0", "false", "off");

  private final WordText out;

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

  /** Reads all that is inside the current element. */
  final void readInside(XmlCursor xml) throws IOException, XMLStreamException {
    for (int parent = xml.depth(); xml.nextInside(parent); ) {
      read(xml);
    }
  }

  /** Reads the element that has just started, up to its end. */
  void read(XmlCursor xml) throws IOException, XMLStreamException {
    String name = xml.name();
    if (GAPS.contains(name)) {
      out.append(" ");
      xml.skip();
    } else if (UNSEEN.contains(name) || (name.equals("instrText") && !out.isInCode())) {
      xml.skip();
    } else if (name.equals("t") || name.equals("instrText")) {
      // A code is written as instrText, so a field that is still in its code has lost its end.
      while (name.equals("t") && out.isInOwnCode()) {
        out.endField();
      }
      xml.readText((text, start, length) -> out.append(new String(text, start, length)));
    } else if (name.equals("p")) {
      out.endParagraph();
      readInside(xml);
      out.endParagraph();
    } else if (name.equals("r")) {
      readRun(xml);
    } else {
      start(xml);
      readInside(xml);
    }
  }

  /** A run's properties come first, and may hide the rest of it. */
  private void readRun(XmlCursor xml) throws IOException, XMLStreamException {
    for (int run = xml.depth(); xml.nextInside(run); ) {
      if (!xml.name().equals("rPr")) {
        read(xml);
      } else if (!readProperties(xml)) {
        xml.leave(run);
      }
    }
    out.setRaised(false);
  }

  /** Returns whether the run is shown. A slide raises its baseline, and Word names the place. */
  private boolean readProperties(XmlCursor xml) throws IOException, XMLStreamException {
    boolean isRaised = RAISED_BASELINE.matcher(xml.attribute("baseline")).lookingAt();
    boolean hides = false;
    for (int properties = xml.depth(); xml.nextInside(properties); xml.skip()) {
      hides |= xml.name().equals("vanish") && isOn(xml.attribute("val"));
      isRaised |= xml.name().equals("vertAlign") && xml.attribute("val").equals("superscript");
    }
    out.setRaised(isRaised);
    return !hides;
  }

  private void start(XmlCursor xml) throws IOException {
    switch (xml.name()) {
      case "fldChar" -> markField(xml.attribute("fldCharType"));
      case "ddList", "default", "result", "listEntry" -> readList(xml.name(), xml.attribute("val"));
      case "br", "cr" -> out.breakLine();
      case "noBreakHyphen" -> out.append(WordText.HARD_HYPHEN);
      case "textpath" -> out.appendApart(xml.attribute("string"));
      case "inline", "object" -> out.append(" ");
      default -> {}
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
}
