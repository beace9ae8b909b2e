package dev.wordmill.cluster;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads and writes the XML in which Hadoop keeps its properties, as in {@code core-site.xml}. */
final class SiteFile {
  /** A property's value. A job cannot change one that is final. */
  record Value(String text, boolean isFinal) {}

  private SiteFile() {}

  /** The properties in their order. Of two with one name the last wins, as in Hadoop. */
  static Map<String, Value> read(Path file) throws IOException {
    PropertyReader reader = new PropertyReader();
    try (InputStream in = Files.newInputStream(file)) {
      SAXParserFactory parsers = SAXParserFactory.newDefaultInstance();
      parsers.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      parsers.newSAXParser().parse(in, reader);
    } catch (SAXParseException e) {
      throw new IOException(file + ", line " + e.getLineNumber() + ": " + e.getMessage(), e);
    } catch (SAXException | ParserConfigurationException e) {
      throw new IOException(file + ": " + e.getMessage(), e);
    }
    return reader.properties;
  }

  static String toXml(Map<String, Value> properties) {
    StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    xml.append("<!-- Written on every start. Put your changes in $HADOOP_HOME/etc/hadoop. -->\n");
    xml.append("<configuration>\n");
    properties.forEach(
        (name, value) -> {
          xml.append("  <property><name>").append(escape(name)).append("</name>");
          xml.append("<value>").append(escape(value.text())).append("</value>");
          xml.append(value.isFinal() ? "<final>true</final>" : "").append("</property>\n");
        });
    return xml.append("</configuration>\n").toString();
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  /** Refuses what Hadoop would pass over in silence, such as a misspelt tag. */
  private static final class PropertyReader extends DefaultHandler {
    private final Map<String, Value> properties = new LinkedHashMap<>();
    private final StringBuilder text = new StringBuilder();
    private @Nullable Map<String, String> fields;
    private @Nullable Locator locator;

    @Override
    public void setDocumentLocator(Locator locator) {
      this.locator = locator;
    }

    @Override
    public void startElement(String uri, String localName, String tag, Attributes attributes)
        throws SAXException {
      text.setLength(0);
      if (fields == null && tag.equals("property")) {
        fields = new LinkedHashMap<>();
        for (int i = 0; i < attributes.getLength(); i++) {
          fields.put(attributes.getQName(i), attributes.getValue(i));
        }
      } else if (tag.endsWith(":include")) {
        throw mistake("the sandbox follows no <" + tag + ">. Copy the properties into this file.");
      } else if (fields == null && !tag.equals("configuration")) {
        throw mistake("expected <property>, but found <" + tag + ">.");
      } else if (fields != null && !tag.matches("name|value|final|description|source|tag")) {
        throw mistake("expected <name>, <value> or </property>, but found <" + tag + ">.");
      }
    }

    @Override
    public void characters(char[] characters, int start, int length) {
      text.append(characters, start, length);
    }

    @Override
    public void endElement(String uri, String localName, String tag) throws SAXException {
      if (fields == null) {
        return;
      }
      if (!tag.equals("property")) {
        fields.put(tag, text.toString());
        return;
      }
      // Hadoop trims a name in just this way, so it cannot take one for another that we did not.
      String name = fields.getOrDefault("name", "").trim();
      String value = fields.get("value");
      if (name.isEmpty() || value == null) {
        throw mistake("a <property> needs a <name> and a <value>.");
      }
      properties.put(name, new Value(value, "true".equals(fields.get("final"))));
      fields = null;
    }

    private SAXParseException mistake(String message) {
      return new SAXParseException(message, locator);
    }
  }
}
