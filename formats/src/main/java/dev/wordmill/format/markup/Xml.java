package dev.wordmill.format.markup;

import static java.util.Objects.requireNonNull;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.exc.WstxLazyException;
import com.ctc.wstx.stax.WstxInputFactory;
import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.Content;
import dev.wordmill.input.InputFile;
import dev.wordmill.records.Damage;
import dev.wordmill.records.Format;
import dev.wordmill.records.Prose;
import dev.wordmill.records.Reading;
import dev.wordmill.storage.Failures;
import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.stream.Collectors;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLResolver;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jsoup.nodes.Entities;
import org.jspecify.annotations.Nullable;

/** XML of any size, as one document in which every tag ends a word. */
public final class Xml implements Format {
  private static final long MOST_ENTITIES = 20_000_000;

  @Override
  public void read(Content content, Reading reading) throws IOException {
    Prose prose = new Prose(reading.records(content.file()));
    Counted text =
        new Counted(content.characters(Declarations.xmlEncoding(Declarations.head(content))));
    reading.parse(
        content,
        () -> {
          try {
            if (text.skipBlanks()) {
              XMLStreamReader xml = factory(content, reading).createXMLStreamReader(text);
              new XmlText(content, reading, prose).write(xml, () -> text.count);
            }
          } catch (XMLStreamException e) {
            throw malformed(content, e);
          } catch (WstxLazyException e) {
            throw malformed(content, (XMLStreamException) requireNonNull(e.getCause()));
          }
        });
    if (!prose.hasText()) {
      reading.warn(content.file(), 0, VisibleText.NONE);
    }
    prose.end();
  }

  private static BadInputException malformed(Content content, XMLStreamException fault) {
    String line =
        fault.getLocation() == null ? "" : "line " + fault.getLocation().getLineNumber() + ": ";
    return Damage.of(content, line + Failures.reason(fault)).causedBy(fault);
  }

  private static XMLInputFactory factory(Content content, Reading reading) {
    XMLInputFactory factory = new WstxInputFactory();

    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    // Dumps are often many documents in a row.
    factory.setProperty(
        WstxInputProperties.P_INPUT_PARSING_MODE, WstxInputProperties.PARSING_MODE_DOCUMENTS);
    factory.setProperty(WstxInputProperties.P_MAX_ENTITY_COUNT, MOST_ENTITIES);
    factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, content.limits().longestToken());
    // Or a text is given out only when it is whole.
    factory.setProperty(WstxInputProperties.P_MIN_TEXT_SEGMENT, 1000);
    factory.setProperty(WstxInputProperties.P_CACHE_DTDS, false);
    factory.setProperty(WstxInputProperties.P_ALLOW_XML11_ESCAPED_CHARS_IN_XML10, true);
    // A resolver that answers is what keeps the parser from opening anything.
    XMLResolver nothing = (publicId, systemId, base, name) -> new StringReader("");
    XMLResolver unread = new UnreadEntities(content.file(), reading);
    factory.setProperty(WstxInputProperties.P_DTD_RESOLVER, nothing);
    factory.setProperty(WstxInputProperties.P_ENTITY_RESOLVER, unread);
    factory.setProperty(WstxInputProperties.P_UNDECLARED_ENTITY_RESOLVER, unread);
    return factory;
  }

  /**
   * Stands in for entities that are defined elsewhere. Most are HTML's, such as those of letters.
   */
  private static final class UnreadEntities implements XMLResolver {
    private final InputFile file;
    private final Reading reading;
    private boolean hasWarned;

    UnreadEntities(InputFile file, Reading reading) {
      this.file = file;
      this.reading = reading;
    }

    @Override
    public Object resolveEntity(
        @Nullable String publicId, @Nullable String systemId, @Nullable String base, String name) {
      String known = systemId == null ? Entities.getByName(name) : "";
      if (known.isEmpty() && !hasWarned) {
        hasWarned = true;
        reading.warn(file, 1, "the entity &" + name + "; is defined elsewhere, and was not read");
      }
      return new StringReader(
          known.isEmpty()
              ? " "
              : known.codePoints().mapToObj(c -> "&#" + c + ";").collect(Collectors.joining()));
    }
  }

  /**
   * Counts the characters that the parser has read, and makes spaces of those that XML forbids.
   * Programs that export what their users have typed often let these through.
   */
  private static final class Counted extends FilterReader {
    private long count;

    Counted(Reader in) {
      super(new BufferedReader(in));
    }

    /** Programs often leave a line before the declaration. Returns whether anything follows. */
    boolean skipBlanks() throws IOException {
      int next;
      do {
        in.mark(1);
        next = in.read();
      } while (next >= 0 && next <= ' ');
      in.reset();
      return next >= 0;
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
      int more = in.read(chars, offset, length);
      count += Math.max(0, more);
      for (int i = offset; i < offset + more; i++) {
        char c = chars[i];
        chars[i] = (c < ' ' && c != '\n' && c != '\r') || c >= '\uFFFE' ? ' ' : c;
      }
      return more;
    }
  }
}
