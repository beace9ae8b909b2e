package dev.wordmill.format.office;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.format.archive.ZipIndex;
import dev.wordmill.input.Content;
import dev.wordmill.input.Unpacking;
import dev.wordmill.records.Damage;
import dev.wordmill.records.Reading;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FilenameUtils;
import org.xml.sax.Attributes;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * The parts of a document that is a zip file. The libraries' own readers would copy it to a
 * temporary file, and salvage a cut one in silence.
 */
final class ZipParts {
  private static final int HEAP_PER_ATTRIBUTE = 150;

  private final Content content;
  private final ZipFile zip;
  private final Unpacking unpacking;
  private final GuardedXml xml;
  private final Map<String, ZipArchiveEntry> entries = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  ZipParts(Content content, Reading reading) throws IOException, SAXException {
    this.content = content;
    this.unpacking = Unpacking.of(content.file());
    this.zip = ZipIndex.open(content, reading);
    this.xml = new GuardedXml(content);
    for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
      entries.put(entry.getName(), entry);
    }
  }

  Content content() {
    return content;
  }

  boolean has(String part) {
    return entries.containsKey(part);
  }

  InputStream open(String part) throws IOException {
    // Only names that differ in case alone need the exact look-up.
    ZipArchiveEntry entry = zip.getEntry(part) != null ? zip.getEntry(part) : entries.get(part);
    if (entry == null) {
      throw Damage.of(content, "it lacks " + part);
    }
    unpacking.add(entry.getSize());
    return ZipIndex.member(content, zip, entry, content.file() + ": " + part);
  }

  void parse(String part, ContentHandler handler) throws IOException, SAXException {
    try (InputStream in = open(part)) {
      xml.parse(in, handler);
    }
  }

  /** The attributes of each element of that name, in order. Prefixes play no part. */
  List<Map<String, String>> find(String part, String element) throws IOException, SAXException {
    List<Map<String, String>> found = new ArrayList<>();
    parse(
        part,
        new DefaultHandler() {
          @Override
          public void startElement(String uri, String name, String qualified, Attributes all)
              throws SAXException {
            if (name.equals(element)) {
              Map<String, String> attributes = new HashMap<>();
              long heap = HEAP_PER_ATTRIBUTE;
              for (int i = 0; i < all.getLength(); i++) {
                // A slide has both id and r:id, and it is the second that leads to its part.
                if (!all.getURI(i).isEmpty() || !attributes.containsKey(all.getLocalName(i))) {
                  attributes.put(all.getLocalName(i), all.getValue(i));
                }
                heap += HEAP_PER_ATTRIBUTE + 2L * all.getValue(i).length();
              }
              GuardedXml.claim(content, heap);
              found.add(attributes);
            }
          }
        });
    return found;
  }

  /** The part to which a link in the part {@code from} leads. */
  String resolve(String from, String link) {
    String path = link.startsWith("/") ? link.substring(1) : FilenameUtils.getPath(from) + link;
    String normal = FilenameUtils.normalize(path, true);
    if (normal == null) {
      return link;
    }
    return has(normal) ? normal : URLDecoder.decode(normal.replace("+", "%2B"), UTF_8);
  }
}
