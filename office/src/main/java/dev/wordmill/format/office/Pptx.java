package dev.wordmill.format.office;

import dev.wordmill.records.Prose;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;

/** A presentation: its slides, with their diagrams and speaker notes. */
final class Pptx {
  private Pptx() {}

  static void read(ZipParts parts, Prose prose) throws IOException, SAXException {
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
      parts.parse(slide, new OpenXmlText(prose));
      Relationships related = new Relationships(parts, slide);
      for (String diagram : related.ofType("diagramData")) {
        parts.parse(diagram, new OpenXmlText(prose));
      }
      for (String notes : related.ofType("notesSlide")) {
        parts.parse(notes, new Notes(prose));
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
    boolean isSeen(String uri, String name, Attributes attributes) throws SAXException {
      if (name.equals("ph") && FURNITURE.contains(value(attributes, "type"))) {
        pruneAncestor(LEVELS_TO_SHAPE);
      }
      return super.isSeen(uri, name, attributes);
    }
  }
}
