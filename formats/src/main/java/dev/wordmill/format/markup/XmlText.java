package dev.wordmill.format.markup;

import dev.wordmill.format.values.TextLimits;
import dev.wordmill.input.Content;
import dev.wordmill.records.Prose;
import dev.wordmill.records.Reading;
import java.io.IOException;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * Writes the text of XML, whose vocabulary is unknown. Every tag ends a line. A paragraph ends
 * between two elements, unless they stand inside running text, as two words in italics may.
 */
final class XmlText {
  private static final int NOWHERE = Integer.MAX_VALUE;

  /** In a feed or the export of a blog, these elements hold HTML as their text. */
  private static final List<String> HTML_IN_FEEDS =
      Arrays.asList("description", "content:encoded", "excerpt:encoded", "content", "summary");

  private final Content content;
  private final Reading reading;
  private final Prose prose;
  private String root = "";
  private @Nullable StringBuilder html;
  private int depth;
  private int unseenFrom = NOWHERE;

  /** The depth of the outermost open element that has had text of its own. */
  private int runningFrom = NOWHERE;

  XmlText(Content content, Reading reading, Prose prose) {
    this.content = content;
    this.reading = reading;
    this.prose = prose;
  }

  /** {@code charactersRead} tells how much of the file the parser has taken. */
  void write(XMLStreamReader xml, LongSupplier charactersRead)
      throws XMLStreamException, IOException {
    long written = 0;
    while (xml.hasNext()) {
      int event = xml.next();
      if (html != null && (xml.isStartElement() || xml.isEndElement())) {
        MarkedText.writeHtml(html.toString(), prose, content);
        html = null;
      }
      if (xml.isStartElement()) {
        start(xml.getLocalName());
      } else if (xml.isEndElement()) {
        depth--;
        unseenFrom = depth < unseenFrom ? NOWHERE : unseenFrom;
        runningFrom = depth < runningFrom ? NOWHERE : runningFrom;
        prose.breakLine();
      } else if (isText(event)) {
        append(xml);
      }
      written += isText(event) ? xml.getTextLength() : 1;
      if (written > TextLimits.longestExpansion(charactersRead.getAsLong())) {
        throw new XMLStreamException("its entities" + TextLimits.EXPAND_TOO_FAR);
      }
    }
  }

  private void start(String name) {
    if (++depth == 1) {
      if (name.equals("mediawiki") && !root.equals(name)) {
        reading.warn(
            content.file(),
            0,
            "is a MediaWiki dump, whose wikitext is counted with its templates and links;"
                + " to count only the prose, extract it first");
      }
      root = name;
    }
    boolean isFeed = root.equals("rss") || root.equals("feed") || root.equals("rdf:RDF");
    html = isFeed && HTML_IN_FEEDS.contains(name) ? new StringBuilder() : null;
    // In other vocabularies, these are the names of a play or of a run of text.
    boolean isPage = root.equals("html") || root.equals("svg");
    if (isPage && (name.equals("script") || name.equals("style"))) {
      unseenFrom = Math.min(unseenFrom, depth);
    }
    if (runningFrom == NOWHERE) {
      prose.endParagraph();
    } else {
      prose.breakLine();
    }
  }

  private void append(XMLStreamReader xml) throws IOException {
    CharBuffer text =
        CharBuffer.wrap(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
    if (html != null) {
      TextLimits.hold(content, html.append(text).length(), () -> "an entry");
    } else if (depth < unseenFrom) {
      runningFrom = runningFrom < depth || xml.isWhiteSpace() ? runningFrom : depth;
      prose.append(text);
    }
  }

  private static boolean isText(int event) {
    return event == XMLStreamConstants.CHARACTERS
        || event == XMLStreamConstants.CDATA
        || event == XMLStreamConstants.SPACE;
  }
}
