package dev.wordmill.format.zipped;

import dev.wordmill.records.Damage;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.io.FilenameUtils;

/** The parts to which one part of a .docx, .pptx or .xlsx file refers. */
public final class Relationships {
  private final ZippedXml parts;
  private final String from;
  private final Map<String, Map<String, String>> byId = new LinkedHashMap<>();

  public Relationships(ZippedXml parts, String from) throws IOException, XMLStreamException {
    this.parts = parts;
    this.from = from;
    String list = FilenameUtils.getPath(from) + "_rels/" + FilenameUtils.getName(from) + ".rels";
    if (parts.has(list)) {
      for (Map<String, String> relationship : parts.find(list, "Relationship")) {
        if (!"External".equals(relationship.get("TargetMode"))) {
          byId.put(relationship.getOrDefault("Id", ""), relationship);
        }
      }
    }
  }

  /** The part at which the document starts, which must be in the folder of its kind. */
  public static String mainPart(ZippedXml parts, String folder, String kind)
      throws IOException, XMLStreamException {
    for (String part : new Relationships(parts, "").ofType("officeDocument")) {
      if (part.startsWith(folder + "/")) {
        return part;
      }
    }
    throw Damage.of(parts.content(), "it holds no " + kind);
  }

  /** Types are addresses, of which only the end is the same in every edition of the standard. */
  public Set<String> ofType(String type) throws IOException {
    Set<String> found = new LinkedHashSet<>();
    for (Map<String, String> relationship : byId.values()) {
      if (relationship.getOrDefault("Type", "").endsWith("/" + type)) {
        found.add(target(relationship));
      }
    }
    return found;
  }

  public String withId(String id) throws IOException {
    Map<String, String> relationship = byId.get(id);
    if (relationship == null) {
      throw Damage.of(parts.content(), from + " refers to a part that is missing");
    }
    return target(relationship);
  }

  private String target(Map<String, String> relationship) throws IOException {
    return parts.resolve(from, relationship.getOrDefault("Target", ""));
  }
}
