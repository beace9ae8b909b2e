package dev.wordmill.format.office;

import dev.wordmill.records.Damage;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;
import org.xml.sax.SAXException;

/** The parts to which one part of a .docx or .pptx file refers. */
final class Relationships {
  private final ZipParts parts;
  private final String from;
  private final Map<String, Map<String, String>> byId = new LinkedHashMap<>();

  Relationships(ZipParts parts, String from) throws IOException, SAXException {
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
  static String mainPart(ZipParts parts, String folder, String kind)
      throws IOException, SAXException {
    for (String part : new Relationships(parts, "").ofType("officeDocument")) {
      if (part.startsWith(folder + "/")) {
        return part;
      }
    }
    throw Damage.of(parts.content(), "it holds no " + kind);
  }

  /** Types are addresses, of which only the end is the same in every edition of the standard. */
  Set<String> ofType(String type) {
    Set<String> found = new LinkedHashSet<>();
    for (Map<String, String> relationship : byId.values()) {
      if (relationship.getOrDefault("Type", "").endsWith("/" + type)) {
        found.add(target(relationship));
      }
    }
    return found;
  }

  String withId(String id) throws IOException {
    Map<String, String> relationship = byId.get(id);
    if (relationship == null) {
      throw Damage.of(parts.content(), from + " refers to a part that is missing");
    }
    return target(relationship);
  }

  private String target(Map<String, String> relationship) {
    return parts.resolve(from, relationship.getOrDefault("Target", ""));
  }
}
