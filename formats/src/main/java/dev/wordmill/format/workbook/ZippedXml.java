package dev.wordmill.format.workbook;

import com.ctc.wstx.stax.WstxInputFactory;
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
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** The parts of a workbook that is a zip file of XML. Their names may be written in any case. */
final class ZippedXml {
  /** An OLE file's directory has entries of this size, each of which starts with its name. */
  private static final int OLE_ENTRY_BYTES = 128;

  private static final String ENCRYPTED_ENTRY = "EncryptedPackage\0";

  private final Content content;
  private final Unpacking unpacking;
  private final ZipFile zip;
  private final Map<String, ZipArchiveEntry> entries = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** Each workbook has its own, since a factory keeps the names that its parsers have seen. */
  private final XMLInputFactory parsers = new WstxInputFactory();

  private final Set<String> names = new HashSet<>();

  ZippedXml(Content content, Reading reading, Unpacking unpacking) throws IOException {
    checkIsZip(content);
    this.content = content;
    this.unpacking = unpacking;
    this.zip = ZipIndex.open(content, reading);
    for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
      if (entry.getSize() > 0) {
        entries.put(entry.getName(), entry);
      }
    }
    parsers.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    parsers.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
  }

  private static void checkIsZip(Content content) throws IOException {
    Signatures.Kind kind = Signatures.of(content);
    if (kind == Signatures.Kind.OLE && hasEncryptedEntry(content.seekable())) {
      throw encrypted(content);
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

  static BadInputException encrypted(Content content) {
    return new BadInputException(
        content.file() + ": is encrypted; save it without its password first");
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

  boolean has(String part) {
    return entries.containsKey(part);
  }

  /** Has a part read from its root element, and then verifies its checksum. */
  void read(String part, Reader reader) throws IOException, XMLStreamException {
    ZipArchiveEntry entry = entries.get(part);
    if (entry == null) {
      throw Damage.of(content, "it lacks " + part);
    }
    unpacking.add(entry.getSize());
    try (InputStream in = ZipIndex.member(content, zip, entry, content.file() + ": " + part)) {
      XmlCursor xml = new XmlCursor(content, parsers, names, in);
      reader.read(xml);
      xml.finish();
    }
  }

  /** Reads as much of a part as it needs. */
  @FunctionalInterface
  interface Reader {
    void read(XmlCursor xml) throws IOException, XMLStreamException;
  }
}
