package dev.wordmill.format.office;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The least that makes a file of each zipped format. */
final class Zipped {
  static final String OPEN_XML =
      " xmlns:w='http://schemas.openxmlformats.org/wordprocessingml/2006/main'"
          + " xmlns:a='http://schemas.openxmlformats.org/drawingml/2006/main'"
          + " xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'"
          + " xmlns:mc='http://schemas.openxmlformats.org/markup-compatibility/2006'";

  private Zipped() {}

  /** Each is its id, type and target, apart by spaces. */
  static String relationships(String... all) {
    StringBuilder xml = new StringBuilder("<Relationships>");
    for (String one : all) {
      xml.append(
          "<Relationship Id='%s' Type='x/%s' Target='%s'/>".formatted((Object[]) one.split(" ")));
    }
    return xml + "</Relationships>";
  }

  static String run(String text) {
    return "<w:r><w:t>" + text + "</w:t></w:r>";
  }

  static String paragraph(String text) {
    return "<w:p>" + run(text) + "</w:p>";
  }

  static String part(String body) {
    return "<root" + OPEN_XML + ">" + body + "</root>";
  }

  static byte[] docx(String document, String... more) throws IOException {
    String start = relationships("a officeDocument word/document.xml");
    return zip(more, "_rels/.rels", start, "word/document.xml", document);
  }

  static byte[] pptx(String slide, String... more) throws IOException {
    return zip(
        more,
        "_rels/.rels",
        relationships("a officeDocument /ppt/main.xml"),
        "ppt/main.xml",
        part("<sldId r:id='one' id='256'/><section><sldId id='256'/></section>"),
        "ppt/_rels/main.xml.rels",
        relationships("one slide slides/1.xml"),
        "ppt/slides/1.xml",
        slide);
  }

  static byte[] epub(String prolog, String chapter, String... more) throws IOException {
    return zip(
        more,
        "META-INF/container.xml",
        "<container><rootfile full-path='book/book.opf'/></container>",
        "book/book.opf",
        prolog
            + "<package><title>notitle</title><item id='a' href='text/first%20one.xhtml'/>"
            + "<item id='b' href='nav.xhtml'/><itemref idref='a'/><itemref idref='a'/></package>",
        "book/nav.xhtml",
        "<html><body>nonav</body></html>",
        "book/text/first one.xhtml",
        chapter);
  }

  static byte[] odt(String prolog, String body, String... more) throws IOException {
    String space = "urn:oasis:names:tc:opendocument:xmlns:text:1.0";
    return zip(more, "content.xml", prolog + "<root xmlns='" + space + "'>" + body + "</root>");
  }

  private static byte[] zip(String[] more, String... needed) throws IOException {
    List<String> all = new ArrayList<>(List.of(needed));
    all.addAll(List.of(more));
    return Folder.zip(all.toArray(String[]::new));
  }
}
