package dev.wordmill.format.office;

import dev.wordmill.input.Content;
import dev.wordmill.records.Prose;
import java.io.IOException;
import org.apache.tika.exception.TikaException;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.parser.EmptyParser;
import org.apache.tika.parser.ParseContext;
import org.apache.tika.parser.Parser;
import org.apache.tika.parser.microsoft.rtf.RTFParser;
import org.xml.sax.SAXException;

/** Rich text. Tika decodes what {@link SeenRtf} lets through. */
final class Rtf {
  private Rtf() {}

  static void read(Content content, Prose prose) throws IOException, SAXException, TikaException {
    ParseContext context = new ParseContext();
    // Or else Tika loads every parser that it has, for embedded files.
    context.set(Parser.class, EmptyParser.INSTANCE);
    new RTFParser()
        .parseInline(new SeenRtf(content), new XhtmlText(prose), new Metadata(), context);
  }
}
