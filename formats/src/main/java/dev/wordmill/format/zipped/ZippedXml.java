package dev.wordmill.format.zipped;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.format.archive.ZipIndex;
import dev.wordmill.input.Content;
import dev.wordmill.input.Signatures;
import dev.wordmill.input.Unpacking;
import dev.wordmill.records.Damage;
import dev.wordmill.records.Reading;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FilenameUtils;

/** The parts of a file that is a zip file of XML. Their names may be written in any case. */
public final class ZippedXml {
  /** An OLE file's directory has entries of this size, each of which starts with its name. */
  private static final int OLE_ENTRY_BYTES = 128;

  private static final String MANIFEST = "META-INF/manifest.xml";
  private static final String ENCRYPTED_ENTRY = "EncryptedPackage\0";

  private static final int HEAP_PER_ATTRIBUTE = 150;

  private final Content content;
  private final Unpacking unpacking;
  private final ZipFile zip;
  private final Map<String, ZipArchiveEntry> entries = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  private final XmlCursor.Parsers parsers;

  public ZippedXml(Content content, Reading reading, Unpacking unpacking) throws IOException {
    checkIsZip(content);
    this.content = content;
    this.unpacking = unpacking;
    this.zip = ZipIndex.open(content, reading);
    for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
      if (entry.getSize() > 0) {
        entries.put(entry.getName(), entry);
      }
    }
    this.parsers = new XmlCursor.Parsers(content);
  }

  private static void checkIsZip(Content content) throws IOException {
    Signatures.Kind kind = Signatures.of(content);
    if (kind == Signatures.Kind.OLE && hasEncryptedEntry(content.seekable())) {
      throw Damage.encrypted(content);
    }
    if (kind == Signatures.Kind.OLE) {
      throw new BadInputException(
          content.file() + ": is an .xls file, or another of the older Office", Remedy.NAME_FORMAT);
    }
    if (kind == Signatures.Kind.UNKNOWN && content.bytes().peek(1).length > 0) {
      throw Damage.of(content, "it is not a zip file");
    }
    if (kind != Signatures.Kind.ZIP) {
      throw kind.refusal(content);
    }
  }

  private static boolean hasEncryptedEntry(SeekableByteChannel file) throws IOException {
    ByteBuffer sought = StandardCharsets.UTF_16LE.encode(ENCRYPTED_ENTRY);
    ByteBuffer name = ByteBuffer.allocate(sought.remaining());
    for (long at = 0; at + OLE_ENTRY_BYTES <= file.size(); at += OLE_ENTRY_BYTES) {
      file.position(at).read(name);
      name.flip();
      if (name.equals(sought)) {
        return true;
      }
    }
    return false;
  }

  public Content content() {
    return content;
  }

  /** Throws if the manifest of an OpenDocument file says that it is encrypted. */
  public void checkManifest() throws IOException, XMLStreamException {
    if (has(MANIFEST) && !find(MANIFEST, "encryption-data").isEmpty()) {
      throw Damage.encrypted(content);
    }
  }

  /** An empty part counts as missing. */
  public boolean has(String part) {
    return entries.containsKey(part);
  }

  /** The bytes of a part. Its checksum is verified when they end. */
  public InputStream open(String part) throws IOException {
    ZipArchiveEntry entry = entries.get(part);
    if (entry == null) {
      throw Damage.of(content, "it lacks " + part);
    }
    // Of names that differ in case alone, the map has kept only one.
    entry = zip.getEntry(part) != null ? zip.getEntry(part) : entry;
    unpacking.add(entry.getSize());
    return ZipIndex.member(content, zip, entry, content.file() + ": " + part);
  }

  /** Has a part read from its root element, and then verifies its checksum. */
  public void read(String part, Reader reader) throws IOException, XMLStreamException {
    try (InputStream in = open(part)) {
      XmlCursor xml = new XmlCursor(content, parsers, in);
      reader.read(xml);
      xml.finish();
    }
  }

  /** The attributes of each element of that name, in order. */
  public List<Map<String, String>> find(String part, String element)
      throws IOException, XMLStreamException {
    List<Map<String, String>> found = new ArrayList<>();
    read(
        part,
        xml -> {
          while (xml.nextInside(1)) {
            if (xml.name().equals(element)) {
              Map<String, String> attributes = xml.attributes();
              content.claim(HEAP_PER_ATTRIBUTE);
              for (String value : attributes.values()) {
                content.claim(HEAP_PER_ATTRIBUTE + 2L * value.length());
              }
              found.add(attributes);
            }
          }
        });
    return found;
  }

  /** The part to which a link in the part {@code from} leads. */
  public String resolve(String from, String link) throws IOException {
    String path = link.startsWith("/") ? link.substring(1) : FilenameUtils.getPath(from) + link;
    String normal = FilenameUtils.normalize(path, true);
    if (normal == null) {
      return link;
    }
    return has(normal) ? normal : URLDecoder.decode(normal.replace("+", "%2B"), "UTF-8");
  }

  /** Reads as much of a part as it needs. */
  @FunctionalInterface
  public interface Reader {
    void read(XmlCursor xml) throws IOException, XMLStreamException;
  }
}
