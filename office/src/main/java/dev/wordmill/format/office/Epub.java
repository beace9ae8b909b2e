package dev.wordmill.format.office;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.format.markup.Chapter;
import dev.wordmill.format.zipped.ZippedXml;
import dev.wordmill.input.Content;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.records.Damage;
import dev.wordmill.records.Prose;
import dev.wordmill.records.Reading;
import dev.wordmill.storage.Source;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLStreamException;

/** A book: the chapters of its spine. */
final class Epub {
  private static final String CONTAINER = "META-INF/container.xml";
  private static final String ENCRYPTION = "META-INF/encryption.xml";

  private Epub() {}

  static void read(ZippedXml parts, Reading reading, Prose prose)
      throws IOException, XMLStreamException {
    Content content = parts.content();
    Set<String> chapters = chapters(parts);
    if (parts.has(ENCRYPTION)) {
      for (Map<String, String> encrypted : parts.find(ENCRYPTION, "CipherReference")) {
        if (chapters.contains(parts.resolve("", encrypted.getOrDefault("URI", "")))) {
          throw new BadInputException(content.file() + ": is encrypted, with DRM");
        }
      }
    }
    // A chapter has no name of its own by which a glob could give it an encoding.
    ReadSettings settings =
        content.settings().withEncoding("*", content.settings().encodingOf(content.file()));
    for (String chapter : chapters) {
      try (InputStream in = parts.open(chapter);
          Content page =
              reading.open(Source.of("", content.file() + ": " + chapter, in), settings)) {
        if (!Chapter.isPage(page)) {
          page.bytes().checkSound();
          throw Damage.of(content, chapter + " is not XHTML, and may be encrypted with DRM");
        }
        Chapter.write(page, prose);
      }
    }
  }

  private static Set<String> chapters(ZippedXml parts) throws IOException, XMLStreamException {
    List<Map<String, String>> roots = parts.find(CONTAINER, "rootfile");
    if (roots.isEmpty()) {
      throw Damage.of(parts.content(), "it holds no book");
    }
    // Any others are the same book in another layout.
    String root = parts.resolve("", roots.get(0).getOrDefault("full-path", ""));
    Map<String, Map<String, String>> items = new HashMap<>();
    for (Map<String, String> item : parts.find(root, "item")) {
      items.put(item.getOrDefault("id", ""), item);
    }
    Set<String> chapters = new LinkedHashSet<>();
    for (Map<String, String> reference : parts.find(root, "itemref")) {
      Map<String, String> item = items.get(reference.getOrDefault("idref", ""));
      if (item == null) {
        throw Damage.of(parts.content(), "it lists a chapter that is missing");
      }
      String type = item.getOrDefault("media-type", "");
      if (!type.startsWith("image/") || type.contains("svg")) {
        chapters.add(parts.resolve(root, item.getOrDefault("href", "")));
      }
    }
    if (chapters.isEmpty()) {
      throw Damage.of(parts.content(), "it has no chapter of text");
    }
    return chapters;
  }
}
