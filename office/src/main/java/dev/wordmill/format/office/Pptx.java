package dev.wordmill.format.office;

import dev.wordmill.format.zipped.Relationships;
import dev.wordmill.format.zipped.XmlCursor;
import dev.wordmill.format.zipped.ZippedXml;
import dev.wordmill.records.Prose;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLStreamException;

/** A presentation: its slides, with their diagrams and speaker notes. */
final class Pptx {
  private Pptx() {}

  static void read(ZippedXml parts, Prose prose) throws IOException, XMLStreamException {
    String main = Relationships.mainPart(parts, "ppt", "presentation");
    Relationships ofMain = new Relationships(parts, main);
    Set<String> slides = new LinkedHashSet<>();
    for (Map<String, String> slide : parts.find(main, "sldId")) {
      String id = slide.getOrDefault("id", "");
      // Sections list the slides again, by number.
      if (!id.chars().allMatch(Character::isDigit)) {
        slides.add(ofMain.withId(id));
      }
    }
    for (String slide : slides) {
      parts.read(slide, new OpenXmlText(prose)::readInside);
      Relationships related = new Relationships(parts, slide);
      for (String diagram : related.ofType("diagramData")) {
        parts.read(diagram, new OpenXmlText(prose)::readInside);
      }
      for (String notes : related.ofType("notesSlide")) {
        parts.read(notes, new Notes(prose)::readInside);
      }
    }
  }

  /** A page of notes also has the header, date and number of the printed handout. */
  private static final class Notes extends OpenXmlText {
    private static final Set<String> FURNITURE = Set.of("hdr", "ftr", "dt", "sldNum", "sldImg");
    private static final int LEVELS_TO_SHAPE = 3;

    Notes(Prose prose) {
      super(prose);
    }

    @Override
    void read(XmlCursor xml) throws IOException, XMLStreamException {
      if (xml.name().equals("ph") && FURNITURE.contains(xml.attribute("type"))) {
        xml.leave(Math.max(1, xml.depth() - LEVELS_TO_SHAPE));
      } else {
        super.read(xml);
      }
    }
  }
}
