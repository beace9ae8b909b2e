package dev.wordmill.format.office;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.format.zipped.Relationships;
import dev.wordmill.format.zipped.XmlCursor;
import dev.wordmill.format.zipped.ZippedXml;
import dev.wordmill.records.Prose;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLStreamException;

/** A Word document: its body, notes and diagrams, and the headers and footers that are in use. */
final class Docx {
  private Docx() {}

  static void read(ZippedXml parts, Prose prose) throws IOException, XMLStreamException {
    String main = Relationships.mainPart(parts, "word", "Word document");
    Relationships related = new Relationships(parts, main);
    if (!related.ofType("aFChunk").isEmpty()) {
      throw new BadInputException(
          parts.content().file()
              + ": holds text in another format, which Word converts on opening;"
              + " open it and save it again");
    }
    Body body = new Body(prose, related, hasEvenHeaders(parts, related));
    parts.read(main, body::readInside);
    Set<String> others = new LinkedHashSet<>(body.headersInUse);
    for (String type : List.of("footnotes", "endnotes", "diagramData")) {
      others.addAll(related.ofType(type));
    }
    for (String part : others) {
      parts.read(part, new OpenXmlText(prose)::readInside);
    }
  }

  private static boolean hasEvenHeaders(ZippedXml parts, Relationships related)
      throws IOException, XMLStreamException {
    for (String settings : related.ofType("settings")) {
      for (Map<String, String> setting : parts.find(settings, "evenAndOddHeaders")) {
        if (OpenXmlText.isOn(setting.getOrDefault("val", ""))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Files keep headers for first and even pages even while those are switched off. */
  private static final class Body extends OpenXmlText {
    private final Relationships related;
    private final boolean hasEvenHeaders;
    private final Set<String> headersInUse = new LinkedHashSet<>();

    /** A section has the headers of the one before, unless it names its own. */
    private final Map<Place, String> headers = new HashMap<>();

    private boolean hasTitlePage;

    Body(Prose prose, Relationships related, boolean hasEvenHeaders) {
      super(prose);
      this.related = related;
      this.hasEvenHeaders = hasEvenHeaders;
    }

    @Override
    void read(XmlCursor xml) throws IOException, XMLStreamException {
      String name = xml.name();
      if (name.equals("headerReference") || name.equals("footerReference")) {
        String type = xml.attribute("type");
        Place place = new Place(name, type.equals("first"), type.equals("even"));
        headers.put(place, related.withId(xml.attribute("id")));
      } else if (name.equals("titlePg")) {
        hasTitlePage = isOn(xml.attribute("val"));
      }
      super.read(xml);
      if (name.equals("sectPr")) {
        endSection();
      }
    }

    private void endSection() {
      headers.forEach(
          (place, part) -> {
            if ((hasTitlePage || !place.isFirst()) && (hasEvenHeaders || !place.isEven())) {
              headersInUse.add(part);
            }
          });
      hasTitlePage = false;
    }
  }

  private record Place(String edge, boolean isFirst, boolean isEven) {}
}
